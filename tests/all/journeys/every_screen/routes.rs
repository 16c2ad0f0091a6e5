//! A route to every screen, and to each state of it that is laid out differently.

use super::route::{Route, first_run, home, launch};

pub fn all() -> Vec<Route> {
    groups().into_iter().flat_map(|(_, routes)| routes).collect()
}

pub fn groups() -> Vec<(&'static str, Vec<Route>)> {
    vec![
        ("general", general()),
        ("options", options()),
        ("looks", looks()),
        ("studio", studio()),
        ("packs", packs()),
        ("brick_sets", brick_sets()),
        ("own_set", own_set()),
        ("blocks_setup", blocks_setup()),
        ("own_rules", own_rules()),
        ("variants", variants()),
        ("blocks_lists", blocks_lists()),
        ("blocks_play", blocks_play()),
        ("blocks_review", blocks_review()),
        ("blocks_school", blocks_school()),
        ("blocks_career", blocks_career()),
        ("versus", versus()),
        ("together", together()),
        ("gomoku", gomoku()),
        ("training", training()),
        ("study", study()),
    ]
}

fn general() -> Vec<Route> {
    let unfinished =
        || launch("gomoku --moves h8").tap("Esc").go("Blocks > Start").tap("Left Space Esc").go("Home");
    vec![
        home().shows("Quit"),
        unfinished().shows("Continue"),
        home().go("Guide").shows("A full row"),
        home().go("Guide > Renju").shows("Two fours"),
        launch("~/damaged.sgf").shows("damaged.sgf"),
    ]
}

fn options() -> Vec<Route> {
    let options = || home().go("Options");
    vec![
        options().shows("Reduced motion"),
        options().go("Keys > Move left").shows("Press the key"),
        options().go("Keys > General").shows("Reset all keys"),
        options().go("Keys > Move left").tap("X").shows("also the key"),
        options().go("Handling").shows("Delay (DAS)"),
        options().go("Handling").tap("Enter").shows("Play!"),
        options().go("Licences").shows("MIT License"),
        options().go("Gamepad").shows("Move left"),
        #[cfg(feature = "sound")]
        options().go("Sound").choose("Music from", "Your files").shows("Shuffle"),
    ]
}

fn looks() -> Vec<Route> {
    let options = || home().go("Options");
    vec![
        options().go("Skin").shows("Make a template"),
        options().go("Skin > mine.png").highlight("Layout").shows("Layout"),
        options().go("Skin > Import a picture > Browse").shows("Use this folder"),
        options()
            .go("Skin > Import a picture > Browse > downloads > Several > logo.png")
            .shows("Use the ticked"),
        options().go("Skin > mine.png > Rename").shows("name of its file"),
        options().go("Skin > mine.png > Delete").shows("Yes, delete it"),
        options().go("Edit the theme").shows("Easy to read"),
        options().go("Edit the theme > Panels").shows("Type a colour"),
        options().go("Skin").highlight("cut.png").shows("Unreadable"),
        options().go("Field and colours").shows("Scenes"),
        options().go("Field and colours > Field colour").shows("Type a colour"),
        options().go("Field and colours > Grid colour > Type a colour").shows("such as"),
        options().go("Gomoku board > Board").shows("Built-in"),
        options().go("Gomoku board > White stone").shows("Built-in"),
    ]
}

fn studio() -> Vec<Route> {
    let sheet = || home().drop_on_window(&["downloads/sheet.png"]);
    let logo = || home().drop_on_window(&["downloads/logo.png"]);
    vec![
        home().go("Options > Skin > mine.png > Edit").shows("Drag the frame"),
        home().go("Options > Skin > Edit a copy").shows("Click a tile"),
        home().drop_on_window(&["skins/mine.png", "downloads/logo.png"]).shows("Add pictures"),
        home().with_settings("bricks = 'pentominoes'").drop_on_window(&["downloads/sheet.png"]).shows("Gap"),
        home()
            .go("Skins > mine.png > Edit > Tint")
            .with_settings("field_color = '#808080'")
            .shows("Hard to see"),
        sheet().go("Crop").shows("Zoom"),
        sheet().go("Touch up").shows("Restore the tile"),
        logo().choose("Covers", "the field").shows("the stack reveals it"),
    ]
}

fn packs() -> Vec<Route> {
    let opened = || home().drop_on_window(&["downloads/Seaside.zip"]);
    vec![
        first_run().go("Packs").shows("Open a pack"),
        home().go("Packs > Share my look").shows("Save the pack"),
        opened().shows("Author"),
        opened().go("Theme > Wear").shows("Take off"),
        opened().go("Theme > Wear > Remove").shows("Yes, delete it"),
        opened().go("Theme > Wear").tap("Esc").shows("Share my look"),
    ]
}

fn brick_sets() -> Vec<Route> {
    let sets = || home().go("Options > Bricks");
    let editor = || sets().go("Draw a new set > OK");
    vec![
        sets().shows("Pentominoes"),
        sets().go("Pentominoes > Edit a copy").shows("Name the set"),
        sets().go("Pentominoes > Edit a copy > OK").shows("1 / 18"),
        editor().go("Pivot").shows("turns about"),
        editor().go("More").tap("Down Down").shows("Type a colour"),
        editor().go("Try").tap("Esc").shows("Back to the bricks"),
        editor().tap("Space Esc").go("Delete the set").shows("Yes, delete it"),
    ]
}

/// The set's name takes a line of its own.
fn own_set() -> Vec<Route> {
    let setup = || home().go("Options > Bricks > Wild").tap("Esc Esc").go("Blocks");
    let versus = || setup().go("Versus").go("Start");
    vec![
        setup().tap("Esc").shows("Bricks: Wild"),
        setup().go("Start").shows("Wild"),
        setup().go("Start").wait_long().shows("Bricks: Wild"),
        setup().go("Practice").go("Start").shows("Wild"),
        versus().shows("Bricks: Wild"),
        versus().wait_long().shows("Bricks: Wild"),
    ]
}

fn blocks_setup() -> Vec<Route> {
    let setup = || home().go("Blocks");
    vec![
        setup().shows("Starting level"),
        setup().go("Retro").shows("Starting level"),
        setup().go("Workshop").shows("Columns"),
        setup().go("Sprint").shows("Goal"),
        setup().go("Classic").go("Dig").shows("One way"),
        setup().go("Workshop > Versus > Opponent > Rivet").tap("Esc").shows("vs Rivet"),
        setup().go("Versus > Opponent").tap("Left Left").shows("The fastest of all"),
        setup().go("Retro").go("Watch the computer").shows("Brick set"),
    ]
}

fn own_rules() -> Vec<Route> {
    let list = || home().go("Blocks > Own > Rules");
    let editor = || list().go("Edit a copy");
    vec![
        list().shows("Import rules"),
        editor().shows("Dealer"),
        editor().go("Moves").shows("Turns and kicks"),
        editor().go("Speed").shows("Lock resets"),
        editor().go("Points").tap("Enter").shows("Play!"),
        editor().go("Attack").tap("Right Esc").go("Delete").shows("Yes, delete it"),
        launch("blocks").with_settings("use_own_rules = true\nown_rules = 'narrow'").shows("Narrow"),
    ]
}

fn variants() -> Vec<Route> {
    vec![
        home().go("Blocks > Master").shows("Rising"),
        launch("~/master.replay").tap("End").shows("GM"),
        launch("blocks --rules master20g").wait_long().shows("Watch the replay"),
        launch("blocks --rules pal --mode rubble --level 29").wait_long().shows("Longest drought"),
        launch("blocks --mode tunnel").shows("Rows dug"),
        launch("blocks --mode fewest").shows("Pieces"),
    ]
}

const EXPERT: &str = "expert_figures = true";

/// To the results of a sprint of three lines, each of two long bricks.
fn bar_sprint(pause_ms: u64) -> Route {
    let settings = "bricks = 'bar.bricks'\nmode = 'sprint'\nsprint_lines = 3\ndas_ms = 0\narr_ms = 0";
    let start = launch("blocks").with_settings(settings).wait_ms(1000);
    start.tap_slowly("Left Space Right Space", 2 * pause_ms, 3).wait_long()
}

fn blocks_lists() -> Vec<Route> {
    let viewer = || home().go("Replays > 1234567");
    vec![
        first_run().go("Records").shows("No scores yet"),
        first_run().go("Replays").shows("No replays yet"),
        home().go("Records").shows("1 1234567"),
        bar_sprint(500).go("Home > Records").shows("1/2"),
        bar_sprint(500).tap("F2").wait_long().go("Home > Replays").shows("Sprint 3"),
        home().go("Replays").shows("1234567"),
        viewer().tap("PgDn").shows("Take over"),
        viewer().tap("End").shows("Take over"),
        home().with_settings(EXPERT).go("Replays > 1234567").tap("Tab").shows("Slip 1"),
    ]
}

fn blocks_play() -> Vec<Route> {
    let practice = || launch("blocks --mode practice");
    let in_full_swing = |start: Route| start.go("Replays > 1234567").tap("End PgUp Enter").wait_ms(1500);
    let past_the_best = || launch("blocks").tap("Space").wait_long().tap("F2").tap_slowly("Space", 200, 3);
    let second_sprint = || bar_sprint(900).tap("F2").wait_ms(1000);
    vec![
        in_full_swing(home()).shows("Score"),
        in_full_swing(home()).tap("Esc").shows("Paused"),
        in_full_swing(home()).wait_long().shows("Best combo"),
        in_full_swing(home().with_settings(EXPERT)).shows("Faults"),
        in_full_swing(home().with_settings(EXPERT)).wait_long().shows("Best combo"),
        past_the_best().shows("New best!"),
        past_the_best().tap_slowly("Space", 0, 14).wait_ms(2300).shows("more than your old best"),
        second_sprint().tap_slowly("Left Space Right Space", 600, 1).shows("1.2 s ahead"),
        second_sprint().wait_ms(3000).shows("1.2 s behind"),
        second_sprint().tap_slowly("Left Space Right Space", 600, 3).wait_long().shows("3.600 s ahead"),
        home().go("Blocks > Watch the computer").wait_ms(30_000).shows("Zenith"),
        launch("blocks").tap("C").shows("Hold"),
        launch("blocks --rules classic").shows("Score"),
        launch("blocks --rules classic").tap("F3").shows("Paused"),
        launch("blocks --rules classic").tap("F3 F3").shows("3"),
        launch("blocks --rules workshop --level 15").shows("Score"),
        launch("blocks --rules workshop").wait_long().shows("Game over"),
        launch("blocks --rules retro --level 19").shows("Retro"),
        launch("blocks --mode sprint").shows("Ready"),
        launch("blocks --rules workshop").with_settings("columns = 40\nrows = 10").shows("Score"),
        launch("blocks --rules workshop").with_settings("columns = 5\nrows = 10").shows("Score"),
        launch("blocks --rules workshop").with_settings("columns = 5\nrows = 50").shows("Score"),
        launch("blocks").with_settings("interface_size = 100\ntrainer = true").shows("Faults"),
        launch("blocks --mode ultra").wait_long().shows("Watch the replay"),
        launch("blocks --mode dig --rules classic").wait_long().shows("Watch the replay"),
        launch("blocks --fumen v115@vhBVQJzkB").shows("Page 1/2"),
        practice().shows("Paint"),
        practice().tap("H").shows("Its keys"),
        practice().tap("Esc").shows("Copy as a fumen"),
        practice().tap("Esc").go("Set the queue").shows("in brackets"),
        practice().tap("Esc").go("Paint with the keys").shows("Colour"),
        practice().tap("P").shows("No perfect clear"),
        launch("blocks --mode practice --queue OOOOO").tap("P").shows("Clear in 5"),
        launch("blocks --mode practice --queue OOOOO")
            .tap("Esc")
            .go("Save as a puzzle")
            .shows("can be solved"),
    ]
}

fn blocks_review() -> Vec<Route> {
    let review = || launch("blocks --seed 3").tap_slowly("Space", 200, 14).wait_ms(2000).go("Review");
    vec![
        review().tap("Right").shows("Judged by score"),
        review().tap("Tab").shows("Steering"),
        review().tap("Enter").shows("In the game"),
        review().tap("Enter Space").shows("Enter tries again"),
        bar_sprint(500).go("Review").shows("No slips"),
    ]
}

fn blocks_school() -> Vec<Route> {
    let school = || home().go("Learn > Blocks");
    vec![
        home().go("Learn").shows("From twos to traps"),
        school().shows("Stacking flat"),
        school().go("Drills").shows("DT cannon"),
        school().go("Puzzles").shows("0 of 30"),
        school().go("T-spins").tap("H").shows("Bricks left"),
        school().go("Moving").tap("Space").shows("Not yet"),
        school().go("Drills > Albatross").shows("In a row"),
    ]
}

fn blocks_career() -> Vec<Route> {
    vec![
        home().go("Daily").shows("Best today"),
        home().go("Daily > Medals").shows("Bronze"),
        home().go("Daily > Totals").shows("Time played"),
        bar_sprint(500).go("Home > Blocks > Race your best").wait_ms(2500).shows("Ghost"),
    ]
}

fn versus() -> Vec<Route> {
    let setup_for_two = || home().go("Blocks > Versus > Opponent > Friend");
    let lost_match = || launch("blocks --vs 1 --rules classic").wait_long();
    vec![
        setup_for_two().shows("P2 handicap"),
        launch("blocks --bot missing").wait_long().shows("Won by forfeit"),
        setup_for_two().go("Keys for two").shows("P1: Move left"),
        launch("blocks --vs human").shows("Player 2"),
        launch("blocks --vs 6 --seed 1").wait_ms(9000).shows("Shade"),
        launch("blocks --vs 6 --seed 1").with_settings(EXPERT).wait_ms(9000).shows("Attack/min"),
        launch("blocks --vs 4").wait_ms(3000).tap_slowly("Space", 0, 14).shows("Wins!"),
        launch("blocks --vs 4").wait_ms(3000).tap_slowly("Space", 0, 14).tap("Esc").shows("0 : 1"),
        launch("blocks --vs human --rules workshop").with_settings(EXPERT).wait_long().shows("Attack/min"),
        lost_match().shows("You lose"),
        launch("blocks --vs 8").with_settings("expert_figures = true\nrounds = 9").wait_long().shows("0 : 9"),
        launch("blocks --vs 1 --rules classic")
            .wait_ms(1100)
            .tap("Space")
            .wait_ms(2000)
            .tap("F2")
            .wait_long()
            .shows("Bring back last match"),
        lost_match().go("Home > Records").tap("Left").shows("0 : 1"),
        lost_match().go("Home > Blocks > Versus > Opponent > Tinny").shows("Matches so far"),
        launch("blocks")
            .tap("Left Esc")
            .go("Home > Blocks")
            .go("Versus")
            .go("Start")
            .tap("Left Esc")
            .go("Home")
            .shows("Continue match"),
        lost_match().go("Watch the last round").tap("Tab").shows("Slip 1"),
    ]
}

fn gomoku() -> Vec<Route> {
    let setup = || home().go("Gomoku");
    let soosyrv = || launch("gomoku --opening soosyrv-8").tap("Enter Up Enter Up Enter Enter Up Enter");
    let timed_swap2 = || setup().go("Friend").choose("Opening", "Swap2").choose("Clock", "1 min");
    vec![
        setup().shows("Freestyle"),
        setup().go("Renju > Ginger").shows("Level 3, Keen"),
        setup().go("Gomoku board > Move numbers > Mark threats").shows("Coordinates"),
        timed_swap2().go("Start").tap("Enter Up Enter Up Enter").shows("Pick a side"),
        setup().choose("Opening", "Taraguchi-10").shows("ten fifths"),
        setup().go("Ginger > Outside engine").shows("pbrain-"),
        launch("gomoku --engine pbrain-rival")
            .tap("Esc")
            .go("Gomoku > Ginger > Outside engine")
            .shows("Time a move"),
        launch("gomoku --engine pbrain-rival").shows("Guest"),
        launch("gomoku --opening long-pro").tap("Enter Up Enter Up Enter").shows("Outside the 7x7"),
        soosyrv().shows("How many?"),
        soosyrv().tap("Right Enter Enter Left Enter").shows("Offer 2 of 2"),
        soosyrv().tap("Right Enter Enter Left Enter Left Enter").shows("Keep one"),
        launch("gomoku --opening taraguchi-10")
            .tap("Enter Enter Up Enter Enter Up Enter Enter Up Enter Right Right")
            .shows("Offer ten"),
        launch("gomoku").shows("Not started"),
        launch("gomoku --vs 4 --moves h8i9i7g9h9h7j8i8g10f11k9h6l10m11i10j9").shows("Your turn"),
        launch("gomoku --vs 8 --rule renju --moves f8a1g8a3h6a5h7a7").tap("Up Enter").shows("Thinking"),
        launch("gomoku --moves h8").tap("F2").shows("brings back"),
        launch("gomoku --moves h8").tap("Esc").shows("Continue"),
        launch("gomoku --vs 7 --moves h8h9i8i9j8j9k8k9")
            .tap("Right Down Enter")
            .wait_ms(250)
            .shows("See board"),
        launch("gomoku --moves o15a1i8a2j8a3k8a4l8a5").shows("Well played"),
        launch("gomoku --moves o15a1i8a2j8a3k8a4l8a5").tap("Esc").shows("White wins"),
        launch("gomoku --moves h8").tap("Tab Right").shows("may refuse"),
        launch("gomoku --moves h8").go("Draw").shows("offers a draw"),
        launch("gomoku --vs 3 --moves h8i9").tap("Tab Right Right Enter").wait_long().shows("By resignation"),
    ]
}

fn training() -> Vec<Route> {
    let puzzle = || home().go("Puzzles > Attack > 1");
    let solved_puzzle =
        || puzzle().tap("Left H").wait_long().tap("H Enter").wait_long().tap("H").wait_long().tap("H Enter");
    vec![
        home().go("Puzzles").shows("Your rating"),
        home().go("Puzzles > VCT").tap("Up").shows("continuous threats"),
        home().go("Puzzles > My sets").shows("Open a set"),
        home().go("Puzzles > My sets").tap("Right Right Enter").shows("Solved 0 of 2"),
        home().go("Puzzles > Daily puzzle").shows("Rating 1000"),
        puzzle().tap("H").wait_long().shows("Ask again"),
        puzzle().tap("Enter Left Left Left Left Left Enter").wait_long().shows("Not that one"),
        puzzle().tap("L").wait_long().tap("Right").shows("Stone 2"),
        solved_puzzle().wait_ms(550).shows("Solved!"),
        home().go("Learn > Gomoku").shows("Finished 0"),
        home().go("Learn > Gomoku > Win by fours").shows("fours alone"),
        home().go("Learn > Gomoku > Swap2").tap("PgDn").shows("Which side"),
        home().go("Learn > Gomoku > Swap2").tap("PgDn Enter").wait_long().shows("Solved!"),
        home().go("Learn > Gomoku > 26 openings").shows("direct opening"),
    ]
}

fn study() -> Vec<Route> {
    let saved_game = || home().go("My games > Ann - Bo");
    vec![
        first_run().go("My games").shows("No games yet"),
        home().go("My games").shows("Ann - Bo"),
        home().go("My games > New board").shows("either side"),
        home().go("My games > New board").tap("Enter").shows("Done"),
        saved_game().tap("Left Left").shows("A fine start"),
        saved_game().tap("Down").go("Menu").shows("main line"),
        saved_game().go("Menu > Save a diagram").shows("where to save"),
        saved_game().go("Menu > Set up a position").shows("Placing"),
        saved_game().go("Menu > Turn the board").shows("Chosei"),
        saved_game().go("Menu > Analysis and games").shows("Every defence"),
        launch("h8a1i8a15j8o1k8")
            .go("Menu > Analysis and games > Every defence")
            .wait_long()
            .shows("threatens"),
        launch("~/club.bdt").shows("Games: 4"),
        launch("~/club.bdt").tap("Right Right Enter").shows("Any opening"),
        launch("~/club.bdt").tap("Right Right Enter Down Enter").shows("No game fits"),
        launch("~/club.bdt").tap("Enter Home Right").wait_long().shows("got here"),
        launch("h8a1i8a15j8o1k8").tap("H").wait_long().shows("proved"),
        launch("~/missed-win.sgf").tap("R").shows("Reviewing"),
        launch("~/missed-win.sgf").tap("R").wait_long().shows("Missed win"),
        launch("~/reviewed.sgf").shows("Turning points"),
        launch("~/reviewed.sgf").tap("PgUp PgUp").shows("forbidden point"),
        launch("~/reviewed.sgf").tap("PgUp PgUp PgUp L End").shows("proved"),
        launch("~/reviewed.sgf").tap("Tab").shows("Show line"),
    ]
}

fn together() -> Vec<Route> {
    let menu = || home().go("Play together");
    let guest = "blocks --join a.example:1 --code 123456 --name Beatrice";
    let blocks = || launch("blocks --rules modern --host a.example:1 --code 123456").with_friend(guest);
    let gomoku = || launch("gomoku --host a.example:1 --code 123456").with_friend(guest);
    vec![
        first_run().go("Play together").shows("Join nearby"),
        menu().shows("Continue with"),
        menu().go("Forget").shows("Its record stays"),
        menu().go("Host blocks").choose("Meet", "By relay").shows("Not set"),
        menu().go("Host Gomoku").choose("Meet", "By address").shows("Not set"),
        menu().go("Host Gomoku > Host").shows("Copy invitation"),
        menu().go("Join by invitation").shows("brickstone://"),
        menu().go("Join nearby").shows("Looking for games"),
        launch(guest).with_friend("gomoku --host a.example:1 --code 654321").wait_ms(1000).shows("is wrong"),
        blocks().wait_ms(3000).shows(" ms"),
        blocks().friend_taps("Esc").wait_ms(3000).shows("has paused"),
        blocks()
            .tap_slowly("Space Space Space Space Space", 1000, 14)
            .friend_leaves()
            .wait_ms(3000)
            .shows("You lose"),
        gomoku().wait_ms(3000).tap("H").shows("Good luck!"),
        gomoku().tap("Enter").wait_ms(3000).friend_taps("Up Enter U").shows("take back"),
        gomoku().tap("Enter").wait_ms(3000).friend_leaves().shows("has left"),
    ]
}
