//! The screens of a practice.

use hangmind_protocol::{
    Activity, Attempt, Cue, Day, LearnerView, Outlook, Part, PracticeKind, PracticeView, Question,
    SittingView, Verdict, WordView,
};

use super::views::waiting;
use super::{Player, Seat};

fn showing(seat: &Seat, people: u8, part: Part) -> Player {
    let mut view = waiting(people);
    view.you.practice = Some(PracticeView { kind: PracticeKind::List, class: None, part }.into());
    seat.room(view)
}

fn mistake() -> Attempt {
    let word = "February".into();
    let typed = "Febuery".into();
    Attempt { word, typed, verdict: Verdict::Wrong, is_copy: false, growth: 0 }
}

pub(super) fn wrong(seat: &Seat) -> Player {
    let last = Some(mistake());
    let question = Question { turn: 4, done: 3, of: 12, cue: Cue::Copy, keys: "".into(), last };
    showing(seat, 1, Part::Learner(SittingView::Asking(question))).after("Feb")
}

pub(super) fn over(seat: &Seat) -> Player {
    let word = |word: &str, growth| WordView { word: word.into(), clue: None, growth };
    let words = vec![word("February", 0), word("rhythm", 3), word("island", 2)];
    let outlook =
        Outlook { words, count: 3, known: 1, due: 0, next: Some(Day(20_822)), today: Day(20_821) };
    let right = |word: &str, growth| Attempt {
        word: word.into(),
        verdict: Verdict::Right,
        growth,
        ..mistake()
    };
    let first_tries = vec![mistake(), right("rhythm", 3), right("island", 2)];
    let over = SittingView::Over { last: None, first_tries, outlook };
    showing(seat, 1, Part::Learner(over))
}

pub(super) fn live(seat: &Seat) -> Player {
    let learner = |name: &str, activity, right| LearnerView {
        name: name.parse().unwrap(),
        activity,
        tried: 5,
        right,
        of: 12,
        missed: vec!["February".into()],
    };
    let learners = vec![learner("Fox", Activity::Working, 4), learner("Owl", Activity::Stuck, 1)];
    showing(seat, 3, Part::Host { learners, read_out: Vec::new(), holds_answers: false })
}
