//! The views of a practice, with every variant of every enum in them.

use hangmind_protocol::*;

use crate::views::{name, waiting};

fn view(kind: PracticeKind, part: Part) -> View {
    let mut view = waiting();
    view.you.practice = Some(Box::new(PracticeView { kind, class: Some(name("5B")), part }));
    view
}

fn learner(step: SittingView) -> View {
    view(PracticeKind::List, Part::Learner(step))
}

fn attempt(verdict: Verdict) -> Attempt {
    Attempt { word: "élève".into(), typed: "eleve".into(), verdict, is_copy: false, growth: 0 }
}

fn question(cue: Cue) -> Question {
    let last = Some(attempt(Verdict::Accents));
    Question { turn: 3, done: 2, of: 12, cue, keys: "ABÉ".into(), last }
}

pub(crate) fn all() -> Vec<(&'static str, View)> {
    let otter = WordView { word: "otter".into(), clue: Some("It floats".into()), growth: 2 };
    let outlook = Outlook {
        words: vec![otter],
        count: 1,
        known: 0,
        due: 0,
        next: Some(Day(20_822)),
        today: Day(20_821),
    };
    let read_out = vec![ReadOut { number: 4, word: "otter".into() }];
    let line = |activity| LearnerView {
        name: name("Mia"),
        activity,
        tried: 5,
        right: 4,
        of: 12,
        missed: vec!["otter".into()],
    };
    use Activity::{Away, Finished, Resting, Stuck, Working};
    let learners = [Stuck, Away, Working, Finished, Resting].map(line).into();
    let first_tries = [Verdict::Right, Verdict::Wrong].map(attempt).into();
    let mut unspoken = waiting();
    unspoken.you.voice = Voice::Wanted;
    let unclued =
        Unclued { count: 1, is_in_play: false, is_spoken: false, read_out: read_out.clone() };
    unspoken.you.unclued = Some(Box::new(unclued));
    let mut spoken = learner(SittingView::Asking(question(Cue::ReadOut)));
    let words = vec![Spoken { word: "otter".into(), clue: Some("An ___ floats".into()) }];
    spoken.you.voice = Voice::Ready { words, is_second: false };
    let asking = |cue| learner(SittingView::Asking(question(cue)));
    vec![
        ("practice-opening", view(PracticeKind::OwnWords, Part::Learner(SittingView::Opening))),
        ("practice-resting", learner(SittingView::Resting(outlook.clone()))),
        ("practice-briefing", learner(SittingView::Briefing { unclued: 1, read_out: vec![] })),
        ("practice-taken", learner(SittingView::Taken)),
        ("practice-handed-in", learner(SittingView::HandedIn { right: 9, of: 12 })),
        ("practice-clue", asking(Cue::Clue("It floats".into()))),
        ("practice-look", asking(Cue::Look("otter".into()))),
        ("practice-read-out", asking(Cue::ReadOut)),
        ("dictation-unspoken", unspoken),
        ("dictation-spoken", spoken),
        ("practice-copy", asking(Cue::Copy)),
        ("practice-over", learner(SittingView::Over { last: None, first_tries, outlook })),
        (
            "practice-host",
            view(PracticeKind::Test, Part::Host { learners, read_out, holds_answers: true }),
        ),
    ]
}

#[test]
fn a_question_past_the_end_of_its_sitting_is_refused() {
    assert!(all().iter().all(|(_, view)| view.check().is_ok()));
    let past = Question { done: 12, ..question(Cue::Copy) };
    assert!(learner(SittingView::Asking(past)).check().is_err());
}
