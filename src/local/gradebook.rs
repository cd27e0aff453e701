//! This machine's classes and marks.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use futures_util::future::BoxFuture;
use hangmind_app::model::report::{Format, Report};
use hangmind_app::{
    Change, Gradebook, Period, Phrase, Plan, PracticeRecords, Records, Stakes, message,
};
use hangmind_gradebook::practice::Repair;
use hangmind_protocol::{Name, Refusal};
use hangmind_server::Selection;
use hangmind_store::DataFolder;
use tokio::task::spawn_blocking;

use super::{Local, at_home};
use crate::data::health::Health;
use crate::data::{classes, export, files, form, history};
use crate::outcome::refused;

/// A change on its way to the store.
struct Edit {
    folder: DataFolder,
    class: Name,
    change: Change,
    health: Health,
}

impl Edit {
    /// Those that would show or write again what it erases.
    fn rooms(&self) -> Result<Selection, Phrase> {
        let erases_pupils = matches!(self.change, Change::Forget { .. } | Change::DeleteClass);
        let keys = history::with_database(Some(&self.folder), &self.health, |database| {
            database.rooms_reached(&self.class, &self.change)
        })?;
        Ok(Selection { class: erases_pupils.then(|| self.class.clone()), keys })
    }

    fn make(&self, hosting: bool) -> Result<(), Phrase> {
        classes::change(&self.folder, &self.class, &self.change, hosting, &self.health)
    }
}

/// The caller's thread draws the guests' pages too.
async fn off_thread<T: Send + 'static>(
    edit: &Arc<Edit>,
    job: impl FnOnce(&Edit) -> Result<T, Phrase> + Send + 'static,
) -> Result<T, Phrase> {
    let edit = edit.clone();
    spawn_blocking(move || job(&edit)).await.unwrap_or_else(|_| Err(refused(Refusal::Busy)))
}

impl Gradebook for Local {
    fn classes(&self) -> Result<Records, Phrase> {
        classes::list(self.data_dir(), &self.health)
    }

    fn read(&self, class: Option<&Name>, period: &Period) -> Result<Records, Phrase> {
        classes::read(self.data_dir(), class, period, &self.health)
    }

    fn stakes(&self, class: &Name, change: &Change) -> Result<Stakes, Phrase> {
        classes::stakes(self.data_dir(), class, change, &self.health)
    }

    fn change<'a>(&'a self, class: &'a Name, change: Change) -> BoxFuture<'a, Result<(), Phrase>> {
        Box::pin(async move {
            let folder = self.data_dir().ok_or_else(|| message!("teach-needs-store"))?;
            let edit = Arc::new(Edit {
                folder: folder.clone(),
                class: class.clone(),
                change,
                health: self.health.clone(),
            });
            let rooms = Arc::new(off_thread(&edit, Edit::rooms).await?);
            for server in self.running_servers() {
                server.set_aside(rooms.clone()).await;
            }
            let hosting = self.is_hosting();
            off_thread(&edit, move |edit| edit.make(hosting)).await
        })
    }

    fn render(&self, report: &Report, format: Format, locale: &str) -> Result<Vec<u8>, Phrase> {
        export::render(report, format, export::separator_in(locale, report.lang))
    }

    fn export(&self, report: &Report, path: &Path) -> Result<PathBuf, Phrase> {
        export::write(report, &at_home(path))
    }

    fn practice(&self, class: Option<&Name>) -> Result<PracticeRecords, Phrase> {
        classes::practice(self.data_dir(), class, &self.health)
    }

    fn repair(&self, repair: &Repair) -> Result<(), Phrase> {
        let folder = self.data_dir().ok_or_else(|| message!("teach-needs-store"))?;
        classes::repair(folder, repair, &self.health)
    }

    fn save_sheets(&self, text: &str, path: &Path) -> Result<PathBuf, Phrase> {
        let path = at_home(path);
        // Every file of sheets begins with the same title.
        let title = text.split(" · ").next().unwrap_or_default().as_bytes();
        files::replace(&path, text.as_bytes(), |old| old.is_empty() || old.starts_with(title))?;
        Ok(std::path::absolute(&path).unwrap_or(path))
    }

    fn last_plan(&self) -> Option<Plan> {
        form::last_plan(self.data_dir()?)
    }

    fn keep_plan(&self, plan: &Plan) {
        if let Some(folder) = self.data_dir() {
            form::keep_plan(folder, plan).unwrap_or_else(self.warner());
        }
    }
}
