//! What a view has no field for. Like the later rules, it travels as names and values.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::hangman::{A_TO_Z, Face};
use crate::more::{Extra, REQUIRED};
use crate::{Contest, Extras, Keyword, MoreRules, Name, Refusal, SeatId, Team, Text};

/// What a [`View`](crate::View) has no field for. Its maps go by [`Board::seat`](crate::Board::seat).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Facts {
    /// The rules of the match in play, or of the next one.
    pub rules: MoreRules,
    /// Whether the server's port also takes browsers.
    pub web: bool,
    /// In a race for a word, every board as it began. A projector sees no other.
    pub opening: Option<Arc<Face>>,
    /// The letters to guess from on a board, or under `None` on all others, unless they are A to Z.
    pub keys: BTreeMap<Option<SeatId>, Text>,
    /// A board's cells with their accents, and all of them once the round is over, where that says
    /// more than the view does.
    pub tiles: BTreeMap<Option<SeatId>, Text>,
    /// In a race whose ranks are hidden, how many boards are done. The view does not say which.
    pub finished: Option<u8>,
    /// For the owner, those who are kept out.
    pub removed: Vec<Name>,
    /// For the owner, those who may not talk.
    pub muted: Vec<Name>,
    /// Whether the viewer has the owner's [live view](crate::Order::Live).
    pub live: bool,
    /// In the live view, the secrets of the round in play.
    pub secrets: Vec<Text>,
    /// Under a reveal that the owner ends, the commonest wrong guesses and how many made each.
    pub mistakes: Vec<(Text, u8)>,
    /// Each seat's team.
    pub teams: BTreeMap<SeatId, Team>,
    /// Those whom the owner has put in another team for the next round or match.
    pub next_teams: Vec<(Name, Team)>,
    /// How the teams stand, once a match has begun and as far as the viewer may know.
    pub contest: Option<Contest>,
    /// The class that the room is a lesson for.
    pub class: Option<Name>,
    /// For the owner: a seat that someone at the door says is theirs.
    pub claim: Option<Name>,
}

impl Facts {
    /// The letters to guess from on the board of `seat`.
    pub fn keys_of(&self, seat: Option<SeatId>) -> &str {
        self.keys.get(&seat).or(self.keys.get(&None)).map_or(A_TO_Z, |keys| keys)
    }

    /// These facts, to tell a client. Those at their default are left out.
    pub fn to_extras(&self) -> Extras {
        let mut all = self.rules.changed();
        all.extend(self.web.then(|| ("web", "on".into())));
        if let Some(face) = &self.opening {
            let known = [
                ("blanks", Some(&face.cells)),
                ("theme", face.theme.as_ref()),
                ("clue", face.clue.as_ref()),
            ];
            all.extend(known.into_iter().filter_map(|(name, it)| Some((name, it?.to_string()))));
        }
        for (name, boards) in [("keys", &self.keys), ("tiles", &self.tiles)] {
            let seat = |seat: &Option<SeatId>| seat.map(|it| it.0.to_string()).unwrap_or_default();
            all.extend(
                boards.iter().map(|(of, letters)| (name, format!("{}:{letters}", seat(of)))),
            );
        }
        all.extend(self.finished.map(|count| ("finished", count.to_string())));
        for (what, names) in [("removed", &self.removed), ("muted", &self.muted)] {
            all.extend(names.iter().map(|name| (what, name.to_string())));
        }
        all.extend(self.live.then(|| ("live", "on".into())));
        all.extend(self.secrets.iter().map(|secret| ("secret", secret.to_string())));
        all.extend(
            self.mistakes.iter().map(|(guess, count)| ("mistake", format!("{count}:{guess}"))),
        );
        for &team in Team::ALL {
            let seats = self.teams.iter().filter(|(_, of)| **of == team);
            let seats = Vec::from_iter(seats.map(|(seat, _)| seat.0.to_string())).join(",");
            all.extend(
                (!seats.is_empty()).then(|| ("team", format!("{}:{seats}", team.keyword()))),
            );
        }
        let next =
            |(name, team): &(Name, Team)| ("next-team", format!("{}:{name}", team.keyword()));
        all.extend(self.next_teams.iter().map(next));
        all.extend(self.contest.as_ref().map(|contest| ("contest", contest.write())));
        all.extend(self.class.as_ref().map(|class| ("class", class.to_string())));
        all.extend(self.claim.as_ref().map(|name| ("claim", name.to_string())));
        let extra = |(name, value): (_, String)| Extra::new(name, &value, REQUIRED.contains(&name));
        Extras(all.into_iter().map(extra).collect())
    }

    /// The facts that a server has told.
    pub fn of(told: &Extras) -> Result<Self, Refusal> {
        let (mut facts, [mut blanks, mut theme, mut clue]) = (Self::default(), [None, None, None]);
        let read = told.read(|name, value| {
            let of_board = || {
                let (seat, letters) = value.split_once(':').filter(|(_, it)| !it.is_empty())?;
                Some((seat.parse().ok().map(SeatId), Text::new(letters)))
            };
            let of_team = || {
                let (team, rest) = value.split_once(':')?;
                Some((Team::from_keyword(team)?, rest))
            };
            match name {
                "web" => facts.web = value == "on",
                "blanks" => blanks = Some(Text::new(value)),
                "theme" => theme = Some(Text::new(value)),
                "clue" => clue = Some(Text::new(value)),
                "keys" => facts.keys.extend([of_board()?]),
                "tiles" => facts.tiles.extend([of_board()?]),
                "finished" => facts.finished = Some(value.parse().ok()?),
                "removed" => facts.removed.push(value.parse().ok()?),
                "muted" => facts.muted.push(value.parse().ok()?),
                "live" => facts.live = value == "on",
                "secret" => facts.secrets.push(Text::new(value)),
                "mistake" => {
                    let (count, guess) = value.split_once(':')?;
                    facts.mistakes.push((Text::new(guess), count.parse().ok()?));
                }
                "team" => {
                    let (team, seats) = of_team()?;
                    for seat in seats.split(',') {
                        facts.teams.insert(SeatId(seat.parse().ok()?), team);
                    }
                }
                "next-team" => {
                    let (team, name) = of_team()?;
                    facts.next_teams.push((name.parse().ok()?, team));
                }
                "contest" => facts.contest = Some(Contest::read(value)?),
                "claim" => facts.claim = Some(value.parse().ok()?),
                "class" => facts.class = Some(value.parse().ok()?),
                _ => return facts.rules.set(name, value),
            }
            Some(())
        });
        read.ok_or(Refusal::ClientTooOld)?;
        facts.opening = blanks.map(|cells| Face { cells, tries: Vec::new(), theme, clue }.into());
        Ok(facts)
    }
}
