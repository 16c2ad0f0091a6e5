//! A dialog that asks for a line of text, which can be typed or pasted, and for a file also browsed to.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::decode::percent_decoded;
use crate::gfx::{Canvas, Size};
use crate::input::{Event, Key};
use crate::screens::{Context, Navigation, Screen};
use crate::services::jobs::{Lane, Mailbox};
use crate::services::writes::Reply;
use crate::store::Problem;
use crate::text::{Msg, Phrase, common, files};
use crate::ui::{Dialog, Hint, Hints, Menu, Row, TextField, theme};

/// An error keeps the dialog open, and is shown in it.
type Accept<T> = Box<dyn Fn(T, &mut Context) -> Result<Accepted, Phrase>>;

/// What has come of an answer that was accepted.
pub enum Accepted {
    Done,
    /// The dialog stays open until the write has ended, so that it can show a failure.
    Writing(Reply),
}

enum Wanted {
    Text(Accept<String>),
    File(Accept<PathBuf>),
    /// A bare name goes into this folder.
    NewFile(PathBuf, Accept<PathBuf>),
}

#[derive(Clone, Copy)]
enum Choice {
    Accept,
    Browse,
    Paste,
    Cancel,
}

pub struct Prompt {
    title: Msg,
    advice: Msg,
    wanted: Wanted,
    field: TextField,
    menu: Menu,
    error: Option<Phrase>,
    pasted: Mailbox<Option<String>>,
    picked: Mailbox<Option<PathBuf>>,
    written: Reply,
}

impl Prompt {
    pub fn for_text(
        title: Msg,
        advice: Msg,
        text: &str,
        accept: impl Fn(String, &mut Context) -> Result<Accepted, Phrase> + 'static,
    ) -> Prompt {
        Prompt {
            field: TextField::holding(text),
            ..Prompt::new(title, advice, Wanted::Text(Box::new(accept)))
        }
    }

    pub fn for_file(
        title: Msg,
        accept: impl Fn(PathBuf, &mut Context) -> Result<Accepted, Phrase> + 'static,
    ) -> Prompt {
        Prompt::new(title, common::PATH_ADVICE, Wanted::File(Box::new(accept)))
    }

    pub fn for_new_file(
        title: Msg,
        suggested: &Path,
        accept: impl Fn(PathBuf, &mut Context) -> Result<Accepted, Phrase> + 'static,
    ) -> Prompt {
        let folder = suggested.parent().unwrap_or(suggested).to_owned();
        Prompt {
            field: TextField::holding(&suggested.to_string_lossy()),
            ..Prompt::new(title, common::NEW_PATH_ADVICE, Wanted::NewFile(folder, Box::new(accept)))
        }
    }

    fn new(title: Msg, advice: Msg, wanted: Wanted) -> Prompt {
        Prompt {
            title,
            advice,
            wanted,
            field: TextField::holding(""),
            menu: Menu::default(),
            error: None,
            pasted: Mailbox::default(),
            picked: Mailbox::default(),
            written: Reply::default(),
        }
    }

    fn rows(&self) -> Vec<Row<Choice>> {
        let browse =
            (!matches!(self.wanted, Wanted::Text(_))).then(|| Row::button(common::BROWSE, Choice::Browse));
        let rest = [Row::button(common::PASTE, Choice::Paste), Row::button(common::CANCEL, Choice::Cancel)];
        // With no path yet, browsing is the way forward.
        let accept = (browse.is_none() || !self.field.text().is_empty())
            .then(|| Row::button(common::OK, Choice::Accept));
        accept.into_iter().chain(browse).chain(rest).collect()
    }

    fn dialog(&self, cx: &Context) -> Dialog {
        Dialog::new(&cx.ui, Size::new(480, 122), self.rows().len())
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        let (desktop, title) = (Arc::clone(&cx.desktop), cx.ui.say(self.title));
        match (choice, &self.wanted) {
            (Choice::Accept | Choice::Browse, _) if self.written.is_expecting() => {}
            (Choice::Accept, Wanted::Text(accept)) => {
                self.finish(accept(self.field.text().trim().to_owned(), cx), cx)
            }
            (Choice::Accept, _) if !self.field.text().trim().is_empty() => {
                self.accept_file(typed_path(&self.field.text(), desktop.home_folder()), cx);
            }
            (Choice::Accept | Choice::Browse, _) if self.picked.is_expecting() => {}
            (Choice::Accept | Choice::Browse, Wanted::NewFile(folder, _)) => {
                let suggested = folder.join(typed_path(&self.field.text(), desktop.home_folder()));
                self.picked = cx.jobs.start(Lane::Dialog, move || desktop.pick_new_file(title, &suggested))
            }
            (Choice::Accept | Choice::Browse, _) => {
                self.picked = cx.jobs.start(Lane::Dialog, move || desktop.pick_file(title))
            }
            (Choice::Paste, _) => self.pasted = cx.jobs.start(Lane::Waiting, move || desktop.paste()),
            (Choice::Cancel, _) => cx.go(Navigation::Back),
        }
    }

    fn accept_file(&mut self, path: PathBuf, cx: &mut Context) {
        let outcome = match &self.wanted {
            Wanted::File(accept) if cx.store.disk.stamp(&path).is_some() => accept(path, cx),
            Wanted::NewFile(folder, accept) => accept(folder.join(path), cx),
            _ => Err(Problem::new(&path, files::NOT_FOUND).into()),
        };
        self.finish(outcome, cx);
    }

    fn finish(&mut self, outcome: Result<Accepted, Phrase>, cx: &mut Context) {
        self.error = None;
        match outcome {
            // Back goes before any screen that accepting has opened.
            Ok(Accepted::Done) => cx.navigation.insert(0, Navigation::Back),
            Ok(Accepted::Writing(reply)) => self.written = reply,
            Err(error) => self.error = Some(error),
        }
    }

    fn collect(&mut self, cx: &mut Context) {
        match self.pasted.take() {
            Some(Some(text)) => {
                self.field.insert(text.trim());
                (self.menu, self.error) = (Menu::default(), None);
            }
            Some(None) => self.error = Some(common::NOTHING_TO_PASTE.into()),
            None => {}
        }
        match self.picked.take() {
            Some(Some(path)) => self.accept_file(path, cx),
            Some(None) => self.error = Some(common::NOTHING_PICKED.into()),
            None => {}
        }
        match self.written.take() {
            Some(Ok(())) => self.finish(Ok(Accepted::Done), cx),
            Some(Err(problem)) => self.finish(Err(problem.into()), cx),
            None => {}
        }
    }
}

impl Screen for Prompt {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let area = self.dialog(cx).menu;
        match event {
            Event::Refresh => self.collect(cx),
            Event::Press(press) if press.key == Key::Escape => self.choose(Choice::Cancel, cx),
            Event::Press(press)
                if press.ctrl && press.key == Key::Char('V') || press.shift && press.key == Key::Insert =>
            {
                self.choose(Choice::Paste, cx);
            }
            // Enter after typing must accept, wherever the pointer has left the selection.
            _ if self.field.handle(event) => (self.menu, self.error) = (Menu::default(), None),
            _ => {
                if let Some((choice, _)) = self.menu.handle(event, self.rows(), area, &mut cx.ui) {
                    self.choose(choice, cx);
                }
            }
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, dialog) = (&cx.ui, self.dialog(cx));
        dialog.paint(canvas, ui.say(self.title), ui);
        let mut body = dialog.body;
        self.field.paint(canvas, body.cut_top(ui.px(32)), ui);
        body.cut_top(ui.px(8));
        match &self.error {
            Some(error) => ui.paragraph(canvas, body, ui.small().colored(theme::DANGER), &ui.phrase(error)),
            None => ui.paragraph(canvas, body, ui.small(), ui.say(self.advice)),
        }
        self.menu.paint(canvas, &self.rows(), dialog.menu, ui);
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::from_iter([
            Hint::pair(Key::Up, Key::Down, common::MOVE),
            Hint::new(Key::Enter, common::SELECT),
            Hint::new(Key::Escape, common::CANCEL),
        ])
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

/// A path as people paste it: in quotation marks, as a `file://` address, or beginning with `~`.
pub fn typed_path(typed: &str, home: Option<PathBuf>) -> PathBuf {
    let path = typed.trim().trim_matches(['"', '\'', '“', '”']);
    if let Some(address) = path.strip_prefix("file://") {
        let path = percent_decoded(address.trim_start_matches("localhost"));
        // `/C:/...` is a Windows path.
        return path[usize::from(path.starts_with('/') && path.get(2..3) == Some(":"))..].into();
    }
    path.strip_prefix("~/").zip(home).map_or(path.into(), |(rest, home)| home.join(rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_are_read_as_people_paste_them() {
        for typed in [" /me/a b.png\t", "\"/me/a b.png\"", "'~/a b.png'", "file:///me/a%20b.png"] {
            assert_eq!(typed_path(typed, Some("/me".into())), PathBuf::from("/me/a b.png"));
        }
        assert_eq!(typed_path("file:///C:/a.png", None), PathBuf::from("C:/a.png"));
    }
}
