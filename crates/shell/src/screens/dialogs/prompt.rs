//! A dialog that asks for a line of text, which can be typed or pasted, and for a file also browsed to.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::browser::{Browser, Sought};
use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Event, Key, Press};
use crate::screens::{Context, Navigation, Screen};
use crate::services::desktop::Picked;
use crate::services::jobs::{Lane, Mailbox};
use crate::services::opener::Arrival;
use crate::services::typed_path::{completed_path, typed_path};
use crate::services::writes::Reply;
use crate::store::Problem;
use crate::store::incoming::brought::Brought;
use crate::text::{Msg, Phrase, common, files};
use crate::ui::{ButtonState, Dialog, Focus, Hint, Hints, Symbol, TextField, Ui};

/// The lengths to which the names in an error are cut, each tried in turn.
const NAME_LENGTHS: [usize; 4] = [160, 80, 50, 30];

/// An error keeps the dialog open, and is shown in it.
type Accept<T> = Box<dyn Fn(T, &mut Context) -> Result<Accepted, Phrase>>;

/// What has come of an answer that was accepted.
pub enum Accepted {
    Done,
    /// The dialog stays open until a job on the file has ended, so that it can show a failure.
    Writing(Reply),
}

enum Wanted {
    Text(Accept<String>),
    File(Accept<PathBuf>),
    /// Files, a folder, or a picture from the clipboard.
    Pictures(Accept<Brought>),
    /// With the suggested path, which gives the folder for a bare name, and the name for a bare folder.
    NewFile(PathBuf, Accept<PathBuf>),
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Accept,
    Browse,
    Paste,
    Cancel,
}

impl Choice {
    fn face(self) -> (Symbol, Msg) {
        match self {
            Choice::Accept => (Symbol::Tick, common::OK),
            Choice::Browse => (Symbol::Folder, common::BROWSE),
            Choice::Paste => (Symbol::Copy, common::PASTE),
            Choice::Cancel => (Symbol::Cross, common::CANCEL),
        }
    }
}

pub struct Prompt {
    title: Msg,
    advice: Msg,
    wanted: Wanted,
    field: TextField,
    focus: Focus<Choice>,
    error: Option<Phrase>,
    pasted: Mailbox<Result<String, Phrase>>,
    picked: Mailbox<Picked>,
    written: Reply,
    /// It stays set until the player has accepted or cancelled.
    accepts_on_exit: bool,
}

impl Prompt {
    pub fn for_text(
        title: Msg,
        advice: Msg,
        text: &str,
        accept: impl Fn(String, &mut Context) -> Result<Accepted, Phrase> + 'static,
    ) -> Prompt {
        Prompt { field: TextField::new(text), ..Prompt::new(title, advice, Wanted::Text(Box::new(accept))) }
    }

    pub fn for_file(
        title: Msg,
        accept: impl Fn(PathBuf, &mut Context) -> Result<Accepted, Phrase> + 'static,
    ) -> Prompt {
        Prompt::new(title, common::PATH_ADVICE, Wanted::File(Box::new(accept)))
    }

    pub fn for_pictures(
        title: Msg,
        accept: impl Fn(Brought, &mut Context) -> Result<Accepted, Phrase> + 'static,
    ) -> Prompt {
        Prompt::new(title, common::PICTURES_ADVICE, Wanted::Pictures(Box::new(accept)))
    }

    pub fn for_new_file(
        title: Msg,
        suggested: &Path,
        accept: impl Fn(PathBuf, &mut Context) -> Result<Accepted, Phrase> + 'static,
    ) -> Prompt {
        Prompt {
            field: TextField::new(&suggested.to_string_lossy()),
            ..Prompt::new(
                title,
                common::NEW_PATH_ADVICE,
                Wanted::NewFile(suggested.to_owned(), Box::new(accept)),
            )
        }
    }

    fn new(title: Msg, advice: Msg, wanted: Wanted) -> Prompt {
        Prompt {
            title,
            advice,
            wanted,
            field: TextField::new(""),
            focus: Focus::default(),
            error: None,
            pasted: Mailbox::default(),
            picked: Mailbox::default(),
            written: Reply::default(),
            accepts_on_exit: false,
        }
    }

    /// For text that is the player's work: if the window closes, what has been typed is accepted.
    pub fn accepting_on_exit(self) -> Prompt {
        Prompt { accepts_on_exit: true, ..self }
    }

    /// Side by side along the bottom of the dialog.
    fn buttons(&self, ui: &Ui) -> Vec<(Choice, Rect)> {
        let wants_file = !matches!(self.wanted, Wanted::Text(_));
        let mut choices = Vec::new();
        // With no path yet, browsing is the way forward.
        if !wants_file || !self.field.is_empty() {
            choices.push(Choice::Accept);
        }
        if wants_file {
            choices.push(Choice::Browse);
        }
        choices.extend([Choice::Paste, Choice::Cancel]);

        let line = dialog(ui).menu;
        let mut buttons = Vec::new();
        for (index, &choice) in choices.iter().enumerate() {
            buttons.push((choice, line.column(index, choices.len(), ui.px(6))));
        }
        buttons
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Accept | Choice::Browse if self.written.is_expecting() => {}
            Choice::Accept => self.accept(cx),
            Choice::Browse => self.browse(cx),
            Choice::Paste if !self.pastes_itself() => cx.opener.paste(&mut cx.notices),
            Choice::Paste if self.pasted.is_expecting() => {}
            Choice::Paste => {
                let desktop = Arc::clone(&cx.desktop);
                self.pasted = cx.jobs.start(Lane::Waiting, move || desktop.paste());
            }
            Choice::Cancel => self.close(cx),
        }
    }

    fn close(&mut self, cx: &mut Context) {
        self.accepts_on_exit = false;
        // Back goes before any screen that accepting has opened.
        cx.navigation.insert(0, Navigation::Back);
    }

    fn path(&self, cx: &Context) -> PathBuf {
        typed_path(&self.field.text(), cx.desktop.home_folder())
    }

    fn accept(&mut self, cx: &mut Context) {
        let text = self.field.text().trim().to_owned();
        if let Wanted::Text(accept) = &self.wanted {
            let outcome = accept(text, cx);
            self.finish(outcome, cx);
        } else if text.is_empty() {
            self.browse(cx);
        } else {
            self.accept_files(vec![self.path(cx)], cx);
        }
    }

    /// Opens the system's file dialog, unless it is open already.
    fn browse(&mut self, cx: &Context) {
        if self.picked.is_expecting() {
            return;
        }
        let desktop = Arc::clone(&cx.desktop);
        let title = cx.ui.say(self.title);
        self.picked = if let Wanted::NewFile(suggested, _) = &self.wanted {
            let suggested = completed_path(&self.path(cx), suggested, &cx.store);
            cx.jobs.start(Lane::Dialog, move || desktop.pick_new_file(title, &suggested))
        } else {
            let several = matches!(self.wanted, Wanted::Pictures(_));
            cx.jobs.start(Lane::Dialog, move || desktop.pick_files(title, several))
        };
    }

    fn open_own_browser(&self, cx: &mut Context) {
        let typed = self.path(cx);
        let start =
            if cx.store.disk.is_folder(&typed) { Some(typed) } else { typed.parent().map(Path::to_owned) };
        let sought = match self.wanted {
            Wanted::Pictures(_) => Sought::Files,
            Wanted::NewFile(..) => Sought::Folder,
            _ => Sought::File,
        };
        cx.open(Browser::new(sought, start, self.picked.clone(), cx));
    }

    /// There is at least one, and only pictures may be several.
    fn accept_files(&mut self, mut paths: Vec<PathBuf>, cx: &mut Context) {
        let exists = cx.store.exists(&paths[0]);
        let outcome = match &self.wanted {
            Wanted::File(accept) if exists => accept(paths.swap_remove(0), cx),
            Wanted::Pictures(accept) if exists => accept(Brought::Files(paths), cx),
            Wanted::NewFile(suggested, accept) => {
                // A folder that was browsed to takes the name that was typed.
                let named = completed_path(&self.path(cx), suggested, &cx.store);
                let is_typed = paths[0] == self.path(cx);
                accept(if is_typed { named } else { completed_path(&paths[0], &named, &cx.store) }, cx)
            }
            _ => Err(Problem::new(&paths[0], files::NOT_FOUND).into()),
        };
        self.finish(outcome, cx);
    }

    fn finish(&mut self, outcome: Result<Accepted, Phrase>, cx: &mut Context) {
        self.error = None;
        match outcome {
            Ok(Accepted::Done) => self.close(cx),
            Ok(Accepted::Writing(reply)) => self.written = reply,
            Err(error) => self.error = Some(error),
        }
    }

    /// Enter after typing must accept, wherever the pointer has left the selection.
    fn text_changed(&mut self) {
        self.focus = Focus::default();
        self.error = None;
    }

    fn insert(&mut self, text: &str) {
        if self.field.has_room_for(text) {
            self.field.insert(text);
            self.text_changed();
        } else {
            self.error = Some(common::FIELD_FULL.of(TextField::MAX_MEGABYTES));
        }
    }

    fn collect(&mut self, cx: &mut Context) {
        match self.pasted.take() {
            Some(Ok(text)) => self.insert(text.trim()),
            Some(Err(reason)) => self.error = Some(reason),
            None => {}
        }
        match self.picked.take() {
            Some(Picked::Paths(paths)) => self.accept_files(paths, cx),
            Some(Picked::Cancelled) => self.error = Some(common::NOTHING_PICKED.into()),
            Some(Picked::NoDialog) => self.open_own_browser(cx),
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
        if event == Event::Refresh {
            self.collect(cx);
        } else if event.key() == Some(Key::Escape) {
            self.choose(Choice::Cancel, cx);
        } else if matches!(event, Event::Press(press) if press.is_paste()) {
            self.choose(Choice::Paste, cx);
        } else if let Event::Text(character) = event
            && !self.field.has_room_for(&character.to_string())
        {
            self.error = Some(common::FIELD_FULL.of(TextField::MAX_MEGABYTES));
        } else if self.field.handle(event) {
            self.text_changed();
        } else {
            let buttons = self.buttons(&cx.ui);
            if let Some(choice) = self.focus.handle(as_sideways(event), &buttons, &mut cx.ui) {
                self.choose(choice, cx);
            }
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let dialog = dialog(ui);
        dialog.paint(canvas, ui.say(self.title), ui);
        let mut body = dialog.body;
        self.field.paint(canvas, body.cut_top(ui.px(32)), ui);
        body.cut_top(ui.px(8));
        match &self.error {
            Some(error) => {
                ui.paragraph(canvas, body, ui.small().colored(ui.theme.danger), &fitted(error, body, ui))
            }
            None => ui.paragraph(canvas, body, ui.small(), ui.say(self.advice)),
        }
        let buttons = self.buttons(ui);
        let focused = self.focus.current(&buttons);
        for (choice, area) in buttons {
            let (symbol, label) = choice.face();
            ui.symbol_button(
                canvas,
                area,
                symbol,
                ui.say(label),
                ButtonState::selected_if(focused == Some(choice)),
            );
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::from_iter([
            Hint::new(Key::Tab, common::MOVE),
            Hint::new(Key::Enter, common::SELECT),
            Hint::new(Key::Escape, common::CANCEL),
        ])
    }

    fn leave(&mut self, cx: &mut Context) {
        if self.accepts_on_exit
            && let Wanted::Text(accept) = &self.wanted
        {
            // There is nobody left to show an error to.
            let _ = accept(self.field.text().trim().to_owned(), cx);
        }
    }

    fn pastes_itself(&self) -> bool {
        !matches!(self.wanted, Wanted::Pictures(_))
    }

    /// A stray drop must not close a prompt, so it takes whatever comes.
    fn receive(&mut self, arrival: &Arrival, cx: &mut Context) -> bool {
        match (&arrival.brought, &self.wanted) {
            _ if self.written.is_expecting() => {}
            (Brought::Text(text), _) => self.insert(text.trim()),
            (Brought::Files(paths), Wanted::File(_) | Wanted::Pictures(_)) => {
                self.accept_files(paths.clone(), cx)
            }
            (Brought::Files(paths), _) => self.insert(&paths[0].to_string_lossy()),
            (picture, Wanted::Pictures(accept)) => {
                let outcome = accept(picture.clone(), cx);
                self.finish(outcome, cx);
            }
            _ => self.error = Some(common::NOTHING_TO_PASTE.into()),
        }
        true
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

fn dialog(ui: &Ui) -> Dialog {
    Dialog::new(ui, Size::new(500, 122), 1)
}

/// Left and Right belong to the text, so Up and Down go along the buttons, as Tab does.
fn as_sideways(event: Event) -> Event {
    match event {
        Event::Press(press) if matches!(press.key, Key::Up | Key::Down) => {
            Event::Press(Press { key: Key::Tab, shift: press.key == Key::Up, ..press })
        }
        other => other,
    }
}

/// The error with long names cut in the middle, so that its cause, which comes last, is not pushed out.
fn fitted(error: &Phrase, area: Rect, ui: &Ui) -> String {
    let mut text = String::new();
    for max_chars in NAME_LENGTHS {
        text = ui.phrase(&error.abridged(max_chars));
        if ui.paragraph_height(ui.small(), &text, area.w) <= area.h {
            break;
        }
    }
    text
}
