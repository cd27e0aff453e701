//! The marks by their address: as files, and as a page that can be read while a lesson is on.

use std::sync::Arc;

use hangmind_app::effect::Runner;
use hangmind_app::model::report::{Format, Scope};
use hangmind_app::pages::{Context, Intent, Layout, Pages};
use hangmind_app::{Access, FrontEnd, Gradebook, Machine, Phrase, Preferences, t};
use hangmind_protocol::Refusal;
use hyper::StatusCode;
use maud::html;

use super::reply::{self, Refused, Reply};
use super::{Call, assets};
use crate::{route, view};

/// No page of marks is further from the first.
const DEEPEST: usize = 4;

impl Call<'_> {
    /// The app's own page, drawn once. Nothing on it can change anything.
    pub(super) async fn marks_page(&self) -> Result<Reply, Refused> {
        let lang = self.lang();
        let (_, host) = self.host(self.browser.key.as_deref())?;
        let access = Access::new(&*host.machine, FrontEnd::Browser);
        let mut cx = Context::new(lang, host.name.clone(), Preferences::default(), access);
        let mut pages = Pages::of_marks(self.scope().await?, &mut cx);
        let mut layout = settled(&mut pages, &mut cx, &host.machine).await;
        for id in route::opened(self.query).take(DEEPEST) {
            if layout.as_ref().is_some_and(|layout| layout.openable().any(|row| *row == id)) {
                pages.update(Intent::Press(id), &mut cx);
                layout = settled(&mut pages, &mut cx, &host.machine).await;
            }
        }
        let layout = layout.ok_or(Refused::new(StatusCode::NOT_FOUND, t!(lang, "report-empty")))?;
        let page = html! {
            link rel="stylesheet" href={ (assets::folder()) "pages.css" };
            (view::still(&layout, self.query, lang))
        };
        Ok(self.page(StatusCode::OK, None, page))
    }

    pub(super) async fn marks_file(&self, format: Format) -> Result<Reply, Refused> {
        let lang = self.lang();
        let locale = self.browser.locale.clone();
        let scope = self.scope().await?;
        let name = scope.file_name(format, lang);
        let render =
            move |book: &dyn Gradebook| book.render(&scope.report(book, lang)?, format, &locale);
        let bytes = self.with_gradebook(render).await?;
        let kind = match format {
            Format::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            Format::Csv => "text/csv; charset=utf-8",
        };
        Ok(reply::download(&name, kind, bytes))
    }

    /// With no word of a class, the address means the first one.
    async fn scope(&self) -> Result<Scope, Refused> {
        let mut scope = route::scope(self.query);
        let records = self.with_gradebook(|book| book.classes()).await?;
        let class = match &scope.class {
            Some(name) => records.class(name),
            None => records.classes.first().filter(|_| self.asked("class").is_none()),
        };
        if let Some(class) = class {
            scope.class = Some(class.name.clone());
        }
        Ok(scope)
    }

    /// Does `job` for the host, where it holds no other page up.
    async fn with_gradebook<T: Send + 'static>(
        &self,
        job: impl FnOnce(&dyn Gradebook) -> Result<T, Phrase> + Send + 'static,
    ) -> Result<T, Refused> {
        let lang = self.lang();
        let machine = self.host(self.browser.key.as_deref())?.1.machine.clone();
        let done = tokio::task::spawn_blocking(move || machine.computer()?.gradebook().map(job));
        match done.await.map_err(|_| Refused::by_server(lang, &Refusal::Busy))? {
            Some(done) => done.map_err(|why| Refused::new(StatusCode::NOT_FOUND, why.get(lang))),
            None => Err(Refused::new(StatusCode::NOT_FOUND, t!(lang, "teach-needs-store"))),
        }
    }
}

/// The page in front, once all that it asks for has been read.
async fn settled(
    pages: &mut Pages,
    cx: &mut Context,
    machine: &Arc<dyn Machine>,
) -> Option<Layout> {
    let mut runner = Runner::new(machine.clone());
    while let Some(effect) = cx.effects.pop_front() {
        if let Some(outcome) = runner.carry_out(effect).await {
            pages.receive(outcome, cx);
        }
    }
    pages.layout(cx, cx.lang)
}
