//! Keeps the pictures that the settings name loaded, and makes the skins that screens paint with.

use std::path::PathBuf;
use std::sync::Arc;

use crate::gfx::{Picture, Size};
use crate::screens::{Context, Slot};
use crate::services::jobs::{Lane, Mailbox};

use crate::skin::{Art, Backdrop, Background, BoardPictures, BoardSkin, BuiltIn, Layout, Sheet, Tiles};
use crate::store::{Folder, Problem, Settings, Stamp, Store, pictures};

/// A file, and how it is to be read.
#[derive(Clone, PartialEq)]
enum Source {
    Sheet(PathBuf, Option<Layout>),
    Square(PathBuf),
    Background(PathBuf, Size),
}

#[derive(Clone)]
enum Loaded {
    Art(Art),
    Picture(Option<Arc<Picture>>),
}

impl Source {
    fn path(&self) -> &PathBuf {
        let (Source::Sheet(path, _) | Source::Square(path) | Source::Background(path, _)) = self;
        path
    }

    fn load(&self, store: &Store) -> Result<Loaded, Problem> {
        let picture = match self {
            Source::Sheet(path, layout) => {
                return Ok(Loaded::Art(Art::Sheet(pictures::load_sheet(store, path, *layout)?.into())));
            }
            Source::Square(path) => {
                let picture = pictures::load(store, path)?.picture;
                picture.covering(Size::square(picture.size().w.min(picture.size().h).min(1280)))
            }
            Source::Background(path, size) => Backdrop::prepare(&pictures::load(store, path)?.picture, *size),
        };
        Ok(Loaded::Picture(Some(picture.into())))
    }
}

/// One picture that is wanted. What it held stays until what it wants has loaded.
#[derive(Clone, Default)]
struct SlotState {
    source: Option<(Source, Option<Stamp>)>,
    loading: Mailbox<Result<Loaded, Problem>>,
    loaded: Option<Loaded>,
    problem: Option<Problem>,
}

/// After the hanger for each slot come two that overrule them.
const FOR_THIS_RUN: usize = Slot::COUNT;
const TRIAL: usize = Slot::COUNT + 1;

pub struct SkinLoader {
    pub tiles: Tiles,
    pub board: BoardSkin,
    /// For the logo, which must stay legible.
    pub own_board: BoardSkin,
    pub backdrop: Backdrop,
    slots: [SlotState; Slot::COUNT + 2],
    /// A skin from the command line, worn until the player chooses another.
    for_this_run: Option<PathBuf>,
    /// What the player is looking at in a list, shown in place of what is chosen.
    trial: Option<(Slot, String)>,
    backgrounds: Option<Vec<String>>,
    stage: usize,
    window: Size,
    stale: bool,
}

impl SkinLoader {
    pub fn new(settings: &Settings) -> SkinLoader {
        SkinLoader {
            tiles: Tiles::new(Art::BuiltIn(BuiltIn::Bevel), None, settings.tile_style),
            board: BoardSkin::new(BoardPictures::default()),
            own_board: BoardSkin::new(BoardPictures::default()),
            backdrop: Backdrop::default(),
            slots: Default::default(),
            for_this_run: None,
            trial: None,
            backgrounds: None,
            stage: 0,
            window: Size::default(),
            stale: true,
        }
    }

    pub fn wear_for_this_run(&mut self, skin: PathBuf) {
        (self.for_this_run, self.stale) = (Some(skin), true);
    }

    pub fn try_on(&mut self, trial: Option<(Slot, String)>) {
        if self.trial != trial {
            (self.trial, self.stale) = (trial, true);
            self.slots[TRIAL] = SlotState::default();
        }
    }

    /// None while the trial loads; then its sheet if it is one, or what is wrong with it.
    pub fn trial_outcome(&self) -> Option<Result<Option<&Sheet>, &Problem>> {
        match &self.slots[TRIAL] {
            SlotState { problem: Some(problem), .. } => Some(Err(problem)),
            SlotState { loaded: Some(Loaded::Art(Art::Sheet(sheet))), .. } => Some(Ok(Some(sheet))),
            SlotState { loaded, .. } => loaded.as_ref().map(|_| Ok(None)),
        }
    }

    /// The sheet in a slot, if it holds one.
    pub fn sheet(&self, slot: Slot) -> Option<&Sheet> {
        match &self.slots[slot as usize].loaded {
            Some(Loaded::Art(Art::Sheet(sheet))) => Some(sheet),
            _ => None,
        }
    }

    /// The number of levels gained, which picks the background.
    pub fn stage(&self) -> usize {
        self.stage
    }

    pub fn set_stage(&mut self, stage: usize) {
        self.stale |= std::mem::replace(&mut self.stage, stage) != stage;
    }

    pub fn look_for_changes(&mut self, store: &Store) {
        for state in &mut self.slots {
            state.source.take_if(|(source, stamp)| store.disk.stamp(source.path()) != *stamp);
        }
        (self.backgrounds, self.stale) = (None, true);
    }

    /// Later hangers overrule earlier ones.
    fn make_skins(&mut self, settings: &Settings) {
        let (mut art, mut ghost, mut board, mut background) =
            (Art::BuiltIn(BuiltIn::Bevel), None, BoardPictures::default(), None);
        let slots = Slot::NAMED
            .into_iter()
            .chain([Slot::Background, Slot::Skin])
            .chain(self.trial.as_ref().map(|trial| trial.0));
        for (slot, state) in slots.zip(&self.slots) {
            match (slot, state.loaded.clone()) {
                (_, Some(Loaded::Art(Art::Sheet(sheet)))) if sheet.layout.is_ghost() => ghost = Some(sheet),
                (Slot::Skin, Some(Loaded::Art(loaded))) => art = loaded,
                (Slot::Board, Some(Loaded::Picture(picture))) => board.board = picture,
                (Slot::BlackStone, Some(Loaded::Picture(picture))) => board.stones[0] = picture,
                (Slot::WhiteStone, Some(Loaded::Picture(picture))) => board.stones[1] = picture,
                (Slot::Background, Some(Loaded::Picture(picture))) => background = picture,
                _ => {}
            }
        }
        (self.tiles, self.board) = (Tiles::new(art, ghost, settings.tile_style), BoardSkin::new(board));
        self.backdrop.set_picture(background);
    }
}

impl Context {
    pub fn wear(&mut self, slot: Slot, name: String) {
        if slot == Slot::Skin {
            self.skins.for_this_run = None;
        }
        slot.choose(&mut self.settings, name);
        (self.skins.backgrounds, self.skins.stale) = (None, true);
    }

    /// Takes in pictures that have loaded, and sends for those that are now wanted.
    pub fn dress(&mut self, settings_changed: bool) {
        let window = self.ui.content().size();
        let resized = std::mem::replace(&mut self.skins.window, window) != window;
        let mut changed = std::mem::take(&mut self.skins.stale) || settings_changed || resized;
        for (index, state) in self.skins.slots.iter_mut().enumerate() {
            let Some(outcome) = state.loading.take() else { continue };
            state.problem = outcome.map(|loaded| state.loaded = Some(loaded)).err();
            state
                .problem
                .clone()
                .filter(|_| index != TRIAL)
                .into_iter()
                .for_each(|problem| self.notices.warn(problem));
            changed = true;
        }
        if !changed {
            return;
        }
        for slot in Slot::NAMED {
            self.hang(slot as usize, self.wanted(slot, slot.chosen(&self.settings)));
        }
        let background = self.background_source();
        self.hang(Slot::Background as usize, background.ok_or(None));
        self.hang(
            FOR_THIS_RUN,
            self.skins.for_this_run.clone().map(|path| Source::Sheet(path, None)).ok_or(None),
        );
        self.hang(
            TRIAL,
            self.skins.trial.as_ref().map_or(Err(None), |(slot, name)| self.wanted(*slot, name)),
        );
        self.skins.make_skins(&self.settings);
        self.ui.repaint();
    }

    /// The file that a name means, or else what stands in for one.
    fn wanted(&self, slot: Slot, name: &str) -> Result<Source, Option<Loaded>> {
        let path = self.store.folder(slot.folder()).join(name);
        match (slot, BuiltIn::named(name)) {
            _ if name.is_empty() => Err(Some(Loaded::Picture(None))),
            (Slot::Skin, Some(skin)) => Err(Some(Loaded::Art(Art::BuiltIn(skin)))),
            (Slot::Skin | Slot::Ghost, _) => {
                Ok(Source::Sheet(path, self.settings.skin_layouts.get(name).copied()))
            }
            _ => Ok(Source::Square(path)),
        }
    }

    fn background_source(&mut self) -> Option<Source> {
        if self.settings.background != Background::Pictures {
            return None;
        }
        let names =
            self.skins.backgrounds.get_or_insert_with(|| pictures::list(&self.store, Folder::Backgrounds));
        let name = &names[self.skins.stage.checked_rem(names.len())?];
        Some(Source::Background(self.store.folder(Folder::Backgrounds).join(name), self.skins.window))
    }

    fn hang(&mut self, index: usize, wanted: Result<Source, Option<Loaded>>) {
        let slots = &mut self.skins.slots;
        let source = match wanted {
            Ok(source) => source,
            Err(loaded) => return slots[index] = SlotState { loaded, ..SlotState::default() },
        };
        let holds_it = |state: &SlotState| state.source.as_ref().is_some_and(|(held, _)| *held == source);
        let is_ready = |state: &SlotState| state.problem.is_none() && !state.loading.is_expecting();
        if holds_it(&slots[index]) {
            return;
        }
        if let Some(twin) = slots.iter().find(|state| holds_it(state) && is_ready(state)) {
            slots[index] = SlotState { loading: Mailbox::default(), ..twin.clone() };
        } else {
            let store = self.store.clone();
            slots[index].source = Some((source.clone(), store.disk.stamp(source.path())));
            slots[index].loading = self.jobs.start(Lane::Loading, move || source.load(&store));
        }
    }
}
