//! Pins the bot's exact play. Only a change that is meant to alter its moves may update these numbers.

use super::*;
use crate::blocks::Tally;

/// FNV-1a over some numbers.
fn hash(numbers: &[u32]) -> u32 {
    let mut hash: u32 = 0x811c_9dc5;
    for byte in numbers.iter().flat_map(|number| number.to_le_bytes()) {
        hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    hash
}

/// The totals of a game, and a hash of each press and release with its tick.
fn signature(run: &Run) -> String {
    let mut numbers = Vec::new();
    for input in run.inputs() {
        match input.event {
            ReplayEvent::Press(action) => numbers.extend([input.tick, action as u32, 1]),
            ReplayEvent::Release(action) => numbers.extend([input.tick, action as u32, 0]),
            _ => {}
        }
    }
    let Tally { score, lines, ticks, .. } = run.game().tally();
    format!("score {score}, lines {lines}, ticks {ticks}, keys {:08x}", hash(&numbers))
}

#[test]
fn solo_games() {
    let modern = |set, seed| setup(Rules::Modern, set, seed);
    let workshop = |set, seed| setup(Rules::Workshop, set, seed);
    let games = [
        played(modern("", 1), Skill::level(1), 150),
        played(modern("", 2), Skill::level(3), 150),
        played(modern("", 3), Skill::level(4), 150),
        played(modern("", 4), Skill::level(8), 60),
        played(Setup { level: 20, ..modern("", 5) }, Skill::level(6), 80),
        played(modern("wild", 6), Skill::level(5), 60),
        played(Setup { level: 8, ..setup(Rules::Classic, "", 7) }, Skill::level(4), 80),
        played(setup(Rules::Retro, "", 8), Skill::level(2), 80),
        played(Setup { level: 19, ..setup(Rules::Retro, "", 9) }, Skill::level(7), 80),
        played(Setup { columns: 40, rows: 50, ..workshop("pentominoes", 10) }, Skill::level(5), 60),
        played(Setup { columns: 5, rows: 10, ..workshop("pentominoes", 11) }, Skill::level(6), 60),
    ];
    assert_eq!(
        games.each_ref().map(signature),
        [
            "score 31952, lines 58, ticks 17960, keys e85b13d4",
            "score 30076, lines 59, ticks 9901, keys 73307e81",
            "score 93865, lines 55, ticks 7801, keys 6be18541",
            "score 26325, lines 22, ticks 1141, keys 583f8541",
            "score 412800, lines 30, ticks 2400, keys b25bcb48",
            "score 8908, lines 25, ticks 2401, keys 20fa004c",
            "score 140, lines 25, ticks 4161, keys eea4bdfc",
            "score 3750, lines 29, ticks 10812, keys c65bf12d",
            "score 106696, lines 24, ticks 3552, keys 113a7371",
            "score 600, lines 5, ticks 3173, keys 9f368b88",
            "score 1900, lines 15, ticks 920, keys c8e1bd77"
        ]
    );
}

#[test]
fn versus_round() {
    let sides = [Side { handling: BotController::handling(), handicap: 4 }; 2];
    let mut round = Round::new(&setup(Rules::Modern, "", 12), sides);
    let mut bots = [5, 6].map(|level| BotController::new(Skill::level(level), 12));
    play_round(&mut round, &mut bots, 6000);
    assert_eq!(
        round.runs().each_ref().map(signature),
        [
            "score 39344, lines 110, ticks 6000, keys d9aee1ad",
            "score 46932, lines 110, ticks 6000, keys 2b26a230"
        ]
    );
}

#[test]
fn drop_games() {
    let game = DropGame::new(&setup(Rules::Modern, "", 0).bricks, 10, 6);
    assert_eq!([1, 2, 3, 4].map(|seed| game.play(seed, 5000).lines), [63, 255, 64, 284]);
}

#[test]
fn greedy_games() {
    let games = [Rules::Modern, Rules::Retro].map(|rules| greedy::play(Setup::standard(rules, 14), 3000));
    assert_eq!(
        games.each_ref().map(signature),
        [
            "score 25026, lines 52, ticks 3002, keys a17aeb32",
            "score 1401, lines 13, ticks 3005, keys 6a16837a"
        ]
    );
}
