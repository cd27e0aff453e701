//! The program's pages in line mode, used by what their lines say.

use std::path::Path;

use crate::process::Process;

pub(crate) struct Menu {
    pub(crate) process: Process,
    /// The lines of the page in front, with one space between their cells.
    pub(crate) page: Vec<String>,
}

impl Menu {
    /// Starts at the first screen, and presses each of `labels`.
    pub(crate) fn at(folder: &Path, labels: &[&str]) -> Self {
        let mut menu = Self { process: Process::start(folder, "--plain"), page: Vec::new() };
        menu.read();
        menu.press(labels);
        menu
    }

    fn read(&mut self) {
        self.page.clear();
        let is_question =
            |line: &String| line.starts_with("Type a number") || line.ends_with("or no)");
        while !self.page.last().is_some_and(is_question) {
            let line = self.process.until("");
            self.page.push(Vec::from_iter(line.split_whitespace()).join(" "));
        }
    }

    /// Types the number of the first line whose label starts so.
    #[track_caller]
    pub(crate) fn choose(&mut self, label: &str) {
        let mut numbered = self.page.iter().filter_map(|line| line.split_once(") "));
        let found = numbered.find(|(_, rest)| rest.starts_with(label));
        let (number, _) = found.unwrap_or_else(|| panic!("no {label:?} in {:#?}", self.page));
        self.process.type_line(number);
    }

    #[track_caller]
    pub(crate) fn press(&mut self, labels: &[&str]) -> &mut Self {
        for label in labels {
            self.choose(label);
            self.read();
        }
        self
    }

    pub(crate) fn answer(&mut self, line: &str) -> &mut Self {
        self.process.type_line(line);
        self.read();
        self
    }

    #[track_caller]
    pub(crate) fn fill(&mut self, label: &str, text: &str) -> &mut Self {
        self.choose(label);
        self.answer(text)
    }

    /// The page has `texts`, in this order.
    #[track_caller]
    pub(crate) fn sees(&mut self, texts: &[&str]) -> &mut Self {
        let page = self.page.join("\n");
        let mut rest = &*page;
        for text in texts {
            rest = rest.split_once(text).unwrap_or_else(|| panic!("no {text:?} in\n{page}")).1;
        }
        self
    }

    #[track_caller]
    pub(crate) fn sees_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.page.iter().any(|line| line.contains(text)), "{text:?} in {:#?}", self.page);
        self
    }
}
