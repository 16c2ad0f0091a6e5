//! The real window. Each test does the same to it and to the windowless app, and compares every pixel.

mod desktop;
mod displays;
mod killing;
mod outside_bot;
mod outside_engine;
mod process;
#[cfg(feature = "sound")]
mod sound;
mod stopping;
mod together;

use std::time::Duration;
use std::{fs, thread};

use crate::fixtures::{FROZEN_PACK, painted_png, png};
use crate::session;
use desktop::{Desktop, code};
use process::wait_until;

const WORKSHOP: &str = "blocks --rules workshop --seed 1 --queue L";

/// Whether a process is asleep, and how often it has been switched in.
fn scheduler_status(process_id: u32) -> String {
    let status = fs::read_to_string(format!("/proc/{process_id}/status")).unwrap();
    status.lines().filter(|line| line.starts_with("State") || line.contains("ctxt_switches")).collect()
}

#[test]
#[ignore = "needs Xvfb"]
fn instant_taps_all_arrive_in_order() {
    let mut desktop = Desktop::new();
    let mut expected = desktop.start(WORKSHOP, &[]);
    // F2 and F3 enclose the burst, so gravity has no time to take part.
    desktop.tap(&[code::F2]);
    // No wall is touched, so any tap that is lost shows.
    desktop.tap(&[code::LEFT, code::LEFT, code::UP, code::RIGHT].repeat(5));
    desktop.tap(&[code::F3]);
    expected.tap_times("Left Left Up Right", 5);
    expected.tap("F3");
    desktop.assert_looks_like(&mut expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_new_window_follows_xft_dpi() {
    let mut desktop = Desktop::new();
    for (dpi, width, height) in [("144.0", 1200, 900), ("large", 800, 600)] {
        desktop.set_resources(&format!("Xft.antialias:\t1\nXft.dpi:\t{dpi}\n"));
        let mut expected = desktop.start("", &[]);
        desktop.move_pointer_away();
        expected.resize(width, height);
        desktop.assert_looks_like(&mut expected);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn instant_clicks_and_keys_between_them_all_arrive_in_order() {
    let mut desktop = Desktop::new();
    let mut expected = desktop.start("gomoku", &[]);
    for turn in 0..30 {
        // Seven points to a row, with room for a stone above each.
        let x = 88 + turn % 7 * 62;
        let y = 100 + turn / 7 * 93;
        desktop.click(x, y, Duration::ZERO);
        desktop.tap(&[code::UP, code::ENTER]);
        expected.click(x, y);
        expected.tap("Up Enter");
    }
    assert!(expected.find("Move 61").is_some());
    desktop.assert_looks_like(&mut expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_picture_is_whole_after_covering_minimising_and_resizing() {
    let mut desktop = Desktop::new();
    let mut expected = desktop.start("gomoku --moves h8i9", &[]);
    desktop.cover_and_uncover();
    desktop.assert_looks_like(&mut expected);

    desktop.minimise_and_restore();
    desktop.assert_looks_like(&mut expected);

    // With the pointer elsewhere, no stone follows it.
    desktop.move_pointer_away();
    for (width, height) in [(1, 1), (1200, 1), (2, 1000), (300, 200), (1270, 1000), (640, 480)] {
        desktop.resize(width, height);
        expected.resize(width, height);
        desktop.assert_looks_like(&mut expected);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_focus_pauses_and_forgets_held_keys() {
    let mut desktop = Desktop::new();
    let mut expected = desktop.start(WORKSHOP, &[]);
    desktop.key(code::F2, true);
    desktop.focus(false);
    expected.focus(false);
    desktop.assert_looks_like(&mut expected);

    // The window never sees this release. Were F2 still thought held, the next press would be ignored.
    desktop.key(code::F2, false);
    desktop.focus(true);
    desktop.tap(&[code::F2, code::LEFT, code::F3]);
    expected.tap("F2 Left F3");
    desktop.assert_looks_like(&mut expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_key_marked_z_turns_under_azerty_and_russian_with_a_dead_input_method() {
    for (layout, marked_z) in [("fr", code::W), ("ru", code::Z), ("ru,us", code::Z)] {
        let mut desktop = Desktop::new();
        desktop.set_keyboard_layout(layout);
        let mut expected = desktop.start(WORKSHOP, &[("XMODIFIERS", "@im=fcitx")]);
        desktop.tap(&[code::F2, marked_z, code::ESCAPE]);
        expected.tap("Z Esc");
        desktop.assert_looks_like(&mut expected);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_still_screen_sleeps_until_it_is_closed() {
    let mut desktop = Desktop::new();
    let mut expected = desktop.start("", &[]);
    desktop.assert_looks_like(&mut expected);
    wait_until("two seconds with no wake-up", || {
        let before = scheduler_status(desktop.process_id());
        thread::sleep(Duration::from_secs(2));
        before.contains("sleeping") && scheduler_status(desktop.process_id()) == before
    });
    assert_eq!(desktop.close(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_system_locale_chooses_the_language() {
    let mut desktop = Desktop::new();
    desktop.start("", &[("LANGUAGE", ""), ("LC_ALL", "zh_CN.UTF-8")]);
    desktop.assert_looks_like(&mut session::start("--lang zh"));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_portable_path_takes_keys_and_clicks_and_repaints() {
    let mut desktop = Desktop::new();
    let mut expected = desktop.start("gomoku", &[("BRICKSTONE_POLL", "1")]);
    desktop.click(120, 70, Duration::from_millis(500));
    expected.click(120, 70);
    desktop.assert_looks_like(&mut expected);

    desktop.tap(&[code::RIGHT, code::ENTER, code::UP, code::ENTER]);
    expected.tap("Right Enter Up Enter");
    desktop.assert_looks_like(&mut expected);

    desktop.expose();
    desktop.assert_looks_like(&mut expected);
    assert_eq!(desktop.close(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_survives_both_closing_and_killing() {
    let mut desktop = Desktop::new();
    let mut expected = desktop.start("gomoku", &[]);
    desktop.tap(&[code::ENTER]);
    expected.tap("Enter");
    desktop.assert_looks_like(&mut expected);
    assert_eq!(desktop.close(), Some(0));

    desktop.start("", &[]);
    expected.restart("");
    desktop.tap(&[code::ENTER, code::UP, code::ENTER]);
    expected.tap("Enter Up Enter");
    desktop.flush();
    let save = desktop.path("saves/gomoku.toml");
    wait_until("the save", || fs::read_to_string(&save).is_ok_and(|text| text.contains("h8h9")));

    // Starting again kills the copy that is running.
    desktop.start("", &[]);
    desktop.tap(&[code::ENTER]);
    desktop.assert_looks_like(&mut expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_with_a_game_that_could_not_be_saved_is_a_failure() {
    let mut desktop = Desktop::new();
    fs::write(desktop.path("records"), "in the folder's way").unwrap();
    desktop.start("gomoku --moves h8i9", &[]);
    assert_eq!(desktop.close(), Some(1));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dropped_file_or_text_opens_and_other_data_is_declined() {
    let mut desktop = Desktop::new();
    let mut expected = desktop.start("", &[]);
    desktop.move_pointer_away();
    assert!(!desktop.drag_and_drop("application/x-color", "red"));

    fs::write(desktop.path("a pack.zip"), FROZEN_PACK).unwrap();
    assert!(
        desktop
            .drag_and_drop("text/uri-list", &format!("file://{}/a%20pack.zip\r\n", desktop.home().display()))
    );
    expected.drop_files(&[desktop.path("a pack.zip")]);
    expected.assert_shows("Seaside");
    desktop.assert_looks_like(&mut expected);

    assert!(desktop.drag_and_drop("UTF8_STRING", "h8i9j10"));
    expected.set_clipboard("h8i9j10");
    expected.tap_with_ctrl("V");
    expected.assert_shows("Move 3/3");
    desktop.assert_looks_like(&mut expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_picture_that_comes_in_parts_a_copied_file_and_a_path_can_each_be_pasted() {
    let mut desktop = Desktop::new();
    let noise = painted_png(900, 900, |x, y| (x * 900 + y).wrapping_pow(3).wrapping_mul(0x9e37_79b1) >> 8);
    assert!(noise.len() > 2 << 20);
    fs::write(desktop.path("a.png"), png(70, 10, 0xff0000)).unwrap();
    fs::write(desktop.path("b.png"), png(70, 10, 0x00ff00)).unwrap();
    for (form, content, skin) in [
        ("text/uri-list", format!("file://{}\r\n", desktop.path("a.png").display()).into_bytes(), "a.png"),
        ("UTF8_STRING", desktop.path("b.png").display().to_string().into_bytes(), "b.png"),
        ("image/png", noise, "pasted.png"),
        ("image/jpeg", include_bytes!("../../data/media/progressive.jpg").to_vec(), "pasted.jpg"),
    ] {
        // A picture may open the studio, where the next paste would join it instead.
        desktop.start("", &[]);
        fs::write(desktop.path("copied"), content).unwrap();
        let _owner = desktop.copy(form, &desktop.path("copied"));
        desktop.key(code::CTRL, true);
        desktop.tap(&[code::V]);
        desktop.key(code::CTRL, false);
        desktop.flush();
        wait_until(skin, || desktop.path("skins").join(skin).exists());
    }
}
