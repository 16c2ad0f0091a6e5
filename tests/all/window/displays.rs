//! Window managers, hotkeys, keyboards and displays that are not the plainest.

use std::fs;
use std::process::Command;
use std::thread;
use std::time::Duration;

use super::WORKSHOP;
use super::desktop::{Desktop, code};
use super::process::wait_until;

#[test]
#[ignore = "needs Xvfb"]
fn a_hotkey_does_not_pause_and_a_key_released_meanwhile_does_not_stick() {
    let mut desktop = Desktop::new();
    let mut expected = desktop.start(WORKSHOP, &[]);
    desktop.key(code::F2, true);
    desktop.grab_keyboard(true);
    desktop.key(code::F2, false);
    desktop.grab_keyboard(false);
    // Had the grab paused the game, this would go on with it.
    desktop.tap(&[code::F3]);
    expected.tap("F3");
    desktop.assert_looks_like(&mut expected);

    desktop.tap(&[code::F2, code::LEFT, code::F3]);
    expected.tap("F2 Left F3");
    desktop.assert_looks_like(&mut expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_locked_screen_pauses() {
    let mut desktop = Desktop::new();
    desktop.start("blocks --rules modern --mode marathon", &[]);
    desktop.grab_keyboard(true);
    // Only a still screen sleeps for longer than gravity takes.
    wait_until("the pause", || {
        let before = super::scheduler_status(desktop.process_id());
        thread::sleep(Duration::from_secs(2));
        super::scheduler_status(desktop.process_id()) == before
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn displays_of_16_and_30_bits_get_the_right_colours() {
    for depth in [16, 30] {
        let mut desktop = Desktop::with_depth(depth, &[]);
        let mut expected = desktop.start("gomoku", &[]);
        desktop.move_pointer_away();
        desktop.assert_looks_like(&mut expected);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_display_that_cannot_be_used_is_named_by_its_depth() {
    for depth in [8, 16, 30] {
        let desktop = Desktop::with_depth(depth, &["-extension", "Composite"]);
        let mut command = Command::new(env!("CARGO_BIN_EXE_brickstone"));
        let output =
            command.env("DISPLAY", &desktop.display).env("BRICKSTONE_HOME", desktop.home()).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1), "{error}");
        assert!(error.contains(&format!("depth {depth},")), "{error}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_class_is_usually_there_when_a_window_manager_is_asked_to_map_the_window() {
    let mut desktop = Desktop::new();
    // It is a race, which a busy machine loses now and then. A class that is set after the mapping seldom wins it.
    let in_time = (0..40).filter(|_| desktop.class_at_first_mapping() == "brickstone\0Brickstone\0").count();
    assert!(in_time > 20, "{in_time}");
}

#[test]
#[ignore = "needs Xvfb"]
fn dead_keys_type_letters_beyond_latin_1_in_any_locale() {
    for locale in ["C", "C.UTF-8", "xx_XX.UTF-8"] {
        let mut desktop = Desktop::new();
        desktop.set_keyboard_layout("cz");
        let mut expected = desktop.start("h8i9", &[("LC_ALL", locale)]);
        desktop.tap(&[code::TAB]);
        expected.tap("Tab");
        let (x, y) = expected.find("Comment").unwrap();
        desktop.click(x, y, Duration::ZERO);
        expected.click(x, y);

        // A Czech keyboard has the acute there, and with Shift the caron. Its Z is where others have Y.
        desktop.key(code::SHIFT, true);
        desktop.tap(&[code::EQUALS]);
        desktop.key(code::SHIFT, false);
        desktop.tap(&[code::C, code::EQUALS, code::Y, code::W, code::ENTER]);
        expected.enter("čźw");
        expected.assert_shows("čźw");
        desktop.assert_looks_like(&mut expected);
    }
}

#[test]
#[ignore = "needs Xvfb and Openbox"]
fn f11_leaves_a_window_managers_fullscreen_and_a_maximised_size_is_not_remembered() {
    const NORMAL: (u16, u16) = (700, 500);
    let mut desktop = Desktop::new();
    fs::write(desktop.path("settings.toml"), "window = \"700x500\"").unwrap();
    let _window_manager = desktop.start_under_openbox();

    desktop.add_state("_NET_WM_STATE_FULLSCREEN");
    wait_until("fullscreen", || desktop.is_painted_at((1280, 1024)));
    desktop.tap(&[code::F11]);
    wait_until("a window again", || desktop.is_painted_at(NORMAL));

    desktop.add_state("_NET_WM_STATE_MAXIMIZED_HORZ");
    wait_until("the full width", || desktop.is_painted_at((1280, NORMAL.1)));
    assert_eq!(desktop.close(), Some(0));
    assert!(fs::read_to_string(desktop.path("settings.toml")).unwrap().contains("700x500"));
}
