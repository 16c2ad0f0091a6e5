//! Each setting's place in the file, its comment and the values that it takes.
//!
//! A setting is one line in the function of its section:
//!
//! ```text
//! entry("grid", &mut settings.grid).comment("lines between the cells"),
//! entry("rows", Number::new(&mut settings.rows, Setup::ROWS)),
//! entry("rule", Choice::new(&mut gomoku.rule, &Rule::ALL, Rule::id)),
//! ```
//!
//! Loading, saving and the messages about wrong values follow from that line. `typed/values.rs` has the types.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::Settings;
use crate::blocks::MatchTerms;
use crate::blocks::bot::Skill;
use crate::blocks::{Buffering, ConsoleOptions, Handling, ModeKind, Rules, Setup};
use crate::gomoku::engine::Level;
use crate::gomoku::{Board, OpeningRule, Rule};
use crate::input::PadButton;
use crate::skin::{Background, Palette};
use crate::sound::SoundRequest;
use crate::store::typed::values::{Choice, Number, Opponent, Setting, Text};
use crate::text::Language;
use crate::ui::Theme;

const OWN_LEVELS: RangeInclusive<u32> = 0..=900;
const BOARD_SIZES: RangeInclusive<u32> = 15..=Board::MAX_SIZE as u32;
const INTERFACE_SIZES: RangeInclusive<u32> = 100..=400;
const CLOCK_MINUTES: RangeInclusive<u32> = 0..=180;
const INCREMENT_SECONDS: RangeInclusive<u32> = 0..=180;

/// A `[heading]` of the file.
pub struct Section {
    pub name: &'static str,
    pub entries: fn(&mut Settings) -> Vec<Entry<'_>>,
}

/// In the order of a new file.
pub const SECTIONS: [Section; 10] = [
    Section { name: "general", entries: general },
    Section { name: "sound", entries: sound },
    Section { name: "blocks", entries: blocks },
    Section { name: "handling", entries: handling },
    Section { name: "versus", entries: versus },
    Section { name: "look", entries: look },
    Section { name: "gomoku", entries: gomoku },
    Section { name: "packs", entries: packs },
    Section { name: "keys", entries: keys },
    Section { name: "gamepad", entries: gamepad },
];

/// The key of every setting.
pub fn names() -> Vec<String> {
    let mut names = Vec::new();
    for section in SECTIONS {
        names.extend((section.entries)(&mut Settings::default()).into_iter().map(|entry| entry.key));
    }
    names
}

/// A `key = value  # comment` line of the file.
pub struct Entry<'a> {
    /// Unique in the whole file, so that a setting typed under the wrong heading still works.
    pub key: String,
    pub setting: Box<dyn Setting + 'a>,
    /// Empty if there is none.
    pub comment: String,
}

impl Entry<'_> {
    fn comment(self, comment: impl Into<String>) -> Self {
        Entry { comment: comment.into(), ..self }
    }
}

fn entry<'a>(key: impl Into<String>, setting: impl Setting + 'a) -> Entry<'a> {
    Entry { key: key.into(), setting: Box::new(setting), comment: String::new() }
}

fn general(settings: &mut Settings) -> Vec<Entry<'_>> {
    let languages = [None, Some(Language::English), Some(Language::Chinese)];
    let language_id = |language: Option<Language>| language.map_or("system", Language::id);
    vec![
        entry("language", Choice::new(&mut settings.language, &languages, language_id))
            .comment("system, en or zh"),
        entry("window", &mut settings.window).comment("width x height; the game remembers it"),
        entry("theme", Choice::new(&mut settings.theme, &Theme::ALL, |theme| theme.id))
            .comment(one_of(&Theme::ALL.map(|theme| theme.id))),
        entry("own_theme", &mut settings.own_theme).comment("a file in themes/ to use instead, or empty"),
        entry("interface_size", Number::new(&mut settings.interface_size, INTERFACE_SIZES).or_zero())
            .comment("in percent, 100 to 400; 0 follows the window and the display"),
        entry("reduced_motion", &mut settings.reduced_motion)
            .comment("true turns off flashes, trails and sweeps"),
        entry("expert_figures", &mut settings.expert_figures)
            .comment("true shows pieces a second, keys a piece, faults and attack a minute in blocks"),
        entry("fresh_bags", &mut settings.fresh_bags)
            .comment("true deals new bags when Practice starts again"),
    ]
}

fn sound(settings: &mut Settings) -> Vec<Entry<'_>> {
    let sound = &mut settings.sound;
    let volume = |field| Number::new(field, 0..=SoundRequest::MAX_VOLUME);
    vec![
        entry("music_volume", volume(&mut sound.music_volume)).comment("0 to 10"),
        entry("effects_volume", volume(&mut sound.effects_volume)),
        entry("muted", &mut sound.muted),
        entry("own_music", &mut sound.own_music)
            .comment("play the files in music/ in place of the built-in tunes"),
        entry("shuffle", &mut sound.shuffle),
        entry("own_effects", &mut sound.own_effects)
            .comment("play the files in sounds/ in place of the built-in effects"),
    ]
}

fn blocks(settings: &mut Settings) -> Vec<Entry<'_>> {
    let rules = Choice::new(&mut settings.rules, &Rules::ALL, Rules::id);
    let mut entries = vec![entry("rules", rules).comment(one_of(&Rules::ALL.map(Rules::id)))];
    entries.extend([
        entry("use_own_rules", &mut settings.use_own_rules).comment("true plays those below instead"),
        entry("own_rules", &mut settings.own_rules)
            .comment("league, narrow, invisible, comfort, or a file in rules/"),
    ]);
    entries.extend(starting_levels(&mut settings.levels));
    entries.push(
        entry("own_level", Number::new(&mut settings.own_level, OWN_LEVELS)).comment("as far as they allow"),
    );

    let mode = Choice::new(&mut settings.mode, &ModeKind::ALL, ModeKind::id);
    entries.push(entry("mode", mode).comment(one_of(&ModeKind::ALL.map(ModeKind::id))));
    for (&kind, lines) in &mut settings.goals {
        entries.push(line_goal(kind, lines));
    }

    let console = &mut settings.console;
    entries.extend([
        entry("uncapped_score", &mut console.is_uncapped).comment("Retro's score may pass 999,999"),
        entry("head_start", &mut console.has_head_start)
            .comment("a Retro marathon starts ten lines before its level changes"),
        entry("rubble_height", Number::new(&mut console.rubble_height, ConsoleOptions::RUBBLE_HEIGHTS))
            .comment("0 to 5"),
        entry("trainer", &mut settings.trainer)
            .comment("a brick placed with too many presses is played again"),
        entry("columns", Number::new(&mut settings.columns, Setup::COLUMNS))
            .comment("of the Workshop field, 5 to 40"),
        entry("rows", Number::new(&mut settings.rows, Setup::ROWS)).comment("10 to 50"),
        entry("bricks", &mut settings.bricks)
            .comment("tetrominoes, pentominoes, easy, wild, or a file in bricks/"),
    ]);
    entries
}

/// One for each rule set, such as `retro_level`.
fn starting_levels(levels: &mut BTreeMap<Rules, u32>) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    for (rules, level) in levels {
        let range = rules.start_levels();
        let comment = format!("{} to {}", range.start(), range.end());
        entries.push(entry(format!("{}_level", rules.id()), Number::new(level, range)).comment(comment));
    }
    entries[0].comment.insert_str(0, "the starting level, ");
    entries
}

/// Such as `sprint_lines`.
fn line_goal(kind: ModeKind, lines: &mut u32) -> Entry<'_> {
    let goal = kind.spec().goal;
    let comment = if goal.can_be_endless() { "under the Modern rules; 0 is endless" } else { "" };
    entry(format!("{}_lines", kind.id()), Number::new(lines, goal.line_range())).comment(comment)
}

/// Such as "a, b or c".
fn one_of(names: &[&str]) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

fn handling(settings: &mut Settings) -> Vec<Entry<'_>> {
    handling_entries(&mut settings.handling)
}

/// The second player has the same entries under `[versus]`, with a prefix.
fn handling_entries(handling: &mut Handling) -> Vec<Entry<'_>> {
    let milliseconds = |field| Number::new(field, Handling::MILLISECONDS);
    vec![
        entry("das_ms", milliseconds(&mut handling.das_ms))
            .comment("the delay before a held direction repeats; each time is 0 to 500"),
        entry("arr_ms", milliseconds(&mut handling.arr_ms)).comment("the time between repeats; 0 is instant"),
        entry("soft_drop_factor", Number::new(&mut handling.soft_drop_factor, Handling::FACTORS))
            .comment("1 to 40 times gravity; 0 is instant"),
        entry("das_cut_ms", milliseconds(&mut handling.das_cut_ms))
            .comment("a held direction rests after a drop, a turn or a hold"),
        entry("recharge", &mut handling.recharge)
            .comment("of two held directions, the one that remains waits afresh"),
        entry("buffering", Choice::new(&mut handling.buffering, &Buffering::ALL, Buffering::id))
            .comment("early turns and holds: off, taps or held"),
        entry("drop_guard_ms", milliseconds(&mut handling.drop_guard_ms))
            .comment("a drop is ignored after any lock"),
        entry("late_drop_guard_ms", milliseconds(&mut handling.late_drop_guard_ms))
            .comment("and after a brick locks by itself"),
        entry("soft_drop_guard_ms", milliseconds(&mut handling.soft_drop_guard_ms))
            .comment("a held soft drop spares a new brick"),
        entry("drop_locks", &mut handling.drop_locks)
            .comment("false lets a dropped brick slide in Classic and Workshop"),
    ]
}

fn versus(settings: &mut Settings) -> Vec<Entry<'_>> {
    let versus = &mut settings.versus;
    let [handicap, rival_handicap] = &mut versus.handicaps;
    let mut entries = vec![
        entry("rival", Opponent::new(&mut versus.opponent, Skill::LEVELS))
            .comment("the computer's level, 1 to 8; 0 is a person"),
        entry("rounds", Number::new(&mut versus.rounds, MatchTerms::ROUNDS))
            .comment("first to so many, 1 to 9"),
        entry("handicap", Number::new(handicap, MatchTerms::HANDICAPS))
            .comment("rows of garbage at the start, 0 to 10"),
        entry("rival_handicap", Number::new(rival_handicap, MatchTerms::HANDICAPS)),
    ];
    for entry in handling_entries(&mut versus.handling) {
        entries.push(Entry { key: format!("second_{}", entry.key), ..entry });
    }
    entries
}

fn look(settings: &mut Settings) -> Vec<Entry<'_>> {
    let style = &mut settings.tile_style;
    vec![
        entry("skin", &mut settings.skin)
            .comment("bevel, flat, gem, jelly, neon, handheld, masonry, or a file in skins/"),
        entry("ghost_skin", &mut settings.ghost_skin)
            .comment("a ghost sheet in skins/, or empty for an outline"),
        entry("tint", &mut style.tint).comment("a skin of one picture takes each brick's colour"),
        entry("palette", Choice::new(&mut style.palette, &Palette::ALL, Palette::id))
            .comment("standard, protan, deutan or tritan"),
        entry("patterns", &mut style.patterns).comment("a mark on each kind of brick"),
        entry("ghost", &mut settings.ghost).comment("show where the brick will land"),
        entry("grid", &mut settings.grid).comment("lines between the cells"),
        entry("cell_size", Number::new(&mut settings.cell_size, Settings::CELL_SIZES))
            .comment("in pixels, up to 200; 0 fits the window"),
        entry("field_color", &mut settings.field_color).comment("#rrggbb or a name such as navy"),
        entry("grid_color", &mut settings.grid_color),
        entry("background", Choice::new(&mut settings.background, &Background::ALL, Background::id))
            .comment("scenes, pictures (from backgrounds/) or plain"),
    ]
}

fn gomoku(settings: &mut Settings) -> Vec<Entry<'_>> {
    let gomoku = &mut settings.gomoku;
    vec![
        entry("opponent", Opponent::new(&mut gomoku.opponent, Level::COUNT))
            .comment("the computer's level, 1 to 8; 0 is a person"),
        entry("computer_first", &mut gomoku.computer_first),
        entry("rule", Choice::new(&mut gomoku.rule, &Rule::ALL, Rule::id))
            .comment("freestyle, standard or renju"),
        entry("board_size", Number::new(&mut gomoku.size, BOARD_SIZES)).comment("15 to 20"),
        entry("opening", Choice::new(&mut gomoku.opening, &OpeningRule::ALL, OpeningRule::id))
            .comment(one_of(&OpeningRule::ALL.map(OpeningRule::id))),
        entry("clock_minutes", Number::new(&mut gomoku.minutes, CLOCK_MINUTES))
            .comment("for each person; 0 is no clock"),
        entry("clock_increment", Number::new(&mut gomoku.increment_seconds, INCREMENT_SECONDS))
            .comment("seconds added after each turn"),
        entry("coordinates", &mut settings.coordinates),
        entry("move_numbers", &mut settings.move_numbers),
        entry("mark_threats", &mut settings.mark_threats).comment("point out open threes and fours"),
        entry("analysis_lines", Number::new(&mut settings.analysis_lines, Settings::ANALYSIS_LINES))
            .comment("on the study board, 1 to 10"),
        entry("board", &mut settings.board).comment("a picture in gomoku/, or empty"),
        entry("black_stone", &mut settings.black_stone),
        entry("white_stone", &mut settings.white_stone),
    ]
}

fn packs(settings: &mut Settings) -> Vec<Entry<'_>> {
    vec![
        entry("background_pack", &mut settings.background_pack)
            .comment("a zip in packs/ that takes the place of backgrounds/, or empty"),
        entry("music_pack", &mut settings.music_pack).comment("likewise for music/"),
        entry("effects_pack", &mut settings.effects_pack).comment("and for sounds/"),
        entry("author", Text(&mut settings.author)).comment("your name in the packs that you make"),
    ]
}

fn keys(settings: &mut Settings) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    for binding in settings.keys.bindings_mut() {
        entries.push(entry(binding.id, &mut binding.keys));
    }
    entries[0].comment = "up to two each, such as A, 7, F5, Num4, Left, Space, LShift or RCtrl".into();
    entries
}

fn gamepad(settings: &mut Settings) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    for binding in settings.pad.bindings_mut() {
        entries.push(entry(binding.id, Choice::new(&mut binding.button, &PadButton::ALL, PadButton::id)));
    }
    entries[0].comment = "left, right, up, down, south, east, west, north, l1, r1, l2, r2 or select".into();
    entries
}
