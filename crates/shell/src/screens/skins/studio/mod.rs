//! The skin studio: the picture beside a live field. Every change is saved as it is made, in the skin's recipe.

mod crop;
mod draft;
mod input;
mod layout;
mod material;
mod painting;
mod pen;
mod preview;
mod rows;
mod source_input;
mod workbench;

use std::path::PathBuf;

use input::Request;
use material::Material;
use workbench::Workbench;

use crate::gfx::Canvas;
use crate::input::{Event, Key};
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::{Context, Navigation, Screen};
use crate::services::jobs::{Lane, Mailbox};
use crate::services::opener::Arrival;
use crate::skin::Motion;
use crate::store::incoming::brought::Brought;
use crate::store::skins::folder;
use crate::store::{Folder, Problem, Stamp};
use crate::text::{common, look, studio as text};
use crate::ui::{Hint, Hints, Page};

enum State {
    /// For the writes under way, which may be to this skin.
    Waiting,
    Loading(Mailbox<Result<Material, Problem>>),
    Open(Box<Workbench>),
}

pub struct Studio {
    /// In `skins/`.
    name: String,
    state: State,
    /// Of the draft, when it was last sent to be saved.
    saved_version: u32,
    /// Of the skin's files, when the window lost the focus.
    stamp: Option<Stamp>,
    /// From the prompt for more pictures.
    added: Mailbox<Brought>,
}

impl Studio {
    pub fn new(name: String) -> Studio {
        Studio { name, state: State::Waiting, saved_version: 0, stamp: None, added: Mailbox::default() }
    }

    fn path(&self, cx: &Context) -> PathBuf {
        cx.store.folder(Folder::Skins).join(&self.name)
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.ui.repaint();
        if let Some(pictures) = self.added.take() {
            self.add_pictures(pictures, cx);
        }
        match &mut self.state {
            State::Waiting if cx.library.is_busy() => {}
            State::Waiting => self.load(cx),
            State::Loading(loading) => match loading.take() {
                Some(Ok(material)) => {
                    self.saved_version = 0;
                    self.state = State::Open(Box::new(Workbench::new(material, cx)));
                }
                Some(Err(problem)) => {
                    cx.notices.warn(problem);
                    cx.go(Navigation::Back);
                }
                None => {}
            },
            State::Open(workbench) => {
                if let (Some(color), Some(pen)) = (workbench.picked_color.take(), &mut workbench.pen) {
                    pen.color = color;
                }
            }
        }
    }

    fn load(&mut self, cx: &mut Context) {
        // With more pictures, the skin may have become another file.
        if let Some(name) = cx.library.take_skin_to_edit() {
            self.name = name;
        }
        let store = cx.store.clone();
        let path = self.path(cx);
        let layout = cx.settings.skin_layouts.get(&self.name).copied();
        let motion = Motion::unless_reduced(cx.settings.reduced_motion);
        self.state = State::Loading(
            cx.jobs.start(Lane::Loading, move || Material::load(&store, &path, layout, motion)),
        );
    }

    fn add_pictures(&mut self, pictures: Brought, cx: &mut Context) {
        self.save(cx);
        if let State::Open(workbench) = std::mem::replace(&mut self.state, State::Waiting) {
            cx.library.add_pictures(self.name.clone(), workbench.draft.recipe().clone(), pictures, &cx.skins);
        }
    }

    fn save(&mut self, cx: &Context) {
        if let State::Open(workbench) = &self.state
            && workbench.draft.version() != self.saved_version
        {
            self.saved_version = workbench.draft.version();
            cx.library.save_recipe(self.path(cx), workbench.draft.recipe().clone());
        }
    }

    /// A picture that has been painted on elsewhere, or a recipe that has been typed in, is read again.
    fn look_for_changes(&mut self, cx: &mut Context) {
        if self.stamp.take().is_some_and(|old| Some(old) != folder::stamp(&cx.store, &self.path(cx))) {
            self.save(cx);
            self.state = State::Waiting;
            self.refresh(cx);
        }
    }

    fn work(&mut self, event: Event, cx: &mut Context) {
        let State::Open(workbench) = &mut self.state else { return };
        let old = workbench.draft.recipe().clone();
        match workbench.handle(event, cx) {
            Some(Request::Close) => cx.go(Navigation::Back),
            Some(Request::AddPictures) => {
                let added = self.added.clone();
                cx.open(Prompt::for_pictures(text::ADD_PICTURES, move |pictures, _| {
                    added.put(pictures);
                    Ok(Accepted::Done)
                }));
            }
            None => {}
        }
        let new = workbench.draft.recipe();
        if (&new.pictures, new.fit, new.spread) != (&old.pictures, old.fit, old.spread) {
            workbench.scaled_tiles.clear();
        }
        workbench.preview.update(&workbench.draft, cx);
        // A held key makes changes faster than a disk takes them.
        if workbench.drag.is_none() && !cx.library.is_busy() {
            self.save(cx);
        }
    }
}

impl Screen for Studio {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Refresh => self.refresh(cx),
            Event::FocusLost => self.stamp = folder::stamp(&cx.store, &self.path(cx)),
            Event::FocusGained => self.look_for_changes(cx),
            _ if event.key() == Some(Key::Escape) && !matches!(self.state, State::Open(_)) => {
                cx.go(Navigation::Back)
            }
            _ => {}
        }
        self.work(event, cx);
    }

    fn receive(&mut self, arrival: &Arrival, cx: &mut Context) -> bool {
        let takes_pictures = matches!(&self.state, State::Open(workbench) if workbench.takes_pictures());
        let Some(pictures) = arrival.pictures().filter(|_| takes_pictures) else { return false };
        self.add_pictures(pictures, cx);
        true
    }

    fn tick(&mut self, cx: &mut Context) {
        if let State::Open(workbench) = &mut self.state
            && workbench.preview.tiles.advance()
        {
            cx.ui.repaint();
        }
    }

    fn ticks_to_change(&self) -> Option<u32> {
        if let State::Open(workbench) = &self.state {
            workbench.preview.tiles.ticks_to_change()
        } else {
            None
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        self.save(cx);
        cx.library.finish_editing();
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        match &self.state {
            State::Open(workbench) => workbench.paint(canvas, cx),
            _ => Page::new(ui).paint_frame(canvas, ui.say(text::STUDIO), ui.say(look::LOADING), ui),
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        match &self.state {
            State::Open(workbench) => workbench.hints(),
            _ => Hints::from_iter([Hint::new(Key::Escape, common::BACK)]),
        }
    }
}
