//! The player's choices, and the commented TOML file that holds them.
//!
//! To add a setting, give it a field and a default here, a line in `entries.rs`, and a row in its menu.

mod by_key;
mod entries;
mod file;
mod loading;
mod saving;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub use by_key::{Difference, differences, set_value, value};
pub use entries::names;
pub use loading::{LoadedSettings, load, read};
pub use saving::save;

use super::blocks::brick_sets::{self, BrickSet};
use super::blocks::own_rules;
use super::{Folder, Store};
use crate::blocks::rule_file::EXAMPLES;
use crate::blocks::{
    ConsoleOptions, GarbageSource, Goal, Handling, Mode, ModeKind, Rgb, Rules, Ruleset, Setup,
};
use crate::gfx::Size;
use crate::gomoku::{Contest, Game, OpeningRule, Rule, Seat, Terms};
use crate::input::{Keymap, Padmap};
use crate::player::Player;
use crate::skin::{Background, BuiltIn, Layout, Palette, TileStyle};
use crate::text::Language;
use crate::tick::TICKS_PER_SECOND;
use crate::ui::{Theme, colors, scale};

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// None follows the system.
    pub language: Option<Language>,
    pub window: Size,
    pub theme: Theme,
    /// A file in `themes/` that is used in place of `theme`, or empty.
    pub own_theme: String,
    /// In percent, or `scale::AUTOMATIC`.
    pub interface_size: u32,
    pub reduced_motion: bool,
    /// Blocks shows figures of pace and finesse.
    pub expert_figures: bool,
    /// Starting again in Practice deals anew the bricks that were not typed.
    pub fresh_bags: bool,
    pub sound: SoundSettings,

    pub rules: Rules,
    /// An example or a file in `rules/`, and whether it is played in place of `rules`.
    pub own_rules: String,
    pub use_own_rules: bool,
    /// The starting level under each built-in rule set, and under any of the player's own.
    levels: BTreeMap<Rules, u32>,
    own_level: u32,
    pub console: ConsoleOptions,
    pub mode: ModeKind,
    /// The lines to clear, in each mode that has such a goal.
    goals: BTreeMap<ModeKind, u32>,
    pub trainer: bool,
    pub columns: u32,
    pub rows: u32,
    /// A built-in brick set or a file in `bricks/`.
    pub bricks: String,
    pub handling: Handling,
    pub versus: VersusSettings,

    /// A built-in skin or a file in `skins/`.
    pub skin: String,
    /// A file in `skins/`, or empty.
    pub ghost_skin: String,
    /// Layouts that the player chose over the detected ones, by file name.
    pub skin_layouts: BTreeMap<String, Layout>,
    pub tile_style: TileStyle,
    pub ghost: bool,
    pub grid: bool,
    /// In pixels; 0 fits the window.
    pub cell_size: u32,
    pub field_color: Rgb,
    pub grid_color: Rgb,
    pub background: Background,

    pub gomoku: GomokuSettings,
    pub coordinates: bool,
    pub move_numbers: bool,
    pub mark_threats: bool,
    /// How many moves the study board analyses.
    pub analysis_lines: u32,
    /// Files in `gomoku/`, or empty.
    pub board: String,
    pub black_stone: String,
    pub white_stone: String,

    /// Files in `packs/` that take the place of the player's own folders, or empty.
    pub background_pack: String,
    pub music_pack: String,
    pub effects_pack: String,
    /// The player's name in the packs that they make.
    pub author: String,

    pub keys: Keymap,
    pub pad: Padmap,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoundSettings {
    pub music_volume: u32,
    pub effects_volume: u32,
    pub muted: bool,
    pub own_music: bool,
    pub shuffle: bool,
    pub own_effects: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VersusSettings {
    pub opponent: Player,
    /// The rounds that win the match.
    pub rounds: u32,
    /// For each side, the rows of garbage that it starts with.
    pub handicaps: [u32; 2],
    /// The second player's.
    pub handling: Handling,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GomokuSettings {
    pub opponent: Player,
    pub computer_first: bool,
    pub rule: Rule,
    pub size: u32,
    pub opening: OpeningRule,
    /// For each person; 0 is no clock.
    pub minutes: u32,
    /// Added to a clock after each turn.
    pub increment_seconds: u32,
}

impl GomokuSettings {
    /// A new game under these settings.
    pub fn contest(self) -> Contest {
        let seat = if self.computer_first { Seat::First } else { Seat::Second };
        let terms = Terms {
            opening: self.opening,
            time: self.minutes * 60 * TICKS_PER_SECOND,
            increment: if self.minutes > 0 { self.increment_seconds * TICKS_PER_SECOND } else { 0 },
            ..Terms::against(self.opponent, seat)
        };
        Contest::new(Game::new(self.rule, self.size as i32), terms)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            window: Size::new(800, 600),
            theme: Theme::NIGHT,
            own_theme: String::new(),
            interface_size: scale::AUTOMATIC,
            reduced_motion: false,
            expert_figures: false,
            fresh_bags: false,
            sound: SoundSettings {
                music_volume: 6,
                effects_volume: 7,
                muted: false,
                own_music: false,
                shuffle: true,
                own_effects: false,
            },
            rules: Rules::Modern,
            levels: Rules::ALL.into_iter().map(|rules| (rules, *rules.start_levels().start())).collect(),
            own_rules: EXAMPLES[0].0.into(),
            use_own_rules: false,
            own_level: 0,
            console: ConsoleOptions { rubble_height: 2, ..ConsoleOptions::default() },
            mode: ModeKind::Marathon,
            goals: default_goals(),
            trainer: false,
            columns: 15,
            rows: 25,
            bricks: brick_sets::STANDARD.into(),
            handling: Handling::default(),
            versus: VersusSettings {
                opponent: Player::Computer { level: 1 },
                rounds: 2,
                handicaps: [0; 2],
                handling: Handling::default(),
            },
            skin: BuiltIn::Bevel.id().into(),
            ghost_skin: String::new(),
            skin_layouts: BTreeMap::new(),
            tile_style: TileStyle { palette: Palette::Standard, patterns: false, tint: true },
            ghost: true,
            grid: true,
            cell_size: 0,
            field_color: Rgb(colors::WELL.0),
            grid_color: Rgb(colors::GRID.0),
            background: Background::Scenes,
            gomoku: GomokuSettings {
                opponent: Player::Computer { level: 2 },
                computer_first: false,
                rule: Rule::Freestyle,
                size: 15,
                opening: OpeningRule::Free,
                minutes: 0,
                increment_seconds: 0,
            },
            coordinates: true,
            move_numbers: false,
            mark_threats: false,
            analysis_lines: 3,
            board: String::new(),
            black_stone: String::new(),
            white_stone: String::new(),
            background_pack: String::new(),
            music_pack: String::new(),
            effects_pack: String::new(),
            author: String::new(),
            keys: Keymap::default(),
            pad: Padmap::default(),
        }
    }
}

fn default_goals() -> BTreeMap<ModeKind, u32> {
    let mut goals = BTreeMap::new();
    for kind in ModeKind::ALL {
        if let Goal::Lines { default, .. } = kind.spec().goal {
            goals.insert(kind, default);
        }
    }
    goals
}

impl Settings {
    pub const ANALYSIS_LINES: RangeInclusive<u32> = 1..=10;
    pub const CELL_SIZES: RangeInclusive<u32> = 0..=200;

    pub fn choose_rules(&mut self, rules: Rules) {
        self.rules = rules;
        self.use_own_rules = false;
    }

    pub fn choose_own_rules(&mut self, name: String) {
        self.own_rules = name;
        self.use_own_rules = true;
    }

    pub fn level(&self, rules: &Ruleset) -> u32 {
        let level = rules.id().built_in().map_or(self.own_level, |rules| self.levels[&rules]);
        // All own rules share one setting, which may come from others that start elsewhere.
        rules.offered_levels().take_while(|&offered| offered <= level).last().unwrap_or(rules.first_level)
    }

    /// None stands for own rules.
    pub fn set_level(&mut self, rules: Option<Rules>, level: u32) {
        match rules {
            Some(rules) => drop(self.levels.insert(rules, level)),
            None => self.own_level = level,
        }
    }

    /// Side 0 is the first player.
    pub fn handling(&self, side: usize) -> Handling {
        if side == 0 { self.handling } else { self.versus.handling }
    }

    pub fn handling_mut(&mut self, side: usize) -> &mut Handling {
        if side == 0 { &mut self.handling } else { &mut self.versus.handling }
    }

    pub fn set_goal(&mut self, kind: ModeKind, lines: u32) {
        self.goals.insert(kind, lines);
    }

    /// A mode with the goal that the player has set for it, if these rules allow one.
    pub fn mode(&self, rules: &Ruleset, kind: ModeKind) -> Mode {
        let has_goal = !rules.line_goals(kind.spec()).is_empty();
        Mode { kind, lines: if has_goal { self.goals[&kind] } else { 0 } }
    }

    /// Each setting that names a file, with the folder that it is in.
    pub fn file_names(&mut self) -> [(&mut String, Folder); 11] {
        [
            (&mut self.bricks, Folder::Bricks),
            (&mut self.own_rules, Folder::Rules),
            (&mut self.skin, Folder::Skins),
            (&mut self.ghost_skin, Folder::Skins),
            (&mut self.board, Folder::Gomoku),
            (&mut self.black_stone, Folder::Gomoku),
            (&mut self.white_stone, Folder::Gomoku),
            (&mut self.own_theme, Folder::Themes),
            (&mut self.background_pack, Folder::Packs),
            (&mut self.music_pack, Folder::Packs),
            (&mut self.effects_pack, Folder::Packs),
        ]
    }

    /// Follows a file to its new name. With none it is gone, and what named it goes back to the default.
    pub fn follow_file(&mut self, folder: Folder, old: &str, new: Option<&str>) {
        let mut defaults = Settings::default();
        for ((name, its_folder), (default, _)) in self.file_names().into_iter().zip(defaults.file_names()) {
            if its_folder == folder && name == old {
                *name = new.unwrap_or(default).to_owned();
            }
        }
        if folder == Folder::Skins
            && let Some(layout) = self.skin_layouts.remove(old)
            && let Some(new) = new
        {
            self.skin_layouts.insert(new.to_owned(), layout);
        }
    }

    pub fn forget_pack(&mut self, pack: &str) {
        self.follow_file(Folder::Packs, pack, None);
    }

    pub fn forget_missing_files(&mut self, store: &Store) {
        for (name, folder) in self.clone().file_names() {
            let is_built_in = name.is_empty()
                || BuiltIn::named(name).is_some()
                || brick_sets::is_built_in(name)
                || own_rules::example(name).is_some();
            if !is_built_in && !store.exists(&store.folder(folder).join(&*name)) {
                self.follow_file(folder, name, None);
            }
        }
    }

    /// With no set given, or the standard one, the rules deal their own tetrominoes.
    pub fn blocks_setup(&self, rules: &Arc<Ruleset>, mode: Mode, set: Option<&BrickSet>, seed: u64) -> Setup {
        let mut setup =
            Setup { mode, handling: self.handling, trainer: self.trainer, ..Setup::under(rules, seed) };
        if rules.level_is_chosen(mode.spec()) {
            setup.level = self.level(rules);
        }
        if rules.resizable {
            setup.columns = self.columns as i32;
            setup.rows = self.rows as i32;
        }
        if let Some(set) = set
            && set.name != brick_sets::STANDARD
        {
            setup.deal_from(set.bricks.clone(), set.name.clone());
        }
        // Only those that the game's menu shows.
        setup.console = ConsoleOptions {
            is_uncapped: self.console.is_uncapped && setup.may_be_uncapped(),
            has_head_start: self.console.has_head_start && setup.may_have_head_start(),
            rubble_height: if mode.spec().garbage == GarbageSource::Rubble {
                self.console.rubble_height
            } else {
                0
            },
        };
        setup
    }
}
