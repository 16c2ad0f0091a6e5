//! The rows on each of the rule editor's pages.

use super::rows::{Edit, Rows, choice, number, row, table_rows, toggle, word};
use crate::blocks::rule_file::{Rotation, RuleFile, Value, same_group};
use crate::blocks::{
    Action, Dealing, Gravity, Multiplier, Rules, Ruleset, Setup, Spins, Stack, in_milliseconds,
};
use crate::screens::blocks::view::names;
use crate::screens::dialogs::form::nudged;
use crate::text::blocks::{self, rules as text};
use crate::text::{Msg, Phrase, handling, setup};
use crate::ui::Row;

pub const TITLES: [Msg; 5] =
    [text::FIELD_TAB, text::MOVES_TAB, text::SPEED_TAB, text::POINTS_TAB, text::ATTACK_TAB];

const CLEARS: [Msg; 4] = [blocks::SINGLE, blocks::DOUBLE, blocks::TRIPLE, blocks::QUAD];
const POINTS: [u32; 30] = [
    0, 1, 2, 3, 4, 5, 10, 15, 20, 30, 40, 50, 75, 100, 150, 200, 300, 400, 500, 600, 800, 1000, 1200, 1500,
    2000, 2500, 3000, 4000, 5000, 10_000,
];
const LOCK_MILLISECONDS: [u32; 13] = [100, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 2000, 5000, 60_000];
const DELAY_TICKS: [u32; 14] = [0, 2, 4, 6, 8, 10, 12, 16, 20, 24, 30, 40, 50, 60];
/// In microseconds a row: from a row in ten seconds to 20G.
const FIXED_SPEEDS: [u32; 12] =
    [10_000_000, 2_000_000, 1_000_000, 500_000, 200_000, 100_000, 50_000, 33_333, 16_666, 8333, 3333, 833];
const MICROSECONDS_PER_TICK: u32 = 16_666;
const USUAL_LOCK_MILLISECONDS: u32 = 500;
const MAX_OFFERED_ATTACK: u32 = 20;

pub fn rows(tab: usize, file: &RuleFile, rules: &Ruleset) -> Rows {
    match tab {
        0 => field(file, rules),
        1 => moves(rules),
        2 => speed(file, rules),
        3 => points(rules),
        _ => attack(rules),
    }
}

fn named(sets: &[Rules]) -> Vec<(Rules, Phrase)> {
    sets.iter().map(|&rules| (rules, names::of_rules(rules).name.into())).collect()
}

fn field(file: &RuleFile, rules: &Ruleset) -> Rows {
    let stacks = [
        (Stack::Visible, "visible".into(), text::VISIBLE),
        (Stack::Fading, "fading".into(), text::FADING),
        (Stack::Invisible, "invisible".into(), text::INVISIBLE),
    ];
    let dealers = [
        (Dealing::Bag, "bag".into(), text::BAG),
        (Dealing::History, "history".into(), text::HISTORY),
        (Dealing::Console, "console".into(), text::CONSOLE),
        (Dealing::EqualChance, "equal_chance".into(), text::EQUAL_CHANCE),
    ];
    let has_ghost = rules.ghost;
    let set_ghost = move |file: &mut RuleFile, _| {
        file.set("ghost", !has_ghost);
        file.set("ghost_until_level", Value::None);
    };
    vec![
        choice(text::BASE, named(&Rules::ALL), file.base, |file, base| file.base = Some(base))
            .help(text::BASE_HELP),
        number(blocks::COLUMNS, rules.columns as u32, Ruleset::COLUMNS, |file, columns| {
            file.set("columns", columns)
        })
        .help(text::COLUMNS_HELP),
        number(blocks::ROWS, rules.rows as u32, Setup::ROWS, |file, rows| file.set("rows", rows))
            .help(blocks::ROWS_HELP),
        number(setup::PREVIEWS, rules.previews as u32, 0..=7, |file, previews| {
            file.set("previews", previews)
        })
        .help(text::PREVIEWS_HELP),
        toggle(setup::HOLD, "hold", rules.allows(Action::Hold)).help(text::HOLD_HELP),
        row(text::GHOST, set_ghost).toggle(has_ghost).help(text::GHOST_HELP),
        word(text::STACK, "stack", rules.stack, &stacks).help(text::STACK_HELP),
        word(text::DEALER, "dealing", rules.dealing, &dealers).help(text::DEALER_HELP),
        toggle(text::ANY_BRICKS, "any_bricks", rules.any_bricks).help(text::ANY_BRICKS_HELP),
    ]
}

fn moves(rules: &Ruleset) -> Rows {
    let rotation_names = [text::SRS, text::SRS_PLUS, text::ARCADE, text::CONSOLE, text::NO_KICKS];
    let rotations = Rotation::ALL.into_iter().zip(rotation_names.map(Phrase::from)).collect();
    // Whether there is a drop, and whether it is sonic.
    let drops = [((true, false), text::HARD), ((true, true), text::SONIC), ((false, false), text::NONE)];
    let drop = (rules.allows(Action::Drop), rules.has_sonic_drop());
    let set_drop = |file: &mut RuleFile, (has_drop, is_sonic): (bool, bool)| {
        file.set("hard_drop", has_drop);
        file.set("sonic_drop", is_sonic);
    };
    vec![
        choice(text::ROTATION, rotations, Rotation::of(rules), |file, rotation| {
            file.set("rotation", rotation.id())
        })
        .help(text::ROTATION_HELP),
        toggle(text::BOTH_WAYS, "anticlockwise", rules.allows(Action::Anticlockwise))
            .help(text::BOTH_WAYS_HELP),
        toggle(text::HALF_TURN, "half_turn", rules.allows(Action::HalfTurn)).help(text::HALF_TURN_HELP),
        choice(text::DROP, drops.map(|(drop, name)| (drop, name.into())).into(), Some(drop), set_drop)
            .help(text::DROP_HELP),
        spins_row(rules).help(text::SPINS_HELP),
        timing_row(rules).help(text::TIMING_HELP),
    ]
}

fn spins_row(rules: &Ruleset) -> Row<Edit> {
    let options = [
        ("none", text::NONE),
        ("t", text::T_ONLY),
        ("all", text::EVERY_BRICK),
        ("all_mini", text::ALL_AS_MINI),
    ];
    let present = if rules.rewards_spins() { rules.spins } else { Spins::None };
    let chosen =
        [Spins::None, Spins::T, Spins::All, Spins::AllMini].iter().position(|&spins| spins == present);
    let has_bonuses = rules.scoring.has_bonuses();
    let set = move |file: &mut RuleFile, spins: &'static str| {
        // Spins bring their bonuses, unless the file has turned those off.
        if !has_bonuses {
            file.unset("scoring.bonuses");
        }
        file.set("spins", spins);
    };
    choice(
        text::SPINS,
        options.map(|(id, name)| (id, name.into())).into(),
        chosen.map(|index| options[index].0),
        set,
    )
}

fn timing_row(rules: &Ruleset) -> Row<Edit> {
    let sources = [Rules::Retro, Rules::Pal, Rules::Master, Rules::Master20G];
    let mut options = vec![("immediate", text::YOUR_HANDLING.into())];
    options.extend(named(&sources).into_iter().map(|(source, name)| (source.id(), name)));
    let source = sources.into_iter().find(|&source| same_group(rules, "timing", source));
    let chosen = if rules.timing.uses_handling() { Some("immediate") } else { source.map(Rules::id) };
    // The arcade's lock delay is part of its timing, and 20G cannot be played without one.
    let needs_lock_delay = rules.timing.is_arcade() && rules.lock_delay.is_none();
    choice(text::TIMING, options, chosen, move |file, timing| {
        file.set("timing", timing);
        if needs_lock_delay && !timing.starts_with(Rules::Master.id()) {
            file.set("lock_delay.milliseconds", USUAL_LOCK_MILLISECONDS);
        }
    })
}

fn speed(file: &RuleFile, rules: &Ruleset) -> Rows {
    let lock = rules.lock_delay.map(|delay| delay.milliseconds);
    let no_lock = if rules.timing.is_arcade() { text::AS_TIMING } else { text::NONE };
    let mut rows = vec![
        gravity_row(file, rules).help(text::GRAVITY_HELP),
        optional_row(text::LOCK_DELAY, ["lock_delay", "lock_delay.milliseconds"], lock, &LOCK_MILLISECONDS)
            .choice(lock.map_or(no_lock.into(), |time| handling::MILLISECONDS.of(time)))
            .help(text::LOCK_DELAY_HELP),
    ];
    if let Some(delay) = rules.lock_delay {
        let set = |file: &mut RuleFile, resets: u32| file.set("lock_delay.resets", resets);
        rows.push(number(text::LOCK_RESETS, delay.resets, 0..=30, set).help(text::LOCK_RESETS_HELP));
    }
    for (label, key, ticks, help) in [
        (text::ENTRY_DELAY, "entry_ticks", rules.entry_ticks, text::ENTRY_DELAY_HELP),
        (text::CLEAR_DELAY, "flash_ticks", rules.flash_ticks, text::CLEAR_DELAY_HELP),
    ] {
        // With the player's handling, the timing's own delay is 0.
        let (offered, absent) = if rules.timing.uses_handling() {
            (&DELAY_TICKS[1..], text::NONE)
        } else {
            (&DELAY_TICKS[..], text::AS_TIMING)
        };
        let shown = ticks.map_or(absent.into(), |ticks| handling::MILLISECONDS.of(in_milliseconds(ticks)));
        rows.push(optional_row(label, [key, key], ticks, offered).choice(shown).help(help));
    }
    rows
}

/// A number, with none before the least that is offered. The first key takes the none, and the second the number.
fn optional_row(
    label: Msg,
    [table, key]: [&'static str; 2],
    value: Option<u32>,
    offered: &[u32],
) -> Row<Edit> {
    let offered: Vec<Option<u32>> = [None].into_iter().chain(offered.iter().copied().map(Some)).collect();
    row(label, move |file, step| match nudged(&offered, value, step) {
        Some(number) => file.set(key, number),
        None => file.set(table, Value::None),
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Fall {
    Like(Rules),
    MicrosecondsPerRow(u32),
}

fn gravity_row(file: &RuleFile, rules: &Ruleset) -> Row<Edit> {
    let mut sources = vec![Rules::Classic, Rules::Workshop, Rules::Modern, Rules::Retro, Rules::Pal];
    // Master's speeds go by levels in the hundreds.
    if rules.has_sections() {
        sources.push(Rules::Master);
    }
    if file.base == Some(Rules::Master20G) {
        sources.push(Rules::Master20G);
    }
    let chosen = match &rules.gravity {
        Gravity::MicrosecondsPerRow(table) if table.len() == 1 => {
            Some(Fall::MicrosecondsPerRow(table[0] as u32))
        }
        _ => sources.iter().copied().find(|&source| same_group(rules, "gravity", source)).map(Fall::Like),
    };
    let mut options: Vec<_> =
        named(&sources).into_iter().map(|(source, name)| (Fall::Like(source), name)).collect();
    for microseconds in FIXED_SPEEDS {
        let name = if microseconds <= MICROSECONDS_PER_TICK {
            text::TIMES_G.of(MICROSECONDS_PER_TICK / microseconds)
        } else {
            setup::ROWS_A_SECOND.of(f64::from(10_000_000 / microseconds) / 10.0)
        };
        options.push((Fall::MicrosecondsPerRow(microseconds), name));
    }
    choice(text::GRAVITY, options, chosen, |file, fall| match fall {
        Fall::Like(source) => file.set("gravity", source.id()),
        Fall::MicrosecondsPerRow(time) => file.set("gravity.microseconds_per_row", vec![time]),
    })
}

fn points(rules: &Ruleset) -> Rows {
    let scoring = &rules.scoring;
    let source = Rules::FAMILIES.into_iter().find(|&source| same_group(rules, "scoring", source));
    let set_source = |file: &mut RuleFile, source: Rules| {
        // Spins bring their bonuses with them.
        file.unset("spins");
        file.set("scoring.like", source.id());
    };
    let mut rows =
        vec![choice(text::SCORING, named(&Rules::FAMILIES), source, set_source).help(text::SCORING_HELP)];

    let table: Vec<u32> = scoring.lines.iter().map(|&points| points as u32).collect();
    rows.extend(table_rows(&CLEARS, "scoring.lines", &table, &POINTS, text::POINTS_HELP));
    let multipliers = [
        (None, Value::None, text::NONE),
        (Some(Multiplier::Level), "level".into(), blocks::LEVEL),
        (Some(Multiplier::NewLevelPlusOne), "new_level_plus_one".into(), text::LEVEL_PLUS_ONE),
        (Some(Multiplier::Arcade), "arcade".into(), text::ARCADE),
    ];
    rows.push(
        word(text::MULTIPLIER, "scoring.multiplier", scoring.multiplier, &multipliers)
            .help(text::MULTIPLIER_HELP),
    );
    rows.push(bonuses_row(rules));
    rows
}

fn bonuses_row(rules: &Ruleset) -> Row<Edit> {
    let has_bonuses = rules.scoring.has_bonuses();
    let edit = move |file: &mut RuleFile, _| {
        file.unset("spins");
        file.set("scoring.bonuses", if has_bonuses { Value::None } else { Rules::Modern.id().into() });
    };
    row(text::BONUSES, edit).toggle(has_bonuses).help(text::BONUSES_HELP)
}

fn attack(rules: &Ruleset) -> Rows {
    let attack = &rules.attack;
    let offered = || 0..=MAX_OFFERED_ATTACK;
    let offered_list: Vec<u32> = offered().collect();
    let mut rows = table_rows(&CLEARS, "attack.lines", &attack.lines, &offered_list, text::ATTACK_HELP);
    rows.push(bonuses_row(rules));
    if !rules.scoring.has_bonuses() {
        return rows;
    }

    let spins = [text::SPIN_SINGLE, text::SPIN_DOUBLE, text::SPIN_TRIPLE];
    rows.extend(table_rows(&spins, "attack.spin", &attack.spin, &offered_list, text::ATTACK_HELP));
    // Whether it multiplies, and whether its table adds anything.
    let combos =
        [((false, true), text::ADDS), ((true, true), text::MULTIPLIES), ((false, false), text::NONE)];
    let combo =
        (attack.combo_multiplies, attack.combo_multiplies || attack.combo.iter().any(|&rows| rows > 0));
    let set_combo = |file: &mut RuleFile, (multiplies, adds): (bool, bool)| {
        file.set("attack.combo_multiplies", multiplies);
        if adds { file.unset("attack.combo") } else { file.set("attack.combo", vec![0]) }
    };
    rows.extend([
        number(blocks::BACK_TO_BACK, attack.back_to_back, offered(), |file, rows| {
            file.set("attack.back_to_back", rows)
        })
        .help(text::BACK_TO_BACK_HELP),
        choice(text::COMBO, combos.map(|(combo, name)| (combo, name.into())).into(), Some(combo), set_combo)
            .help(text::COMBO_HELP),
        number(text::PERFECT, attack.perfect, offered(), |file, rows| file.set("attack.perfect", rows))
            .help(text::ATTACK_HELP),
        toggle(text::PERFECT_ADDS, "attack.perfect_adds", attack.perfect_adds).help(text::PERFECT_ADDS_HELP),
    ]);
    rows
}
