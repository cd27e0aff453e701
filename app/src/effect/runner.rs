//! The one place where effects are carried out.

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt};
use hangmind_protocol::{Order, Request, Settings};
use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::sleep;

use super::memory::Played;
use super::{Effect, Outcome};
use crate::model::class::Proposal;
use crate::model::preview::{Choices, Preview};
use crate::model::repair;
use crate::session::{Event, Parting, Session};
use crate::{Computer, Entrance, Machine, Period, Phrase, Place, message, nearby};

/// How long to look for games nearby before saying what to check.
const LONG: Duration = Duration::from_secs(3);
/// Wi-Fi loses multicast, and the network is asked again every five seconds.
const ENOUGH: Duration = Duration::from_secs(12);

/// A front end's ties to the world: its machine, and the room that it is in.
pub struct Runner {
    machine: Arc<dyn Machine>,
    session: Option<(Session, Place)>,
    /// What comes of looking for games nearby.
    search: BoxStream<'static, Outcome>,
    /// The rules that the room has been asked for.
    proposed: Option<Box<Played>>,
    /// Stores those that it has taken.
    keeping: Option<JoinHandle<()>>,
}

impl Runner {
    /// In no room yet.
    pub fn new(machine: Arc<dyn Machine>) -> Self {
        Self {
            machine,
            session: None,
            search: stream::pending().boxed(),
            proposed: None,
            keeping: None,
        }
    }

    /// Whether it is in a room, or on the way into one.
    pub fn has_session(&self) -> bool {
        self.session.is_some()
    }

    /// The next thing that happens by itself. Safe to cancel.
    pub async fn next(&mut self) -> Outcome {
        tokio::select! {
            biased;
            event = next_event(&mut self.session) => {
                self.keep_rules_if_taken(&event);
                Outcome::Session(event)
            }
            Some(outcome) = self.search.next() => outcome,
        }
    }

    /// Does `effect`. What it gives at once is returned, and the rest comes from [`Runner::next`].
    pub async fn carry_out(&mut self, effect: Effect) -> Option<Outcome> {
        if let Some(keeping) = self.keeping.take() {
            let _ = keeping.await;
        }
        match effect {
            Effect::Open(entrance) => self.enter(Session::open, *entrance).await,
            Effect::Probe(entrance) => self.enter(Session::probe, *entrance).await,
            Effect::Ask(request) => self.session.as_ref()?.0.ask(request),
            Effect::ChangeRules(change) => {
                self.session.as_ref()?.0.ask(change.request());
                self.proposed = Some(Box::new(change.played));
            }
            Effect::WaitForHost => self.session.as_ref()?.0.wait_for_host(),
            Effect::Leave(parting) => self.leave(parting).await,
            Effect::Close(parting) => self.close(parting).await,
            Effect::Look(is_on) => return self.look(is_on),
            Effect::CheckLesson(way_in) if self.machine.computer().is_none() => {
                return Some(Outcome::LessonChecked(way_in, None));
            }
            Effect::StopServers => self.machine.computer()?.stop_servers().await,
            Effect::Propose(..) => {
                return match use_computer(self.machine.clone(), effect).await? {
                    Outcome::Proposal(proposal) if proposal.question.is_none() => {
                        self.edit_class(*proposal).await
                    }
                    outcome => Some(outcome),
                };
            }
            Effect::EditClass(proposal) => return self.edit_class(*proposal).await,
            effect => return use_computer(self.machine.clone(), effect).await,
        }
        None
    }

    async fn edit_class(&mut self, proposal: Proposal) -> Option<Outcome> {
        let Proposal { class, change, done, .. } = proposal;
        let changed = self.machine.computer()?.gradebook()?.change(&class, change).await;
        Some(changed.map_or_else(Outcome::Failed, |()| Outcome::ClassEdited(done)))
    }

    async fn enter(
        &mut self,
        start: fn(Arc<dyn Machine>, Entrance) -> Session,
        entrance: Entrance,
    ) {
        self.leave(Parting::HangUp).await;
        let place = entrance.place.clone();
        self.session = Some((start(self.machine.clone(), entrance), place));
    }

    async fn leave(&mut self, parting: Parting) {
        if let Some((session, _)) = self.session.take() {
            session.close(parting).await;
        }
    }

    async fn close(&mut self, parting: Parting) {
        let Some((session, place)) = self.session.take() else { return };
        match (self.machine.computer(), place) {
            (None, _) | (_, Place::Remote { .. }) => session.close(parting).await,
            (Some(computer), Place::Here) => computer.put_away().await,
            (Some(computer), Place::Host { .. }) => computer.stop_servers().await,
        }
    }

    fn look(&mut self, is_on: bool) -> Option<Outcome> {
        self.search = stream::pending().boxed();
        if is_on {
            let Some(servers) = self.machine.look() else { return Some(Outcome::Nearby(None)) };
            let found = nearby::gathered(servers).map(|servers| Outcome::Nearby(Some(servers)));
            let after = |time, outcome| sleep(time).map(|()| outcome).into_stream();
            let waits =
                after(LONG, Outcome::LookedLong).chain(after(ENOUGH, Outcome::LookedEnough));
            self.search = stream::select(found, waits).chain(stream::pending()).boxed();
        }
        None
    }

    fn keep_rules_if_taken(&mut self, event: &Event) {
        let Event::Answered(Request::Order(Order::SetRules(..)), answer) = event else { return };
        let Some(played) = self.proposed.take() else { return };
        if answer.is_ok() && self.machine.computer().is_some() {
            let machine = self.machine.clone();
            self.keeping = Some(spawn_blocking(move || {
                if let Some(computer) = machine.computer() {
                    played.keep(computer);
                }
            }));
        }
    }
}

async fn next_event(session: &mut Option<(Session, Place)>) -> Event {
    match session {
        Some((session, _)) => session.next().await,
        None => pending().await,
    }
}

/// Files and the database are used where they hold up no room and no other page.
async fn use_computer(machine: Arc<dyn Machine>, effect: Effect) -> Option<Outcome> {
    let computer = machine.computer()?;
    if matches!(effect, Effect::ListUnfinished | Effect::PlayDaily(..)) {
        computer.put_away().await;
    }
    let job = move || match read_or_write(machine.computer()?, effect) {
        Ok(outcome) => outcome,
        Err(why) => Some(Outcome::Failed(why)),
    };
    spawn_blocking(job).await.ok()?
}

fn read_or_write(computer: &dyn Computer, effect: Effect) -> Result<Option<Outcome>, Phrase> {
    if let Effect::Lists(effect) = effect {
        return effect.carry_out(computer.lists());
    }
    let gradebook = || computer.gradebook().ok_or_else(|| message!("teach-needs-store"));
    let daily = |name| Outcome::Daily(computer.daily(name).map(Box::new));
    Ok(Some(match &effect {
        Effect::ReadForm => Outcome::Form(computer.preferences().into()),
        Effect::ReadPlan => Outcome::Plan(gradebook()?.last_plan().map(Box::new)),
        Effect::ListWordFiles => Outcome::WordFiles(computer.word_files()),
        Effect::ReadWords(path, rules) => {
            let file = computer.open_words(path)?;
            Outcome::Words(Preview::new(file, Choices::default(), *rules)?.into())
        }
        Effect::ImportWords(path) => {
            let file = computer.open_words(path)?;
            Outcome::Words(Preview::for_list(file, Choices::default(), Settings::default())?.into())
        }
        Effect::Save(path, record) => Outcome::Saved(computer.save(path, record)?),
        Effect::Load { path, host, name } => {
            Outcome::Opened(computer.load(path, *host, name)?.into())
        }
        Effect::ListUnfinished => Outcome::Unfinished(computer.unfinished()),
        Effect::Reopen(unfinished) => Outcome::Opened(computer.reopen(unfinished)?.into()),
        Effect::ReadHistory => Outcome::History(computer.history()?),
        Effect::ReadRecording(id) => Outcome::Recording(computer.recording(*id)?),
        Effect::ReadBests => Outcome::Bests(computer.bests()?),
        Effect::ReadDaily(name) => daily(name),
        Effect::ReadDailyResult(name, day) => {
            Outcome::DailyResult(computer.daily_result(name, *day)?.map(Box::new))
        }
        Effect::PlayDaily(name, lang) => match computer.start_daily(name, *lang)? {
            Some(entrance) => Outcome::Opened(entrance.into()),
            None => daily(name),
        },
        Effect::ReadRecords(None) => Outcome::Records(gradebook()?.classes()?.into()),
        Effect::ReadRecords(class) => {
            Outcome::Records(gradebook()?.read(class.as_ref(), &Period::default())?.into())
        }
        Effect::Propose(class, change) => {
            Outcome::Proposal(Proposal::read(gradebook()?, class, change.clone())?.into())
        }
        Effect::ReadClassList(path) => Outcome::ClassList(computer.open_words(path)?.into()),
        Effect::ReadMarks(scope) => {
            Outcome::Marks(scope.clone(), scope.overview(gradebook()?)?.into())
        }
        Effect::Export(scope, path, lang) => {
            Outcome::Exported(gradebook()?.export(&scope.report(gradebook()?, *lang)?, path)?)
        }
        Effect::ReadPractice(class) => {
            Outcome::Practice(class.clone(), gradebook()?.practice(class.as_ref())?.into())
        }
        Effect::Repair(wanted) => {
            gradebook()?.repair(wanted)?;
            Outcome::ClassEdited(repair::done(wanted))
        }
        Effect::SaveSheets(path, text) => Outcome::Exported(gradebook()?.save_sheets(text, path)?),
        Effect::OpenHostPage => Outcome::HostPage(computer.open_host_page()?),
        _ => return Ok(keep_or_check(computer, effect)),
    }))
}

/// These cannot fail: the computer warns of what it could not keep.
fn keep_or_check(computer: &dyn Computer, effect: Effect) -> Option<Outcome> {
    match effect {
        Effect::Prefer(change) => computer.change_preferences(&change),
        Effect::KeepPlan(plan) => computer.gradebook()?.keep_plan(&plan),
        Effect::CheckLesson(way_in) => {
            let trouble = computer.check_lesson(&way_in.entrance).err();
            return Some(Outcome::LessonChecked(way_in, trouble));
        }
        _ => {}
    }
    None
}

#[cfg(test)]
mod tests {
    use futures_util::future::BoxFuture;
    use hangmind_protocol::{Name, ServerId, Token};

    use super::*;
    use crate::{Link, Nearby};

    struct Alone;

    impl Machine for Alone {
        fn connect<'a>(&'a self, _: &'a Place) -> BoxFuture<'a, Result<Link, Phrase>> {
            Box::pin(pending())
        }

        fn token(&self, _: ServerId, _: &Name) -> Token {
            Token([0; 32])
        }

        fn look(&self) -> Option<BoxStream<'static, Vec<Nearby>>> {
            Some(stream::empty().boxed())
        }
    }

    #[tokio::test(start_paused = true)]
    async fn finding_nothing_is_told_within_five_seconds() {
        let mut runner = Runner::new(Arc::new(Alone));
        let began = tokio::time::Instant::now();
        runner.carry_out(Effect::Look(true)).await;
        assert!(matches!(runner.next().await, Outcome::LookedLong));
        assert!(began.elapsed() < Duration::from_secs(5));
    }
}
