//! What must hold on all screens: nothing clipped, no repaint missed, no input that breaks them.

use super::*;

const SIZES: [(i32, i32); 5] = [(640, 480), (800, 600), (1920, 1080), (480, 900), (480, 400)];

/// Arguments, the steps to a screen, and a text that proves it was reached.
/// A step is a label to click, `!` and keys to tap, or `~` to wait until any game has ended.
const SCREENS: &[(&str, &str, &str)] = &[
    ("", "", "Quit"),
    ("", "Blocks", "Starting level"),
    ("", "Blocks > Rules", "Starting level"),
    ("", "Gomoku", "Opponent"),
    ("", "Records", "1.  120"),
    ("", "Options", "Reduced motion"),
    ("", "Options > Skin", "Make a template"),
    ("", "Options > Skin > mine.png > !Down", "Layout"),
    ("", "Options > Skin > Import a picture > Browse", "No file was chosen"),
    ("", "Options > Bricks", "Pentominoes"),
    ("", "Options > Bricks > Pentominoes > Edit a copy", "Name the set"),
    ("", "Options > Bricks > Pentominoes > Edit a copy > OK", "1 / 18"),
    ("", "Options > Bricks > Draw a new set > OK > Pivot", "turns about"),
    ("", "Options > Bricks > Draw a new set > OK > Try > !Esc", "Back to the bricks"),
    ("", "Options > Bricks > Draw a new set > OK > !Esc > Delete the set", "Yes, delete it"),
    ("", "Options > Field and colours", "Background"),
    ("", "Options > Field and colours > Field colour", "Type a colour"),
    ("", "Options > Gomoku board > White stone", "Built-in"),
    ("", "Options > Keys > Move left > !X", "also the key"),
    ("", "Options > Keys > Move left", "Press a key"),
    ("blocks --rules classic", "", "Score"),
    ("blocks --rules workshop --level 15", "", "Score"),
    ("blocks --rules classic", "!F3", "Paused"),
    ("blocks --rules classic", "!F3 F3", "3"),
    ("blocks --rules workshop", "~", "GAME OVER"),
    ("", "Blocks > Mode", "Goal"),
    ("", "Blocks > Rules > Rules > Rules", "Columns"),
    ("", "Options > Handling", "Delay (DAS)"),
    ("", "Options > Handling > !Enter", "Play!"),
    ("", "Replays", "1234567"),
    ("", "Replays > !End Enter PgDn", "Take over"),
    ("", "Replays > !End Enter End", "Take over"),
    ("blocks", "!C", "Hold"),
    ("blocks --rules retro --level 19", "", "Retro"),
    ("blocks --mode sprint", "", "Ready"),
    ("blocks --mode ultra", "~", "Watch the replay"),
    ("blocks --mode dig --rules classic", "~", "Watch the replay"),
    ("blocks --mode practice", "", "Paint"),
    ("blocks --mode practice", "!Esc", "Copy as a fumen"),
    ("blocks --mode practice", "!Esc > Set the queue", "in brackets"),
    ("blocks --mode practice", "!Esc > Paint with the keys", "Colour"),
    ("blocks --fumen v115@vhBVQJzkB", "", "Page 1/2"),
    ("gomoku", "", "Not started"),
    ("gomoku --vs 8 --rule renju --moves f8a1g8a3h6a5h7a7", "", "Your turn"),
    ("", "Gomoku > Opponent", "Computer begins"),
    ("", "Gomoku > !Down Left Left > Swap2 > Clock > Start > !Enter Up Enter Up Enter", "Pick a side"),
    ("gomoku --moves h8", "!F2", "brings back"),
    ("gomoku --moves h8", "!Esc", "Continue"),
    ("gomoku --moves h8a1i8a2j8a3k8a4l8", "", "See board"),
    ("gomoku --moves o15a1i8a2j8a3k8a4l8a5", "!Esc", "White wins"),
    ("", "Blocks > !Down Down Left Down Left", "Right handicap"),
    ("", "Blocks > !Down Down Left Down Left > Keys for two", "P1: Move left"),
    ("blocks --vs human", "", "Player 2"),
    ("blocks --vs human --rules workshop", "~", "Attack/min"),
    ("blocks --vs 1 --rules classic", "~", "You lose"),
    ("blocks --vs 1 --rules classic", "~ > Watch the last round > !Tab", "Slip 1"),
    ("blocks --mode practice", "!H", "Its keys"),
    ("", "Blocks > Rules > Watch the computer", "Difficulty"),
    ("", "Options > Gamepad", "Move left"),
    #[cfg(feature = "sound")]
    ("", "Options > Sound > Music from", "Shuffle"),
    ("", "How to play", "A full row"),
    ("", "My games", "Ann - Bo"),
    ("", "My games > !Enter Left Left", "A fine start"),
    ("", "My games > New board", "either side"),
    ("", "My games > New board > !Enter", "Done"),
    ("", "My games > !Enter Down Tab", "main line"),
    ("", "My games > !Enter Tab End Enter", "where to save"),
    ("", "My games > !Enter Tab > Set up a position", "Placing"),
    ("h8a1i8a15j8o1k8", "!H > ~", "proved"),
    ("~/slipped.sgf", "!R", "Reviewing"),
    ("~/slipped.sgf", "!R > ~", "Missed win"),
    ("", "Puzzles", "solved 0"),
    ("", "Puzzles > 1 > !H > ~", "Ask again"),
];

const REPLAY: &str = "replays/2027-01-15 08.00.00 workshop marathon-150 1234567 best star.replay";

/// The language is then changed through the settings file, so that one English route serves for both.
fn reach(screen: (&str, &str, &str), language: &str) -> Player {
    let (arguments, steps, proof) = screen;
    let score = |points| {
        format!(
            "1800000000\tclassic\tmarathon\t12\t24\t1\t{points}\t9\t3\t40\t9000\t99\t2\t5 {points}\tgone\t''\n"
        )
    };
    let scores = format!("brickstone scores 1\n{}{}", score(120), score(80));
    let mut game = start_with(
        &[
            ("scores.tsv", scores.as_bytes()),
            ("records/a.sgf", super::study::BRANCHED),
            ("slipped.sgf", super::coach::SLIPPED),
            ("skins/mine.png", &png(9, 9, 0x808080)),
            (REPLAY, super::replays::FROZEN[2].1.as_bytes()),
        ],
        arguments,
    );
    for step in steps.split_terminator('>').map(str::trim) {
        match step.strip_prefix('!') {
            Some(keys) => game.tap(keys),
            None if step == "~" => wait(&mut game, 600_000),
            None => game.go(step),
        }
    }
    assert_shows(&mut game, proof);
    fs::write(game.path("settings.toml"), game.read("settings.toml").replace("\"system\"", language))
        .unwrap();
    game.focus(true);
    assert_eq!(
        game.texts().concat().contains(|character| character > '一'),
        language == "zh" || shows(&mut game, "语言")
    );
    game
}

fn assert_every_screen_fits(language: &str) {
    let mut faults = Vec::new();
    for (&screen, (width, height)) in SCREENS.iter().flat_map(|screen| SIZES.map(|size| (screen, size))) {
        let mut game = reach(screen, language);
        game.resize(width, height);
        // Each row of a menu has its own help, and may be scrolled out of sight.
        let mut seen = Vec::new();
        while !seen.contains(&game.texts()) && (width <= 640 || seen.is_empty()) {
            seen.push(game.texts());
            let shortened = game.texts().into_iter().filter(|text| text.ends_with('…'));
            let found = game.faults().into_iter().chain(shortened);
            faults.extend(found.map(|fault| format!("{screen:?} {width}x{height}: {fault}")));
            game.tap("Down");
        }
    }
    faults.sort();
    faults.dedup();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_screen_fits_at_every_size_in_english() {
    assert_every_screen_fits("en");
}

#[test]
fn every_screen_fits_at_every_size_in_chinese() {
    assert_every_screen_fits("zh");
}

#[test]
fn the_language_changes_at_once() {
    let mut game = start("");
    game.click_label("Options");
    game.click_label("English");
    game.tap("Esc");
    assert_shows(&mut game, "五子棋");
}

#[test]
fn random_input_breaks_nothing_and_misses_no_repaint() {
    let half = SCREENS.len() / 2;
    std::thread::scope(|scope| {
        scope.spawn(|| give_random_input(0..half));
        give_random_input(half..SCREENS.len());
    });
}

fn give_random_input(screens: std::ops::Range<usize>) {
    let keys: Vec<_> =
        "Left Right Up Down Down Enter Enter Space Esc Tab Z X C U Y F2 F3 F4 End PgDn PgUp Del LCtrl A V S"
            .split(' ')
            .collect();
    for seed in screens {
        let mut state = seed as u64;
        let mut below = |bound: usize| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (state >> 33) as usize % bound
        };
        let mut game = reach(SCREENS[seed], "en");
        for step in 0..200 {
            let (x, y) = (below(660) as i32 - 10, below(500) as i32 - 10);
            match below(40) {
                0 => game.resize(1 + below(900) as i32, 1 + below(700) as i32),
                1..=3 => game.resize(640, 480),
                4 => game.focus(below(2) == 0),
                5..=9 => game.point(x, y),
                10..=15 => game.click(x, y),
                16..=23 => wait(&mut game, below(500) as u64),
                28 => game.type_text("红 a/"),
                24..=27 => game.key(keys[below(keys.len())], below(2) == 0),
                _ => game.tap(keys[below(keys.len())]),
            }
            if !game.is_running() {
                game.restart("");
            }
            let faults = game.faults();
            assert!(
                !faults.iter().any(|fault| fault.contains("repaint")),
                "seed {seed} step {step}: {:?}",
                game.texts()
            );
        }
    }
}
