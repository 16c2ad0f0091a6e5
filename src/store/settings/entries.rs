//! Each setting's place in the file, its comment and the values that it takes.

use super::values::{Among, Opponent, Setting, Within};
use super::{Settings, VersusSettings};
use crate::blocks::bot::Skill;
use crate::blocks::{Buffering, Handling, ModeKind, Rules, Setup};
use crate::gomoku::engine::Level;
use crate::gomoku::{Board, Rule};
use crate::input::PadButton;
use crate::skin::{Background, Palette};
use crate::sound::Wish;
use crate::text::Language;

pub struct Entry<'a> {
    pub section: &'static str,
    /// Unique in the whole file, so that a setting typed under the wrong heading still works.
    pub key: String,
    pub comment: String,
    pub setting: Box<dyn Setting + 'a>,
}

#[derive(Default)]
struct List<'a> {
    section: &'static str,
    entries: Vec<Entry<'a>>,
}

impl<'a> List<'a> {
    fn add(&mut self, key: impl Into<String>, comment: impl Into<String>, setting: impl Setting + 'a) {
        self.entries.push(Entry {
            section: self.section,
            key: key.into(),
            comment: comment.into(),
            setting: Box::new(setting),
        });
    }

    fn add_handling(&mut self, handling: &'a mut Handling, side: usize) {
        let time = |milliseconds| Within(milliseconds, Handling::MILLISECONDS);
        self.add(
            ["das_ms", "second_das_ms"][side],
            "the delay before a held direction repeats; each time is 0 to 500",
            time(&mut handling.das_ms),
        );
        self.add(
            ["arr_ms", "second_arr_ms"][side],
            "the time between repeats; 0 is instant",
            time(&mut handling.arr_ms),
        );
        self.add(
            ["soft_drop_factor", "second_soft_drop_factor"][side],
            "1 to 40 times gravity; 0 is instant",
            Within(&mut handling.soft_drop_factor, Handling::FACTORS),
        );
        self.add(
            ["das_cut_ms", "second_das_cut_ms"][side],
            "a held direction rests after a drop, a turn or a hold",
            time(&mut handling.das_cut_ms),
        );
        self.add(
            ["recharge", "second_recharge"][side],
            "of two held directions, the one that remains waits afresh",
            &mut handling.recharge,
        );
        self.add(
            ["buffering", "second_buffering"][side],
            "early turns and holds: off, taps or held",
            Among::new(&mut handling.buffering, &Buffering::ALL, Buffering::id),
        );
        self.add(
            ["drop_guard_ms", "second_drop_guard_ms"][side],
            "a drop is ignored after any lock",
            time(&mut handling.drop_guard_ms),
        );
        self.add(
            ["late_drop_guard_ms", "second_late_drop_guard_ms"][side],
            "and after a brick locks by itself",
            time(&mut handling.late_drop_guard_ms),
        );
        self.add(
            ["soft_drop_guard_ms", "second_soft_drop_guard_ms"][side],
            "a held soft drop spares a new brick",
            time(&mut handling.soft_drop_guard_ms),
        );
        self.add(
            ["drop_locks", "second_drop_locks"][side],
            "false lets a dropped brick slide in Classic and Workshop",
            &mut handling.drop_locks,
        );
    }
}

/// Such as "a, b or c".
fn one_of(names: &[&str]) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

pub fn entries(settings: &mut Settings) -> Vec<Entry<'_>> {
    let mut list = List { section: "general", ..List::default() };
    let languages = [None, Some(Language::English), Some(Language::Chinese)];
    let language_id = |language: Option<Language>| language.map_or("system", Language::id);
    list.add("language", "system, en or zh", Among::new(&mut settings.language, &languages, language_id));
    list.add("window", "width x height; the game remembers it", &mut settings.window);
    list.add("reduced_motion", "true turns off flashes, trails and sweeps", &mut settings.reduced_motion);

    list.section = "sound";
    let sound = &mut settings.sound;
    list.add("music_volume", "0 to 10", Within(&mut sound.music_volume, 0..=Wish::LOUDEST));
    list.add("effects_volume", "", Within(&mut sound.effects_volume, 0..=Wish::LOUDEST));
    list.add("muted", "", &mut sound.muted);
    list.add("own_music", "play the files in music/ in place of the built-in tunes", &mut sound.own_music);
    list.add("shuffle", "", &mut sound.shuffle);

    list.section = "blocks";
    list.add(
        "rules",
        one_of(&Rules::ALL.map(Rules::id)),
        Among::new(&mut settings.rules, &Rules::ALL, Rules::id),
    );
    for (rules, level) in &mut settings.levels {
        let range = rules.ruleset().start_levels();
        let meaning = if *rules == Rules::ALL[0] { "the starting level, " } else { "" };
        let comment = format!("{meaning}{} to {}", range.start(), range.end());
        list.add(format!("{}_level", rules.id()), comment, Within(level, range));
    }
    list.add(
        "mode",
        one_of(&ModeKind::ALL.map(ModeKind::id)),
        Among::new(&mut settings.mode, &ModeKind::ALL, ModeKind::id),
    );
    for (kind, lines) in &mut settings.goals {
        let goal = kind.spec().goal;
        let comment = if goal.can_be_endless() { "under the Modern rules; 0 is endless" } else { "" };
        list.add(format!("{}_lines", kind.id()), comment, Within(lines, goal.line_range()));
    }
    list.add("trainer", "a brick placed with too many presses is played again", &mut settings.trainer);
    list.add("columns", "of the Workshop field, 5 to 40", Within(&mut settings.columns, Setup::COLUMNS));
    list.add("rows", "10 to 50", Within(&mut settings.rows, Setup::ROWS));
    list.add("bricks", "tetrominoes, pentominoes, easy, wild, or a file in bricks/", &mut settings.bricks);

    list.section = "handling";
    list.add_handling(&mut settings.handling, 0);

    list.section = "versus";
    let VersusSettings { opponent, rounds, handicaps: [own, rivals], handling } = &mut settings.versus;
    list.add(
        "rival",
        "the computer's level, 1 to 8; 0 is a person",
        Opponent { player: opponent, levels: Skill::LEVELS },
    );
    list.add("rounds", "first to so many, 1 to 9", Within(rounds, VersusSettings::ROUNDS));
    list.add("handicap", "rows of garbage at the start, 0 to 10", Within(own, VersusSettings::HANDICAPS));
    list.add("rival_handicap", "", Within(rivals, VersusSettings::HANDICAPS));
    list.add_handling(handling, 1);

    list.section = "look";
    let style = &mut settings.tile_style;
    list.add(
        "skin",
        "bevel, flat, gem, jelly, neon, handheld, masonry, or a file in skins/",
        &mut settings.skin,
    );
    list.add("ghost_skin", "a ghost sheet in skins/, or empty for an outline", &mut settings.ghost_skin);
    list.add("tint", "a skin of one picture takes each brick's colour", &mut style.tint);
    list.add(
        "palette",
        "standard, protan, deutan or tritan",
        Among::new(&mut style.palette, &Palette::ALL, Palette::id),
    );
    list.add("patterns", "a mark on each kind of brick", &mut style.patterns);
    list.add("ghost", "show where the brick will land", &mut settings.ghost);
    list.add("grid", "lines between the cells", &mut settings.grid);
    list.add(
        "cell_size",
        "in pixels, up to 200; 0 fits the window",
        Within(&mut settings.cell_size, Settings::CELL_SIZES),
    );
    list.add("field_color", "#rrggbb or a name such as navy", &mut settings.field_color);
    list.add("grid_color", "", &mut settings.grid_color);
    let background = Among::new(&mut settings.background, &Background::ALL, Background::id);
    list.add("background", "scenes, pictures (from backgrounds/) or plain", background);

    list.section = "gomoku";
    let gomoku = &mut settings.gomoku;
    list.add(
        "opponent",
        "the computer's level, 1 to 8; 0 is a person",
        Opponent { player: &mut gomoku.opponent, levels: Level::COUNT },
    );
    list.add("computer_first", "", &mut gomoku.computer_first);
    list.add("rule", "freestyle, standard or renju", Among::new(&mut gomoku.rule, &Rule::ALL, Rule::id));
    list.add("board_size", "15 to 20", Within(&mut gomoku.size, 15..=Board::LARGEST as u32));
    list.add("swap2", "", &mut gomoku.swap2);
    list.add("clock_minutes", "for each person; 0 is no clock", Within(&mut gomoku.minutes, 0..=180));
    list.add("coordinates", "", &mut settings.coordinates);
    list.add("move_numbers", "", &mut settings.move_numbers);
    list.add("mark_threats", "point out open threes and fours", &mut settings.mark_threats);
    list.add("board", "a picture in gomoku/, or empty", &mut settings.board);
    list.add("black_stone", "", &mut settings.black_stone);
    list.add("white_stone", "", &mut settings.white_stone);

    list.section = "keys";
    let mut comments = ["up to two each, such as A, 7, F5, Num4, Left, Space, LShift or RCtrl"].into_iter();
    for binding in settings.keys.bindings_mut() {
        list.add(binding.id, comments.next().unwrap_or_default(), &mut binding.keys);
    }

    list.section = "gamepad";
    let mut comments =
        ["left, right, up, down, south, east, west, north, l1, r1, l2, r2 or select"].into_iter();
    for (_, id, button) in &mut settings.pad.0 {
        list.add(
            *id,
            comments.next().unwrap_or_default(),
            Among::new(button, &PadButton::ALL, PadButton::id),
        );
    }
    list.entries
}
