//! One of the host's lists, as a file.

use hangmind_app::text::lists;
use hangmind_app::{ListId, Phrase, message};
use hangmind_protocol::Refusal;
use hyper::StatusCode;

use super::Call;
use super::reply::{self, Refused, Reply};

impl Call<'_> {
    pub(super) async fn list_file(&self) -> Result<Reply, Refused> {
        let machine = self.host(self.browser.key.as_deref())?.1.machine.clone();
        let lang = self.lang();
        let locale = self.browser.locale.clone();
        let id = self.asked("list").and_then(|id| id.parse().ok()).map(ListId);
        let render = move || {
            let gone = || message!("mine-gone");
            let store = machine.computer().and_then(|computer| computer.lists());
            let (store, id) = store.zip(id).ok_or_else(gone)?;
            let list = store.read(id)?.ok_or_else(gone)?;
            Ok((lists::file_name(&list), store.render(&list, lang, &locale)))
        };
        let rendered = tokio::task::spawn_blocking(render).await;
        let rendered = rendered.map_err(|_| Refused::by_server(lang, &Refusal::Busy))?;
        let not_found = |why: Phrase| Refused::new(StatusCode::NOT_FOUND, why.get(lang));
        let (name, bytes) = rendered.map_err(not_found)?;
        Ok(reply::download(&name, "text/csv; charset=utf-8", bytes))
    }
}
