//! The three levels at a table, and the review of a board.

use hangmind_protocol::hangman::{Face, Try};
use hangmind_protocol::{
    Board, BotLevel, Game, Hidden, Move, Presence, Reveal, Review, ReviewStep, RoomView, Scoring,
    View,
};
use hangmind_words::{Entry, builtin};
use rand::seq::IndexedRandom;
use rand::{Rng, RngCore};

use super::belief::{self, Belief, Candidate, Lexicon};
use super::expert::{self, WholeWord};
use super::letters::{Keys, Letters, is_letter};
use super::position::Position;
use crate::games::Player;
use crate::language;

/// How a bot below the expert thinks: of common letters, until a word comes to mind.
struct Skill {
    /// How many of the commonest untried letters it picks from.
    letters: usize,
    /// The share of the word that must show before a word can come to mind.
    needs: f64,
    /// The chance that one then does, on each turn.
    recall: f64,
}

const EASY: Skill = Skill { letters: 9, needs: 0.55, recall: 0.45 };
const NORMAL: Skill = Skill { letters: 3, needs: 0.3, recall: 0.75 };

/// How many words the easy and the expert setter choose among.
const DRAWS: usize = 6;

pub(crate) struct Hangman;

impl Player for Hangman {
    fn guess(
        &self,
        level: BotLevel,
        view: &View,
        board: &Board,
        rng: &mut dyn RngCore,
    ) -> Option<String> {
        let face = face_of(board)?;
        let room = &view.room;
        let keys = Keys::new(face.keys(), &room.settings, room.words.language());
        let position = Position::of(face, board.left(), &keys);
        let lexicons = Lexicon::at_table(level, room, &keys);
        let belief = Belief::at_table(&lexicons, room, face, &position);
        let whole = whole_word(view, board, &face.tries);
        let skill = match level {
            BotLevel::Easy => EASY,
            BotLevel::Normal => NORMAL,
            BotLevel::Expert => return best(&belief, &position, &keys, whole),
        };
        let thinks = position.uncovered() >= skill.needs && rng.random_bool(skill.recall);
        let in_mind =
            belief.candidates.choose_weighted(rng, |word| word.weight).ok().filter(|_| thinks);
        if keys.rules.words_only {
            let any = belief
                .candidates
                .choose(rng)
                .filter(|_| thinks || belief.candidates.len() > skill.letters);
            let belief =
                Belief { candidates: any.into_iter().copied().collect(), ..Belief::default() };
            return best(&belief, &position, &keys, whole);
        }
        let letters: Vec<u8> = match in_mind {
            Some(Candidate { word, letters, .. }) => {
                let missing: Vec<_> = letters.among(position.untried).iter().collect();
                let is_obvious = belief.candidates.len() == 1 && position.uncovered() > 0.6;
                if level == BotLevel::Normal
                    && whole != WholeWord::Never
                    && is_obvious
                    && missing.len() > 1
                {
                    return Some(keys.text(&position.typed(word)));
                }
                missing
            }
            // An adult can tell what would look right, even in a word that they do not know.
            None if thinks && level == BotLevel::Normal => {
                expert::letter(&belief, &position).into_iter().collect()
            }
            None => {
                let common = keys.by_frequency.iter().copied();
                common.filter(|&letter| position.untried.has(letter)).take(skill.letters).collect()
            }
        };
        letters.choose(rng).map(|&letter| keys.text(&[letter]))
    }

    /// A word for others to find, from the room's list or else its language. The easy bot prefers
    /// common letters and gives the clue, if there is one. The expert prefers rare letters.
    fn secret(&self, level: BotLevel, room: &RoomView, rng: &mut dyn RngCore) -> Option<Move> {
        let language = language::known(room);
        let theme = belief::theme_of(room);
        let words = builtin::list(language)?;
        let keys = Keys::plain(language);
        let admitted = |entry: &&Entry| room.settings.words.level.admits(entry.word.letters());
        let mut choice: Vec<_> =
            belief::children(room).unwrap_or(&words).iter().filter(admitted).collect();
        if choice.iter().any(|entry| belief::is_of(theme, entry)) {
            choice.retain(|entry| belief::is_of(theme, entry));
        }
        // The misses of someone who goes down the letters by frequency, until half of them are found.
        let difficulty = |entry: &&Entry| {
            let letters = Letters::of(entry.word.folded().as_bytes());
            let ranks = keys.by_frequency.iter().enumerate().filter(|&(_, &l)| letters.has(l));
            let half = letters.iter().count() / 2;
            ranks.map(|(rank, _)| rank).nth(half).map(|rank| rank - half)
        };
        let mut drawn = choice.choose_multiple(rng, DRAWS).copied();
        let unclued = |entry: &Entry| Entry::new(entry.word.clone());
        let entry = match level {
            BotLevel::Easy => drawn.min_by_key(difficulty).cloned(),
            BotLevel::Normal => drawn.next().map(unclued),
            BotLevel::Expert => drawn.max_by_key(difficulty).map(unclued),
        }?;
        Some(Move::Secret { text: Hidden::new(entry.word.spelling()), clue: entry.clue })
    }

    fn review(&self, view: &View, board: &Board) -> Option<Review> {
        let face = face_of(board)?;
        let room = &view.room;
        let Some(Reveal::Word(spelling)) = &board.reveal else { return None };
        let keys = Keys::new(face.keys(), &room.settings, room.words.language());
        let secret = keys.bytes(spelling);
        let lexicons = Lexicon::at_table(BotLevel::Expert, room, &keys);
        let mut position = Position::start(&secret, board.attempts, &keys);
        let mut belief = Belief::at_table(&lexicons, room, face, &position);
        let possible = belief.candidates.len() as u32;
        let mut steps = Vec::new();
        for (done, tried) in face.tries.iter().enumerate() {
            let expert =
                best(&belief, &position, &keys, whole_word(view, board, &face.tries[..done]))?;
            let guess = keys.bytes(&tried.guess);
            // The player sees the board and no list, so only a whole word can go against what they knew.
            let is_wrong_word = tried.found == 0 && guess.len() > 1;
            let contradicts = is_wrong_word && !position.allows(&in_cells(&guess, &secret));
            // A try is kept without the hyphens and spaces that it does not need.
            let agrees = tried.found > 0 && position.typed(&keys.bytes(&expert)) == guess;
            position.advance(tried, &secret, &keys);
            belief = Belief::at_table(&lexicons, room, face, &position);
            steps.push(ReviewStep {
                guess: tried.guess.clone(),
                possible: belief.candidates.len() as u32,
                contradicts,
                expert: if agrees { tried.guess.clone() } else { expert.into() },
            });
        }
        Some(Review {
            game: Game::Hangman,
            board: board.clone(),
            possible,
            is_counted: language::deals_built_in(room),
            steps,
        })
    }
}

fn face_of(board: &Board) -> Option<&Face> {
    match &board.face {
        Some(hangmind_protocol::Face::Hangman(face)) => Some(face),
        _ => None,
    }
}

/// The expert's move.
fn best(belief: &Belief, position: &Position, keys: &Keys, whole: WholeWord) -> Option<String> {
    let guess = if keys.rules.words_only {
        expert::word(belief, position, &keys.by_frequency)
    } else {
        expert::guess(belief, position, whole)
    };
    guess.map(|guess| keys.text(&guess))
}

/// `letters`, with the hyphens, apostrophes and spaces of `secret` between them.
fn in_cells(letters: &[u8], secret: &[u8]) -> Vec<u8> {
    let mut letters = letters.iter().copied().filter(|&cell| is_letter(cell));
    let fill = |&cell: &u8| if is_letter(cell) { letters.next() } else { Some(cell) };
    let cells = Vec::from_iter(secret.iter().filter_map(fill));
    cells.into_iter().chain(letters).collect()
}

fn whole_word(view: &View, board: &Board, tries: &[Try]) -> WholeWord {
    let is_setting = |seat| view.round().is_some_and(|round| round.is_setting(seat));
    let guessers =
        view.seats.iter().filter(|it| !is_setting(it.id) && it.presence != Presence::Gone);
    let on_turn = view.round().and_then(|round| round.prompts.first()).map(|prompt| prompt.seat);
    let mut others = guessers.filter(|it| Some(it.id) != on_turn);
    match board.seat {
        _ if view.room.settings.hangman.letters_only => WholeWord::Never,
        Some(_) => WholeWord::WhenCertain,
        None if view.room.settings.scoring == Scoring::Fair
            && others.any(|seat| tries.iter().all(|it| it.by != seat.id)) =>
        {
            WholeWord::Never
        }
        None => WholeWord::WhenLikely,
    }
}
