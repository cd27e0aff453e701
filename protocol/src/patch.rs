//! The bytes of a view, told by what they share with the view before.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

/// The shortest run that is looked for. A shorter one would cost about as much as its bytes.
const RUN: usize = 16;

/// Some new bytes, and then a run of old ones.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Piece {
    new: Vec<u8>,
    from: usize,
    count: usize,
}

/// The pieces that make `new` out of `old`, in time proportional to their lengths.
pub(crate) fn between(old: &[u8], new: &[u8]) -> Vec<Piece> {
    // Of equal runs the first is kept, since it can go on the furthest.
    let runs: HashMap<&[u8], usize> =
        old.chunks_exact(RUN).enumerate().rev().map(|(index, run)| (run, index * RUN)).collect();
    let mut pieces = Vec::new();
    let mut rest = new;
    let find = |rest: &[u8]| {
        rest.windows(RUN).enumerate().find_map(|(at, run)| Some((at, *runs.get(run)?)))
    };
    while let Some((at, from)) = find(rest) {
        let before = alike(rest[..at].iter().rev(), old[..from].iter().rev());
        let at = at - before;
        let from = from - before;
        let count = alike(rest[at..].iter(), old[from..].iter());
        pieces.push(Piece { new: rest[..at].into(), from, count });
        rest = &rest[at + count..];
    }
    if !rest.is_empty() {
        pieces.push(Piece { new: rest.into(), from: 0, count: 0 });
    }
    pieces
}

/// How many bytes both begin with.
fn alike<'a>(one: impl Iterator<Item = &'a u8>, other: impl Iterator<Item = &'a u8>) -> usize {
    one.zip(other).take_while(|(one, other)| one == other).count()
}

/// `None` if a piece lies outside `old`, or they come to more than `most` bytes.
pub(crate) fn apply(pieces: &[Piece], old: &[u8], most: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(old.len());
    for Piece { new, from, count } in pieces {
        bytes.extend_from_slice(new);
        bytes.extend_from_slice(old.get(*from..)?.get(..*count)?);
        if bytes.len() > most {
            return None;
        }
    }
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn any_edit_comes_back_and_costs_about_its_own_bytes() {
        let rng = &mut StdRng::seed_from_u64(1);
        for _ in 0..2000 {
            let length = rng.random_range(0..3000);
            let values = rng.random_range(1..=255);
            let old = Vec::from_iter((0..length).map(|_| rng.random_range(0..values)));
            let mut new = old.clone();
            let edits = rng.random_range(0..5);
            for _ in 0..edits {
                let start = rng.random_range(0..=new.len());
                let end = rng.random_range(start..=new.len().min(start + 100));
                new.splice(start..end, (0..rng.random_range(0..10)).map(|_| rng.random()));
            }
            let pieces = between(&old, &new);
            let sent: usize = pieces.iter().map(|piece| piece.new.len()).sum();
            assert!(sent <= (edits + 1) * (10 + 2 * RUN), "{sent} bytes for {edits} edits");
            assert_eq!(apply(&pieces, &old, new.len()), Some(new));
        }
    }

    #[test]
    fn a_patch_cannot_reach_outside_or_grow_without_end() {
        let piece = |from, count| Piece { new: Vec::new(), from, count };
        for pieces in
            [vec![piece(5, 0)], vec![piece(1, usize::MAX)], vec![piece(0, 4), piece(0, 3)]]
        {
            assert_eq!(apply(&pieces, b"view", 6), None);
        }
    }
}
