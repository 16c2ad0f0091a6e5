//! The bot's play, through the real game.

mod own_rules;
mod signature;

use std::collections::HashSet;

use super::drop_game::{DropGame, difficulty};
use super::*;
use crate::blocks::formats::brick_file;
use crate::blocks::movement::generator::MoveGenerator;
use crate::blocks::movement::route_finder::Style;
use crate::blocks::rule_file::tests::ruleset;
use crate::blocks::{
    Action, End, Game, GameEvent, Handling, Mode, ModeKind, Piece, ReplayEvent, Round, Rules, Run, Setup,
    Side, Spin, Stroke,
};
use crate::random::{Random, Stream};

/// With the bot's handling, and a built-in set of bricks. An empty name gives the rules' own set.
fn setup(rules: Rules, set: &str, seed: u64) -> Setup {
    let standard = Setup { handling: BotController::handling(), ..Setup::standard(rules, seed) };
    Setup { bricks: brick_file::built_in(set).unwrap_or(standard.bricks.clone()), ..standard }
}

fn practice(board: &str, queue: &str) -> Setup {
    let setup = Setup { mode: Mode::PRACTICE, board: board.into(), ..setup(Rules::Modern, "", 1) };
    Setup { queue: setup.parse_queue(queue).unwrap(), ..setup }
}

/// A game once the bot has placed this many bricks, or has topped out.
fn played(setup: Setup, skill: Skill, pieces: u32) -> Run {
    let mut bot = BotController::new(skill, setup.seed);
    let mut run = Run::new(setup);
    play(&mut run, &mut bot, |game| game.tally().pieces >= pieces);
    run
}

fn tap(game: &mut Game, actions: &[Action]) {
    for &action in actions {
        game.input(action, true);
        if action != Action::Drop {
            game.input(action, false);
        }
    }
}

/// Five rows, with about a third of their cells filled.
fn random_board(columns: i32, random: &mut Random) -> String {
    let mut rows = Vec::new();
    for _ in 0..5 {
        let row: String = (0..columns).map(|_| if random.below(3) == 0 { 'X' } else { '.' }).collect();
        rows.push(row);
    }
    rows.join("/")
}

/// Every landing that presses in the real game can reach, some of them more than once.
fn landings_in_real_game(start: &Game) -> Vec<(Piece, Spin)> {
    let mut pending = vec![start.clone()];
    let mut visited = HashSet::new();
    let mut landings = Vec::new();
    while let Some(game) = pending.pop() {
        let piece = game.piece().unwrap();
        if !visited.insert((piece.x, piece.y, piece.turn, game.spin() as u8)) {
            continue;
        }
        let landing = game.landing(piece);
        landings.push((landing, if landing == piece { game.spin() } else { Spin::None }));
        for action in Action::ALL {
            if action != Action::Drop && action != Action::Hold {
                let mut next = game.clone();
                tap(&mut next, &[action]);
                pending.push(next);
            }
        }
    }
    landings
}

#[test]
fn the_generator_finds_just_the_placements_of_the_real_game_and_each_route_leads_there() {
    let variants = [
        (Rules::Modern, ""),
        (Rules::Modern, "wild"),
        (Rules::Workshop, "pentominoes"),
        (Rules::Classic, ""),
    ];
    let own_rules =
        ["rotation = 'arcade'", "rotation = 'srs_plus'\nspins = 'all'", "columns = 4\nspins = 'all_mini'"];
    let mut random = Random::new(1, Stream::Decoration);
    let mut tucks = 0;
    for seed in 0..252 {
        let (rules, set) = variants[if seed < 180 { seed % variants.len() } else { 0 }];
        let mut setup = Setup { mode: Mode::PRACTICE, ..setup(rules, set, seed as u64) };
        if seed >= 180 {
            let own = ruleset(&format!("base = 'modern'\n{}", own_rules[seed / 3 % own_rules.len()]));
            setup = Setup { mode: Mode::PRACTICE, ..Setup::under(&own, seed as u64) };
        }
        setup.board = random_board(setup.columns, &mut random);
        // In turn: soft drops to the floor, soft drops of one row, and instant gravity.
        let stops_midway = seed % 3 == 1;
        setup.handling = Handling { soft_drop_factor: stops_midway.into(), ..setup.handling };
        if seed % 3 == 2 && rules == Rules::Modern {
            setup = Setup { mode: Mode::ENDLESS, level: 20, ..setup };
        }
        let game = Game::new(setup);
        let footprint = |piece| game.piece_set().footprint(piece);

        let mut view = BotView::new(&game).unwrap();
        view.physics.stops_midway = stops_midway;
        let placements = view.placements(false, &mut MoveGenerator::new()).to_vec();
        let landings = landings_in_real_game(&game);
        let generated: HashSet<_> = placements.iter().map(|placement| footprint(placement.piece)).collect();
        assert_eq!(generated, landings.iter().map(|&(piece, _)| footprint(piece)).collect(), "{seed}");
        for &(piece, spin) in
            landings.iter().filter(|&&(_, spin)| spin != Spin::None && rules == Rules::Modern)
        {
            assert!(
                placements.iter().any(|placement| (footprint(placement.piece), placement.spin) == (footprint(piece), spin)),
                "{seed}"
            );
        }

        for &placement in &placements {
            let mut game = game.clone();
            let route = view
                .route(Plan { holds: false, placement }, Style::Taps)
                .unwrap_or_else(|| panic!("{seed} {placement:?}"));
            for stroke in route {
                let (Stroke::Tap(action) | Stroke::Hold(action)) = stroke;
                let rows = if stroke == Stroke::Hold(action) { 40 } else { 1 };
                tap(&mut game, &[action].repeat(rows));
            }
            assert_eq!(footprint(game.landing(game.piece().unwrap())), footprint(placement.piece));
            assert!(placement.spin == Spin::None || placement.spin == game.spin());
        }
        tucks += placements.iter().filter(|placement| placement.is_tuck).count();
    }
    assert!(tucks > 100, "{tucks}");
}

#[test]
fn it_survives_under_every_rule_set_at_any_speed_and_its_games_replay() {
    for (rules, level) in [
        (Rules::Classic, 8),
        (Rules::Workshop, 1),
        (Rules::Modern, 1),
        (Rules::Modern, 20),
        (Rules::Retro, 0),
        (Rules::Retro, 19),
    ] {
        let run = played(Setup { level, ..setup(rules, "", 3) }, Skill::level(6), 120);
        let game = run.game();
        assert!(!game.is_over() && game.tally().lines >= 15, "{rules:?} {level}: {:?}", game.tally());

        let replayed =
            Run::replayed(game.setup().clone(), run.inputs().to_vec(), Vec::new(), game.tally().ticks);
        assert_eq!(replayed.game().tally(), game.tally());
        assert_eq!(replayed.game().field(), game.field());
    }
}

#[test]
fn it_drops_every_brick_itself_with_any_set_on_the_smallest_and_the_largest_field() {
    for set in ["easy", "pentominoes", "wild"] {
        for (columns, rows) in [(5, 10), (40, 50)] {
            let run = played(Setup { columns, rows, ..setup(Rules::Workshop, set, 2) }, Skill::level(5), 40);
            let drops =
                run.inputs().iter().filter(|input| input.event == ReplayEvent::Press(Action::Drop)).count();
            assert_eq!(drops as u32, run.game().tally().pieces, "{set} {columns}");
            assert!(drops == 40 || (columns == 5 && run.game().is_over()), "{set} {columns}");
        }
    }
}

#[test]
fn a_level_keeps_its_pace_and_a_seed_repeats_its_errors() {
    for level in [1, 4, 7] {
        let skill = Skill::level(level);
        let run = played(setup(Rules::Modern, "", 4), skill, 30);
        let again = played(setup(Rules::Modern, "", 4), skill, 30);
        assert_eq!(run.inputs(), again.inputs());

        let ticks = run.game().tally().ticks;
        let expected = 30 * skill.ticks_per_brick;
        assert!(ticks.abs_diff(expected) * 20 <= expected, "{level}: {ticks} for {expected}");
    }
}

#[test]
fn under_instant_gravity_a_slow_level_uses_all_of_the_lock_delay() {
    let run = played(Setup { level: 20, ..setup(Rules::Modern, "", 4) }, Skill::level(2), 20);
    assert!(run.game().tally().ticks >= 20 * 30);
}

#[test]
fn bricks_beyond_the_preview_make_no_difference() {
    let one = played(practice("", "TIOSZJIIII"), Skill::best(0), 1);
    let other = played(practice("", "TIOSZJSSSS"), Skill::best(0), 1);
    assert_eq!(one.inputs(), other.inputs());
}

#[test]
fn a_high_level_beats_a_low_one() {
    let sides = [Side { handling: BotController::handling(), handicap: 0 }; 2];
    let mut round = Round::new(&setup(Rules::Modern, "", 9), sides);
    let mut bots = [3, 7].map(|level| BotController::new(Skill::level(level), 9));
    play_round(&mut round, &mut bots, 36_000);
    assert_eq!(round.winner(), Some(1));
}

#[test]
fn a_high_level_builds_back_to_back_spins() {
    let mut spins = 0;
    played(setup(Rules::Modern, "", 9), Skill::level(7), 100).watch(|game| {
        for event in game.events() {
            if let GameEvent::Cleared { clear, .. } = event
                && clear.spin == Spin::Full
                && clear.back_to_back
            {
                spins += 1;
            }
        }
    });
    assert!(spins >= 4, "{spins}");
}

#[test]
fn the_top_level_plays_for_what_the_game_rewards() {
    let retro = played(setup(Rules::Retro, "", 1), Skill::best(0), 250);
    let (quads, lines) = (retro.game().feats().quads, retro.game().tally().lines);
    assert!(!retro.game().is_over() && 2 * 4 * quads > lines, "{quads} quads in {lines} lines");

    let dig = Setup { mode: Mode { kind: ModeKind::Dig, lines: 18 }, ..setup(Rules::Modern, "", 1) };
    assert_eq!(played(dig, Skill::best(0), 45).game().outcome(), Some(End::Finished));
}

#[test]
fn the_drop_game_ends_when_a_brick_sticks_out_even_if_it_would_clear() {
    let domino = brick_file::parse("00000/00000/00110/00000/00000").unwrap();
    assert_eq!(DropGame::new(&domino, 2, 1).play(0, 9).lines, 9);
    assert_eq!(DropGame::new(&domino, 1, 1).play(0, 9).pieces, 0);
}

#[test]
fn the_built_in_sets_are_rated_in_order() {
    let ratings = ["easy", "tetrominoes", "pentominoes", "wild"]
        .map(|set| difficulty(&brick_file::built_in(set).unwrap()));
    assert!(ratings.is_sorted() && ratings[..2] == [0, 1] && ratings[2] > 1, "{ratings:?}");
}

#[test]
fn a_t_that_is_turned_into_a_slot_is_dropped_there_where_spins_score_nothing() {
    for seed in 1..=5 {
        let narrow = Setup { columns: 5, rows: 10, ..setup(Rules::Workshop, "", seed) };
        let run = played(narrow, Skill::level(7), 150);
        let mut presses_by_brick = vec![0; 151];
        let mut ticks = run.inputs().iter().map(|input| input.tick).peekable();
        run.watch(|game| {
            while ticks.next_if(|&tick| tick <= game.tally().ticks).is_some() {
                presses_by_brick[game.tally().pieces as usize] += 1;
            }
        });
        assert!(presses_by_brick.iter().all(|&count| count < 30), "{seed}: {presses_by_brick:?}");
    }
}
