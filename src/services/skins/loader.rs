//! Keeps the pictures that the settings name loaded, and makes the skins that screens paint with.

use std::path::PathBuf;

use super::Slot;
use super::import::{Import, Imports};
use super::source::{DEFAULT_ART, Loaded, Source, Wanted};
use crate::gfx::Size;
use crate::services::jobs::{Jobs, Lane, Mailbox};
use crate::services::writes::{Writer, Writes};
use crate::skin::table::Table;
use crate::skin::{Art, Backdrop, Background, BoardPictures, BoardSkin, Sheet, Swatches, Tiles, image_file};
use crate::store::{Folder, Problem, Settings, Stamp, Store, file_name, pictures};
use crate::text::look as text;
use crate::ui::{Notices, Ui};

/// The places in `SkinLoader::slots` after those of the `Slot`s. Each overrules the ones before it.
const FOR_THIS_RUN: usize = Slot::COUNT;
const PREVIEW: usize = Slot::COUNT + 1;

/// One slot's picture. The old one stays until the new one has loaded.
#[derive(Clone, Default)]
struct SlotState {
    source: Option<Source>,
    /// Of the source's file, when it was read.
    stamp: Option<Stamp>,
    loading: Mailbox<Result<Loaded, Problem>>,
    loaded: Option<Loaded>,
    problem: Option<Problem>,
}

/// What the player is looking at in a list, shown in place of what is chosen.
#[derive(PartialEq)]
struct Preview {
    slot: Slot,
    name: String,
}

pub enum PreviewStatus<'a> {
    Loading,
    Failed(&'a Problem),
    Sheet(&'a Sheet),
    /// A built-in skin, a board or a stone.
    Other,
}

pub struct SkinLoader {
    pub tiles: Tiles,
    pub board: BoardSkin,
    /// The built-in board and stones, for the logo, which must stay legible.
    pub own_board: BoardSkin,
    pub backdrop: Backdrop,
    pub swatches: Swatches,
    pub table: Table,

    store: Store,
    jobs: Jobs,
    slots: [SlotState; PREVIEW + 1],
    /// A skin from the command line, used until the player chooses another.
    for_this_run: Option<PathBuf>,
    preview: Option<Preview>,
    /// The files in the folder of backgrounds; none until they are next listed.
    backgrounds: Option<Vec<String>>,
    stage: usize,
    imports: Imports,
    templates: Writes<PathBuf>,
    /// Cleared if the player chooses a skin while the template is being written.
    wants_template: bool,

    /// The settings and the window's size at the last reload.
    settings: Settings,
    window: Size,
    needs_reload: bool,
}

impl SkinLoader {
    pub fn new(store: &Store, jobs: &Jobs, writer: &Writer, settings: &Settings) -> SkinLoader {
        SkinLoader {
            tiles: Tiles::new(DEFAULT_ART, None, settings.tile_style),
            board: BoardSkin::new(BoardPictures::default()),
            own_board: BoardSkin::new(BoardPictures::default()),
            backdrop: Backdrop::default(),
            swatches: Swatches::default(),
            table: Table::default(),
            store: store.clone(),
            jobs: jobs.clone(),
            slots: Default::default(),
            for_this_run: None,
            preview: None,
            backgrounds: None,
            stage: 0,
            imports: Imports::new(writer),
            templates: writer.writes(),
            wants_template: false,
            settings: settings.clone(),
            window: Size::default(),
            needs_reload: true,
        }
    }

    pub fn choose(&mut self, slot: Slot, name: String, settings: &mut Settings) {
        self.imports.note_choice(slot);
        if slot == Slot::Skin {
            self.wants_template = false;
        }
        self.apply_choice(slot, name, settings);
    }

    fn apply_choice(&mut self, slot: Slot, name: String, settings: &mut Settings) {
        if slot == Slot::Skin {
            self.for_this_run = None;
        }
        slot.choose(settings, name);
        self.backgrounds = None;
        self.needs_reload = true;
    }

    pub fn use_for_this_run(&mut self, skin: PathBuf) {
        self.for_this_run = Some(skin);
        self.needs_reload = true;
    }

    /// Copies a picture into the slot's folder and chooses it, if it can be read.
    pub fn import(&mut self, slot: Slot, path: PathBuf, notices: &mut Notices) {
        notices.inform(text::LOADING);
        self.imports.start(&self.store, slot, path);
    }

    /// The template is then chosen, so that painting on it shows as soon as the window is back in focus.
    pub fn save_template(&mut self) {
        self.wants_template = true;
        let store = self.store.clone();
        let template = self.tiles.template();
        self.templates.start(move || {
            let path = store.free_path(&store.folder(Folder::Skins).join("template.png"));
            store.write(&path, image_file::encode_png(&template))?;
            Ok(path)
        });
    }

    pub fn show_preview(&mut self, slot: Slot, name: String) {
        self.set_preview(Some(Preview { slot, name }));
    }

    pub fn end_preview(&mut self) {
        self.set_preview(None);
    }

    fn set_preview(&mut self, preview: Option<Preview>) {
        if self.preview != preview {
            self.preview = preview;
            self.slots[PREVIEW] = SlotState::default();
            self.needs_reload = true;
        }
    }

    pub fn preview_status(&self) -> PreviewStatus<'_> {
        let state = &self.slots[PREVIEW];
        if let Some(problem) = &state.problem {
            return PreviewStatus::Failed(problem);
        }
        match &state.loaded {
            None => PreviewStatus::Loading,
            Some(Loaded::Art(Art::Sheet(sheet))) => PreviewStatus::Sheet(sheet),
            Some(_) => PreviewStatus::Other,
        }
    }

    /// The sheet in a slot, if it holds one.
    pub fn sheet(&self, slot: Slot) -> Option<&Sheet> {
        self.slots[slot as usize].loaded.as_ref()?.sheet()
    }

    /// The number of levels gained, which picks the background.
    pub fn stage(&self) -> usize {
        self.stage
    }

    pub fn set_stage(&mut self, stage: usize) {
        if self.stage != stage {
            self.stage = stage;
            self.needs_reload = true;
        }
    }

    /// Forgets the files that another program has changed, so that they are read again.
    pub fn look_for_changes(&mut self) {
        for state in &mut self.slots {
            if let Some(source) = &state.source
                && self.store.disk.stamp(source.path()) != state.stamp
            {
                state.source = None;
            }
        }
        self.backgrounds = None;
        self.needs_reload = true;
    }

    /// Takes in what jobs have finished, and starts loading what is now wanted.
    pub fn update(&mut self, settings: &mut Settings, ui: &mut Ui, notices: &mut Notices) {
        self.collect_new_files(settings, notices);
        self.collect_pictures(notices);
        let window = ui.content().size();
        if self.needs_reload || self.settings != *settings || self.window != window {
            self.needs_reload = false;
            self.settings.clone_from(settings);
            self.window = window;
            self.reload();
            ui.repaint();
        }
    }

    fn collect_new_files(&mut self, settings: &mut Settings, notices: &mut Notices) {
        for import in self.imports.collect() {
            match import {
                Import::Done(slot, name) => {
                    notices.inform(text::IMPORTED.of(&name));
                    self.apply_choice(slot, name, settings);
                }
                Import::NotCopied(path, problem) => {
                    self.use_for_this_run(path);
                    notices.warn(problem);
                }
            }
        }
        for path in self.templates.collect() {
            notices.inform(text::TEMPLATE_SAVED.of(path.display()));
            if self.wants_template {
                self.apply_choice(Slot::Skin, file_name(&path), settings);
            }
        }
    }

    fn collect_pictures(&mut self, notices: &mut Notices) {
        for (index, state) in self.slots.iter_mut().enumerate() {
            let Some(outcome) = state.loading.take() else { continue };
            match outcome {
                Ok(loaded) => {
                    state.loaded = Some(loaded);
                    state.problem = None;
                }
                Err(problem) => {
                    // The list shows what is wrong with a preview.
                    if index != PREVIEW {
                        notices.warn(problem.clone());
                    }
                    state.problem = Some(problem);
                }
            }
            self.needs_reload = true;
        }
    }

    fn reload(&mut self) {
        for slot in Slot::NAMED {
            self.fill(slot as usize, self.wanted(slot, slot.chosen(&self.settings)));
        }
        let background = self.wanted_background();
        self.fill(Slot::Background as usize, background);
        let for_this_run = match &self.for_this_run {
            Some(path) => Wanted::File(Source::Sheet(path.clone(), None)),
            None => Wanted::Nothing,
        };
        self.fill(FOR_THIS_RUN, for_this_run);
        let preview = match &self.preview {
            Some(Preview { slot, name }) => self.wanted(*slot, name),
            None => Wanted::Nothing,
        };
        self.fill(PREVIEW, preview);
        self.make_skins();
    }

    fn wanted(&self, slot: Slot, name: &str) -> Wanted {
        Wanted::named(&self.store, slot, name, self.settings.skin_layouts.get(name).copied())
    }

    fn wanted_background(&mut self) -> Wanted {
        if self.settings.background != Background::Pictures {
            return Wanted::Nothing;
        }
        let names = self.backgrounds.get_or_insert_with(|| pictures::list(&self.store, Folder::Backgrounds));
        if names.is_empty() {
            return Wanted::Nothing;
        }
        let path = self.store.folder(Folder::Backgrounds).join(&names[self.stage % names.len()]);
        Wanted::File(Source::Background(path, self.window))
    }

    fn fill(&mut self, index: usize, wanted: Wanted) {
        match wanted {
            Wanted::Nothing => self.slots[index] = SlotState::default(),
            Wanted::BuiltIn(loaded) => {
                self.slots[index] = SlotState { loaded: Some(loaded), ..SlotState::default() };
            }
            Wanted::File(source) => self.fill_from_file(index, source),
        }
    }

    fn fill_from_file(&mut self, index: usize, source: Source) {
        let has_source = |state: &SlotState| state.source.as_ref() == Some(&source);
        let is_ready = |state: &SlotState| state.problem.is_none() && !state.loading.is_expecting();
        if has_source(&self.slots[index]) {
            return;
        }
        // A picture that was previewed and then chosen is not decoded again.
        if let Some(other) = self.slots.iter().find(|state| has_source(state) && is_ready(state)) {
            self.slots[index] = SlotState { loading: Mailbox::default(), ..other.clone() };
            return;
        }
        let store = self.store.clone();
        let state = &mut self.slots[index];
        state.stamp = store.disk.stamp(source.path());
        state.source = Some(source.clone());
        state.loading = self.jobs.start(Lane::Loading, move || source.load(&store));
    }

    /// The part of the look that a place in `slots` fills.
    fn slot_at(&self, index: usize) -> Option<Slot> {
        match index {
            FOR_THIS_RUN => Some(Slot::Skin),
            PREVIEW => self.preview.as_ref().map(|preview| preview.slot),
            _ => Some(Slot::ALL[index]),
        }
    }

    fn make_skins(&mut self) {
        let mut art = DEFAULT_ART;
        let mut ghost = None;
        let mut board = BoardPictures::default();
        let mut background = None;
        for (index, state) in self.slots.iter().enumerate() {
            let (Some(slot), Some(loaded)) = (self.slot_at(index), state.loaded.clone()) else { continue };
            match (slot, loaded) {
                (_, Loaded::Art(Art::Sheet(sheet))) if sheet.layout.is_ghost() => ghost = Some(sheet),
                (Slot::Skin, Loaded::Art(loaded)) => art = loaded,
                (Slot::Board, Loaded::Picture(picture)) => board.board = picture,
                (Slot::BlackStone, Loaded::Picture(picture)) => board.stones[0] = picture,
                (Slot::WhiteStone, Loaded::Picture(picture)) => board.stones[1] = picture,
                (Slot::Background, Loaded::Picture(picture)) => background = picture,
                _ => {}
            }
        }
        self.tiles = Tiles::new(art, ghost, self.settings.tile_style);
        self.board = BoardSkin::new(board);
        self.swatches.reset(background.clone());
        self.backdrop.set_picture(background);
    }
}
