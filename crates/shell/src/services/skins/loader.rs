//! Keeps the pictures that the settings name loaded, and makes the skins that screens paint with.

use std::path::PathBuf;

use super::Slot;
use super::source::{DEFAULT_ART, Loaded, Source, Wanted};
use crate::gfx::{Color, Size};
use crate::services::jobs::{Jobs, Lane, Mailbox};
use crate::skin::table::Table;
use crate::skin::{Art, Backdrop, Background, BoardPictures, BoardSkin, Motion, Swatches, Tiles, visibility};
use crate::store::collection::Collection;
use crate::store::skins::opened::Skin;
use crate::store::{Problem, Settings, Stamp, Store};
use crate::text::Phrase;
use crate::tick::TICKS_PER_SECOND;
use crate::ui::{Notices, Ui};

/// The places in `SkinLoader::slots` after those of the `Slot`s. Each overrules the ones before it.
const FOR_THIS_RUN: usize = Slot::COUNT;
const PREVIEW: usize = Slot::COUNT + 1;

/// A background is fitted again when the window has kept its size for so long.
const SETTLING_TICKS: u32 = TICKS_PER_SECOND / 5;

/// How often the player has chosen for each slot.
pub type ChoiceCounts = [u32; Slot::COUNT];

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
    Skin(&'a Skin),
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
    choice_counts: ChoiceCounts,
    /// The last warning that bricks cannot be seen, which is given only once.
    hidden_bricks: Option<Phrase>,

    /// The settings and the window's size at the last reload.
    settings: Settings,
    window: Size,
    needs_reload: bool,
    /// Until a resize counts as over.
    ticks_to_settle: Option<u32>,
}

impl SkinLoader {
    pub fn new(store: &Store, jobs: &Jobs, settings: &Settings) -> SkinLoader {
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
            choice_counts: [0; Slot::COUNT],
            hidden_bricks: None,
            settings: settings.clone(),
            window: Size::default(),
            needs_reload: true,
            ticks_to_settle: None,
        }
    }

    pub fn choose(&mut self, slot: Slot, name: String, settings: &mut Settings) {
        self.choice_counts[slot as usize] += 1;
        self.apply_choice(slot, name, settings);
    }

    pub(super) fn choice_counts(&self) -> ChoiceCounts {
        self.choice_counts
    }

    pub(super) fn has_chosen_since(&self, slot: Slot, counts: ChoiceCounts) -> bool {
        self.choice_counts[slot as usize] != counts[slot as usize]
    }

    pub(super) fn apply_choice(&mut self, slot: Slot, name: String, settings: &mut Settings) {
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
            Some(Loaded::Skin(skin)) => PreviewStatus::Skin(skin),
            Some(_) => PreviewStatus::Other,
        }
    }

    /// The file's skin in a slot, if it holds one.
    pub fn skin(&self, slot: Slot) -> Option<&Skin> {
        self.slots[slot as usize].loaded.as_ref()?.skin()
    }

    /// Lets a tick of the animations pass.
    pub fn advance(&mut self, ui: &mut Ui) {
        // Both must advance, so there is no short circuit.
        if self.tiles.advance() | self.backdrop.advance() {
            ui.repaint();
        }
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        [self.tiles.ticks_to_change(), self.backdrop.ticks_to_change()].into_iter().flatten().min()
    }

    /// Lets a tick pass, whether or not animations play.
    pub fn settle(&mut self) {
        self.needs_reload |= self.ticks_to_settle == Some(1);
        self.ticks_to_settle = self.ticks_to_settle.filter(|&ticks| ticks > 1).map(|ticks| ticks - 1);
    }

    pub fn ticks_to_settle(&self) -> Option<u32> {
        self.ticks_to_settle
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
                && source.stamp(&self.store) != state.stamp
            {
                state.source = None;
            }
        }
        self.backgrounds = None;
        self.needs_reload = true;
    }

    /// Takes in what jobs have finished, and starts loading what is now wanted.
    pub fn update(&mut self, settings: &Settings, ui: &mut Ui, notices: &mut Notices) {
        self.collect_pictures(notices);
        let window = ui.content().size();
        if self.needs_reload || self.settings != *settings || self.window != window {
            self.needs_reload = false;
            if self.settings.background_pack != settings.background_pack {
                self.backgrounds = None;
            }
            if self.settings.skin != settings.skin {
                self.for_this_run = None;
            }
            self.settings.clone_from(settings);
            if self.window != window && self.slots[Slot::Background as usize].loaded.is_some() {
                self.ticks_to_settle = Some(SETTLING_TICKS);
            }
            self.window = window;
            self.list_backgrounds(notices);
            self.reload();
            self.warn_of_hidden_bricks(notices);
            ui.repaint();
        }
    }

    /// The list of skins says this of a preview itself.
    fn warn_of_hidden_bricks(&mut self, notices: &mut Notices) {
        if self.preview.is_some() {
            return;
        }
        let has_file =
            [Slot::Skin as usize, FOR_THIS_RUN].iter().any(|&index| self.slots[index].source.is_some());
        let field = Color(self.settings.field_color.0);
        let warning = if has_file { visibility::warning(&self.tiles, &[field]) } else { None };
        if let Some(new) = warning.clone().filter(|_| warning != self.hidden_bricks) {
            notices.warn(new);
        }
        self.hidden_bricks = warning;
    }

    fn collect_pictures(&mut self, notices: &mut Notices) {
        for (index, state) in self.slots.iter_mut().enumerate() {
            let Some(outcome) = state.loading.take() else { continue };
            match outcome {
                Ok(loaded) => {
                    if let Some(note) = loaded.note() {
                        notices.warn(note.short_message());
                    }
                    state.loaded = Some(loaded);
                    state.problem = None;
                }
                Err(problem) => {
                    // The list shows what is wrong with a preview.
                    if index != PREVIEW {
                        notices.warn(problem.clone());
                    }
                    // A file that is half written leaves its picture as it was, but one that is gone does not.
                    if state.stamp.is_none() {
                        state.loaded = None;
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
        self.fill(Slot::Background as usize, self.wanted_background());
        let for_this_run = match &self.for_this_run {
            Some(path) => {
                Wanted::File(Source::Skin { path: path.clone(), layout: None, motion: self.motion() })
            }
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

    fn motion(&self) -> Motion {
        Motion::unless_reduced(self.settings.reduced_motion)
    }

    fn wanted(&self, slot: Slot, name: &str) -> Wanted {
        Wanted::named(&self.store, slot, name, self.settings.skin_layouts.get(name).copied(), self.motion())
    }

    fn list_backgrounds(&mut self, notices: &mut Notices) {
        if self.settings.background == Background::Pictures && self.backgrounds.is_none() {
            let names = Collection::backgrounds(&self.settings.background_pack).list(&self.store);
            self.backgrounds = Some(names.map_err(|problem| notices.warn(problem)).unwrap_or_default());
        }
    }

    fn wanted_background(&self) -> Wanted {
        match &self.backgrounds {
            Some(names) if self.settings.background == Background::Pictures && !names.is_empty() => {
                Wanted::File(Source::Background {
                    collection: Collection::backgrounds(&self.settings.background_pack),
                    name: names[self.stage % names.len()].clone(),
                    window: self.window,
                    motion: self.motion(),
                })
            }
            _ => Wanted::Nothing,
        }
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
        if self.follow_resize(index, &source) {
            return;
        }
        // A picture that was previewed and then chosen is not decoded again.
        if let Some(other) = self.slots.iter().find(|state| has_source(state) && is_ready(state)) {
            self.slots[index] = SlotState { loading: Mailbox::default(), ..other.clone() };
            return;
        }
        let store = self.store.clone();
        let state = &mut self.slots[index];
        state.stamp = source.stamp(&store);
        state.source = Some(source.clone());
        state.loading = self.jobs.start(Lane::Loading, move || source.load(&store));
    }

    /// Returns whether `source` is the background that is loaded, at another size. That is fitted again, now or later.
    fn follow_resize(&mut self, index: usize, source: &Source) -> bool {
        let state = &mut self.slots[index];
        let Some(window) = state.source.as_ref().and_then(|old| source.resized_from(old)) else {
            return false;
        };
        // After a problem, what is loaded is an earlier picture.
        let (Some(Loaded::Background(wallpaper)), None) = (state.loaded.clone(), &state.problem) else {
            return false;
        };
        // The end of either wait reloads, and so comes here again.
        if self.ticks_to_settle.is_none() && !state.loading.is_expecting() {
            state.source = Some(source.clone());
            state.loading =
                self.jobs.start(Lane::Loading, move || Ok(Loaded::Background(wallpaper.refitted(window))));
        }
        true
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
                (_, Loaded::Skin(skin)) if skin.is_ghost() => ghost = Some(skin.sheet),
                (Slot::Skin, Loaded::Skin(skin)) => {
                    art = Art::Sheet(skin.sheet);
                    ghost = skin.ghost.or(ghost);
                }
                (Slot::Skin, Loaded::BuiltIn(skin)) => art = Art::BuiltIn(skin),
                (Slot::Board, Loaded::Picture(picture)) => board.board = picture,
                (Slot::BlackStone, Loaded::Picture(picture)) => board.stones[0] = picture,
                (Slot::WhiteStone, Loaded::Picture(picture)) => board.stones[1] = picture,
                (Slot::Background, Loaded::Background(wallpaper)) => background = Some(wallpaper),
                _ => {}
            }
        }
        let tick = self.tiles.tick();
        self.tiles = Tiles::new(art, ghost, self.settings.tile_style);
        self.tiles.go_to(tick);
        self.board = BoardSkin::new(board);
        let fits_window = background.as_ref().is_none_or(|wallpaper| wallpaper.window == self.window);
        let fitted = background.map(|wallpaper| wallpaper.fitted);
        self.swatches.reset(fitted.clone());
        self.backdrop.set_picture(fitted, fits_window);
    }
}
