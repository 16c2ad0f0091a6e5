//! Reading, changing and writing rule files, and random ones for other tests to play.

use super::keys::KEYS;
use super::random::random_file;
use super::*;
use crate::blocks::{Action, Dealing};
use crate::random::{Random, Stream};

pub fn ruleset(toml: &str) -> Arc<Ruleset> {
    RuleFile::parse(toml).unwrap().ruleset("Mine").unwrap()
}

fn error(toml: &str) -> (Option<usize>, Cause) {
    let Error { line, cause } = RuleFile::parse(toml).and_then(|file| file.ruleset("")).unwrap_err();
    (line, cause)
}

#[test]
fn each_built_in_file_is_a_rule_file_that_gives_the_same_rules() {
    for rules in Rules::ALL {
        let (whole, text) = resolve::ruleset(None, &read::assignments(rules.toml()).unwrap()).unwrap();
        let mut built_in = Ruleset::from_toml(rules.toml()).unwrap();
        assert!(Action::ALL.into_iter().all(|action| whole.allows(action) == built_in.allows(action)));
        built_in.actions.clone_from(&whole.actions);
        assert_eq!(whole, built_in);
        assert_eq!(ruleset(&format!("base = '{}'", rules.id())).origin.text, text);
    }
}

#[test]
fn a_file_gives_only_what_differs_in_any_layout_and_spelling() {
    let plain = ruleset(
        "base = 'modern'\ncolumns = 4\nhold = false\nlock_delay.resets = 3\ndealing = 'equal_chance'",
    );
    assert_eq!((plain.columns, plain.rows, plain.allows(Action::Hold)), (4, 20, false));
    assert_eq!(plain.lock_delay.map(|delay| (delay.milliseconds, delay.resets)), Some((500, 3)));
    assert_eq!(plain.dealing, Dealing::EqualChance);
    for same in [
        "Dealing = 'Equal chance'\nHOLD = 'no'\ncolumns = '4'\nbase = 'Modern'\n[lock-delay]\nresets = 3.0",
        "base = 'modern'\ncolumns = 4\nlock_delay = { resets = 3 }\ndealing = 'equal-chance'\nturns_on_bottom = false\n\
         actions = ['half_turn', 'left', 'right', 'soft_drop', 'drop', 'clockwise', 'anticlockwise']",
    ] {
        assert_eq!(ruleset(same), plain);
    }
    assert_ne!(ruleset("base = 'modern'\ncolumns = 5").id(), ruleset("base = 'modern'\ncolumns = 4").id());
}

#[test]
fn a_fault_is_reported_with_its_line_and_its_cause() {
    let bad = |name: &str, written: &str| Cause::BadValue { name: name.into(), written: written.into() };
    let unknown = |name: &str, nearest| Cause::UnknownKey { name: name.into(), nearest };
    for (lines, line, cause) in [
        ("columns = 3", 2, bad("columns", "3")),
        ("columns = 4.5", 2, bad("columns", "4.5")),
        ("\n[scoring]\nlines = [1,\n -2]", 4, bad("scoring.lines", "[1, -2]")),
        ("scoring.lines = []", 2, bad("scoring.lines", "[]")),
        ("attack = 3", 2, bad("attack", "3")),
        ("kicks.long.0R = [[4, 0]]", 2, bad("kicks.long.0r", "[[4, 0]]")),
        ("colums = 4", 2, unknown("colums", Some("columns"))),
        ("[scoring]\nrows = 12", 3, unknown("scoring.rows", Some("rows"))),
        ("fruit = 4", 2, unknown("fruit", None)),
        ("rows = 12\nRows = 13", 3, Cause::GivenTwice("rows")),
        (
            "gravity.steps = [[0, 1]]\ngravity.ticks_per_row = 1",
            3,
            Cause::Clash("gravity.steps", "gravity.ticks_per_row"),
        ),
        ("grades.barrier.level = 9", 2, Cause::NeedsSections("grades")),
        ("gravity = 'master'", 2, Cause::NeedsSections("gravity = \"master\"")),
        ("gravity.steps = [[0, 0]]", 2, Cause::ZeroGravity),
        ("levelling.by_score = [5, 4]", 2, Cause::NotRising("levelling.by_score")),
        ("actions = ['left', 'right']", 2, Cause::MissingAction("soft_drop")),
        ("bricks = 'wild'\ncolumns = 4", 3, Cause::TooSmall { key: "columns", min: 5, because: "bricks" }),
        ("first_level = 30", 2, Cause::TooSmall { key: "last_start_level", min: 30, because: "first_level" }),
    ] {
        assert_eq!(error(&format!("base = 'modern'\n{lines}")), (Some(line), cause));
    }
    assert_eq!(error("columns = 4"), (None, Cause::Missing("rows".into())));
}

#[test]
fn an_edit_keeps_the_file_short_and_its_remarks() {
    let mut file =
        RuleFile::parse("base = 'modern'\nrows = 12 # low\nkicks.long.0R = []\nlock_delay = 'none'").unwrap();
    file.set("rows", 14);
    file.set("columns", 6);
    file.set("rotation", "arcade");
    file.set("lock_delay.milliseconds", 250);
    file.set("ghost", false);
    file.set("ghost", true);
    assert_eq!(
        file.write(),
        "base = \"modern\"\ncolumns = 6\nrows = 14 # low\nrotation = \"arcade\"\nlock_delay.milliseconds = 250\n"
    );
    assert_eq!(Rotation::of(&file.ruleset("").unwrap()), Some(Rotation::Arcade));
}

#[test]
fn what_is_written_reads_as_the_same_rules_with_its_base_or_without() {
    let mut random = Random::new(1, Stream::Decoration);
    let mut accepted = 0;
    for _ in 0..150 {
        let toml = random_file(&mut random);
        let file = RuleFile::parse(&toml).unwrap_or_else(|error| panic!("{error:?} in {toml}"));
        match file.ruleset("Mine") {
            Ok(rules) => {
                assert_eq!(ruleset(&file.write()), rules, "{toml}");
                assert_eq!(ruleset(&rules.origin.text), rules, "{toml}");
                accepted += 1;
            }
            Err(error) => assert!(error.line.is_some(), "{error:?} in {toml}"),
        }
    }
    assert!(accepted > 100, "{accepted}");
}

#[test]
fn the_hashes_under_which_scores_are_stored_do_not_change() {
    assert_eq!(
        EXAMPLES.map(|(_, toml)| ruleset(toml).id()),
        [2_466_584_137, 1_854_559_025, 1_215_695_424, 2_216_954_935].map(RulesId::Own)
    );
}

#[test]
fn the_manual_has_every_key_or_its_table() {
    let manual = include_str!("../../../../../../docs/own-rules.md");
    let tables =
        ["timing.console", "timing.arcade", "grades.points", "grades.barrier", "kicks.usual", "kicks.long"];
    for key in KEYS {
        let table = tables.into_iter().find(|table| key.name.starts_with(table));
        assert!(
            manual.contains(&table.map_or(format!("`{}`", key.name), |table| format!("`{table}"))),
            "{}",
            key.name
        );
    }
}

#[test]
fn the_defaults_are_those_of_the_rule_set_and_saying_them_keeps_the_hash() {
    let bare = ruleset("base = 'retro'\nscoring.soft_drop = 0\nspins = 't'");
    let spelled_out = bare.origin.text.clone() + resolve::DEFAULTS;
    assert_eq!(Ruleset::from_toml(&spelled_out), Ruleset::from_toml(&bare.origin.text));
    assert_eq!(ruleset(&spelled_out).id(), bare.id());
}
