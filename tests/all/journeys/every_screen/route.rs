//! The way to a screen: how the program is started, and the steps from there.

use crate::fixtures::{
    BRANCHED_GAME, DATABASE, FROZEN_PACK, MASTER_REPLAY, MISSED_WIN_GAME, MODERN_REPLAY, PUZZLE_SET,
    odd_sheet, png,
};
use crate::session::{Session, start, start_with};

/// Long enough for any game that nobody plays to end, and for any search to finish.
const LONG_WAIT_MS: u64 = 600_000;

const REPLAY_FILE: &str = "replays/2027-01-15 08.00.00 workshop marathon-150 1234567 best star.replay";

#[derive(Debug)]
enum Step {
    Go(&'static str),
    Highlight(&'static str),
    Choose {
        label: &'static str,
        value: &'static str,
    },
    Drop(&'static [&'static str]),
    Tap(&'static str),
    WaitMs(u64),
    Shows(&'static str),
    /// From here on, time passes for the friend too.
    StartFriend(&'static str),
    FriendTaps(&'static str),
    FriendLeaves,
}

/// The steps mean what the methods of `Session` with the same names do.
#[derive(Debug)]
pub struct Route {
    arguments: &'static str,
    has_sample_files: bool,
    /// Lines of the settings file.
    settings: &'static str,
    steps: Vec<Step>,
}

pub fn home() -> Route {
    launch("")
}

pub fn launch(arguments: &'static str) -> Route {
    Route { arguments, has_sample_files: true, settings: "", steps: Vec::new() }
}

/// With an empty data folder, so that lists are empty.
pub fn first_run() -> Route {
    Route { has_sample_files: false, ..home() }
}

impl Route {
    pub fn with_settings(self, settings: &'static str) -> Route {
        Route { settings, ..self }
    }

    /// Taps the keys after each of so many pauses.
    pub fn tap_slowly(mut self, keys: &'static str, pause_ms: u64, times: usize) -> Route {
        for _ in 0..times {
            self = self.wait_ms(pause_ms).tap(keys);
        }
        self
    }

    pub fn go(self, labels: &'static str) -> Route {
        self.with(Step::Go(labels))
    }

    pub fn highlight(self, label: &'static str) -> Route {
        self.with(Step::Highlight(label))
    }

    pub fn choose(self, label: &'static str, value: &'static str) -> Route {
        self.with(Step::Choose { label, value })
    }

    pub fn drop_on_window(self, names: &'static [&'static str]) -> Route {
        self.with(Step::Drop(names))
    }

    pub fn tap(self, keys: &'static str) -> Route {
        self.with(Step::Tap(keys))
    }

    /// Starts the program at another computer, and gives the two time to meet.
    pub fn with_friend(self, arguments: &'static str) -> Route {
        self.with(Step::StartFriend(arguments)).wait_ms(500)
    }

    pub fn friend_taps(self, keys: &'static str) -> Route {
        self.with(Step::FriendTaps(keys)).wait_ms(500)
    }

    pub fn friend_leaves(self) -> Route {
        self.with(Step::FriendLeaves).wait_ms(500)
    }

    pub fn wait_long(self) -> Route {
        self.wait_ms(LONG_WAIT_MS)
    }

    pub fn wait_ms(self, milliseconds: u64) -> Route {
        self.with(Step::WaitMs(milliseconds))
    }

    /// A text that proves that the screen was reached. Every route ends with one.
    pub fn shows(self, text: &'static str) -> Route {
        self.with(Step::Shows(text))
    }

    fn with(mut self, step: Step) -> Route {
        self.steps.push(step);
        self
    }

    /// Goes to the screen in English and then changes the language, so that one route serves for both.
    pub fn follow(&self, language: &str) -> Session {
        self.follow_in_theme(language, "night")
    }

    pub fn follow_in_theme(&self, language: &str, theme: &str) -> Session {
        assert!(matches!(self.steps.last(), Some(Step::Shows(_))), "{self:?} has no proof");

        let mut game = if self.has_sample_files {
            start_with_sample_files(self.arguments, self.settings)
        } else {
            start(self.arguments)
        };
        let mut friend: Option<Session> = None;
        for step in &self.steps {
            match *step {
                Step::Go(labels) => game.go(labels),
                Step::Highlight(label) => game.highlight(label),
                Step::Choose { label, value } => game.choose(label, value),
                Step::Drop(names) => game.drop_on_window(names),
                Step::Tap(keys) => game.tap(keys),
                Step::WaitMs(milliseconds) => match &mut friend {
                    Some(friend) => game.wait_with(friend, milliseconds),
                    None => game.wait_ms(milliseconds),
                },
                Step::StartFriend(arguments) => friend = Some(game.start_friend(arguments)),
                Step::FriendTaps(keys) => friend.as_mut().unwrap().tap(keys),
                Step::FriendLeaves => friend.take().unwrap().close(),
                Step::Shows(text) => game.assert_shows(text),
            }
        }
        change_settings(&mut game, language, theme);
        game
    }
}

/// So that no list is empty.
fn start_with_sample_files(arguments: &str, settings: &str) -> Session {
    let points = [40, 80, 35, 1_234_567, 98_000, 120, 560_000, 7300, 431_200, 15, 880_000, 64_000];
    let scores = format!("brickstone scores 1\n{}", points.map(score_line).concat());
    let all_settings = format!("language = \"system\"\ntheme = \"night\"\n{settings}");
    let skin = png(9, 9, 0x808080);
    let sheet = odd_sheet();
    let logo = png(90, 20, 0x3060c0);
    // Any Chinese on a screen is taken for its language.
    let kept_game =
        include_str!("../../../data/stored/saves/together-games.toml").replace("小明", "Beatrice");
    let mut files = vec![
        ("scores.tsv", scores.as_bytes()),
        ("records/a.sgf", BRANCHED_GAME),
        ("club.bdt", DATABASE),
        ("missed-win.sgf", MISSED_WIN_GAME),
        ("reviewed.sgf", include_bytes!("../../../data/stored/records/reviewed.sgf")),
        ("saves/together-games.toml", kept_game.as_bytes()),
        ("puzzles/My book.sgf", PUZZLE_SET),
        ("damaged.sgf", b"(;GM[4]SZ[15];B[hh];W[hh])"),
        ("skins/mine.png", &skin),
        ("skins/cut.png", &skin[..40]),
        ("downloads/sheet.png", &sheet),
        ("downloads/logo.png", &logo),
        ("downloads/Seaside.zip", FROZEN_PACK),
        ("master.replay", MASTER_REPLAY.as_bytes()),
        (REPLAY_FILE, MODERN_REPLAY.as_bytes()),
    ];
    if !settings.is_empty() {
        files.push(("settings.toml", all_settings.as_bytes()));
        files.push(("bricks/bar.bricks", b"00000 00000 11111 00000 00000"));
    }
    start_with(&files, arguments)
}

fn score_line(points: u32) -> String {
    format!(
        "1800000000\tclassic\tmarathon\t12\t24\t1\t{points}\t9\t3\t40\t9000\t99\t2\t5 {points}\tgone\t''\n"
    )
}

/// Through the settings file, which is read again when the window gains the focus.
fn change_settings(game: &mut Session, language: &str, theme: &str) {
    let settings = game
        .read("settings.toml")
        .replace("\"system\"", language)
        .replace("\"night\"", &format!("{theme:?}"));
    game.write("settings.toml", settings);
    game.focus(true);

    let shows_chinese = game.texts().concat().contains(|character| character > '一');
    // The row that sets the language is labelled in both.
    assert_eq!(shows_chinese, language == "zh" || game.shows("语言"));
}
