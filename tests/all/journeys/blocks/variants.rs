//! Master, the console's tools and the ways to dig, from their menus to their records.

use crate::fixtures::MASTER_REPLAY;
use crate::session::{start, start_with};

/// The fingerprint of its set.
const MASTER_BRICKS: &str = "1332606999";

#[test]
fn master_is_ranked_by_grade_and_its_sections_stand_against_the_best() {
    // Two games, of which the one with the lower grade had the faster first section.
    let line = |time, level, curve| {
        format!(
            "{time}\tmaster\tmarathon\t10\t20\tBRICKS\t900\t50\t{level}\t150\t9000\t1\t0\tgrade {curve} 0 0 0 0 0 0 0 0\tgone\t''\n"
        )
    };
    let lines = [line(1, 250, "S1 4200 4800"), line(2, 280, "5 3660 5400")].concat();
    let scores = format!("brickstone scores 1\n{}", lines.replace("BRICKS", MASTER_BRICKS));
    let mut game =
        start_with(&[("scores.tsv", scores.as_bytes()), ("a.replay", MASTER_REPLAY.as_bytes())], "");
    game.go("Records");
    game.assert_shows("1 S1 250 1970-01-01 2 5 280");

    game.tap("Esc");
    game.go("Blocks > Master > Start");
    game.assert_shows("Sections 100 1:01 0:00 200 1:20 300");
    game.assert_shows("Grade 9 Level 0/100");

    game.restart("~/a.replay");
    game.tap("End");
    game.assert_shows("Grade GM Level 999/999");
    game.assert_shows("7:19 / 7:19");
}

#[test]
fn a_game_that_earns_no_grade_is_told_by_its_level() {
    let mut game = start("blocks --rules master20g --queue OOOOOOOOOOOO");
    game.wait_ms(20_000);
    // Ten fill the middle, and the eleventh has no room. It never left the first section.
    game.assert_shows("Level 10/999");
    game.assert_shows("100 0:07 200");

    let line = format!(
        "1\tmaster20g\tmarathon\t10\t20\t{MASTER_BRICKS}\t900\t50\t150\t100\t9000\t1\t0\tgrade none 4200 0 0 0 0 0 0 0 0 0\tgone\t''"
    );
    let scores = format!("brickstone scores 1\n{line}\n");
    let mut game = start_with(&[("scores.tsv", scores.as_bytes())], "blocks --rules master20g");
    game.wait_ms(20_000);
    game.assert_shows("Best 150/999");
}

#[test]
fn retro_shows_the_consoles_figures_and_offers_its_variants() {
    let mut game = start("blocks --rules retro --queue TSZOI");
    game.assert_shows("Quad rate - Drought 1 Burn 0");
    game.restart("");
    game.go("Blocks > Retro");
    game.choose("Timing", "PAL");
    game.choose("Starting level", "29");
    game.go("Near level-up > Start");
    game.assert_shows("Retro PAL Score 0 Level 29 Lines 190");

    game.restart("");
    game.go("Blocks");
    game.choose("Game", "Rubble");
    game.choose("Height", "5");
    game.go("Start");
    game.assert_shows("Rubble Score 0 Level 29 Left 25");
    game.wait_ms(20_000);
    assert!(game.read_first_replay().contains("rubble_height = 5"));
}

#[test]
fn survival_is_ranked_by_how_long_it_lasted() {
    let mut game = start("");
    game.go("Blocks > Dig");
    game.choose("Game", "Survival");
    game.go("Start");
    for (milliseconds, verdict) in
        [(3000, "Your first record"), (5000, "2.000 s longer"), (4500, "0.500 s short")]
    {
        game.wait_ms(milliseconds);
        game.tap_times("Space", 30);
        game.wait_ms(2000);
        game.assert_shows(verdict);
        game.tap("F2");
    }
    game.tap("Esc");
    game.go("Home > Records");
    game.assert_shows("Modern Survival");
    game.assert_shows("1 0:04.000");
}
