//! The real window. Each test does the same to it and to the windowless app, and compares every pixel.

mod killing;
mod rig;
#[cfg(feature = "sound")]
mod sound;

use std::time::Duration;

use rig::{Rig, code, eventually};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, CreateWindowAux, WindowClass};

const WORKSHOP: &str = "blocks --rules workshop --seed 1 --queue L";

#[test]
#[ignore = "needs Xvfb"]
fn instant_taps_all_arrive_in_order() {
    let mut rig = Rig::new();
    let mut expected = rig.start(WORKSHOP, &[]);
    // F2 and F3 enclose the burst, so gravity has no time to take part.
    rig.tap(&[code::F2]);
    // No wall is touched, so any tap that is lost shows.
    rig.tap(&[code::LEFT, code::LEFT, code::UP, code::RIGHT].repeat(5));
    rig.tap(&[code::F3]);
    expected.tap(&("Left Left Up Right ".repeat(5) + "F3"));
    rig.assert_shows(&mut expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn instant_clicks_and_keys_between_them_all_arrive_in_order() {
    let mut rig = Rig::new();
    let mut expected = rig.start("gomoku", &[]);
    for turn in 0..30 {
        let point = (120 + turn % 7 * 68, 110 + turn / 7 * 102);
        rig.click(point, Duration::ZERO);
        rig.tap(&[code::UP, code::ENTER]);
        expected.click(point.0, point.1);
        expected.tap("Up Enter");
    }
    assert!(expected.find("Move 61").is_some());
    rig.assert_shows(&mut expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_picture_is_whole_after_covering_minimising_and_resizing() {
    let mut rig = Rig::new();
    let mut expected = rig.start("gomoku --moves h8i9", &[]);
    let (cover, look) = (rig.x.generate_id().unwrap(), CreateWindowAux::new().background_pixel(0xff00ff));
    rig.x
        .create_window(0, cover, rig.root(), 0, 0, 1280, 1024, 0, WindowClass::INPUT_OUTPUT, 0, &look)
        .unwrap();
    rig.x.map_window(cover).unwrap();
    rig.x.destroy_window(cover).unwrap();
    rig.assert_shows(&mut expected);

    rig.x.unmap_window(rig.window).unwrap();
    rig.x.map_window(rig.window).unwrap();
    rig.assert_shows(&mut expected);

    // With the pointer elsewhere, no stone follows it.
    rig.x.warp_pointer(x11rb::NONE, rig.root(), 0, 0, 0, 0, 1279, 1023).unwrap();
    for (width, height) in [(1, 1), (1200, 1), (2, 1000), (300, 200), (1270, 1000), (640, 480)] {
        rig.resize(width, height);
        expected.resize(width, height);
        rig.assert_shows(&mut expected);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_focus_pauses_and_forgets_held_keys() {
    let mut rig = Rig::new();
    let mut expected = rig.start(WORKSHOP, &[]);
    rig.key(code::F2, true);
    rig.focus(false);
    expected.focus(false);
    rig.assert_shows(&mut expected);
    // The window never sees this release. Were F2 still thought held, the next press would be ignored.
    rig.key(code::F2, false);
    rig.focus(true);
    rig.tap(&[code::F2, code::LEFT, code::F3]);
    expected.tap("F2 Left F3");
    rig.assert_shows(&mut expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_key_marked_z_turns_under_azerty_and_russian_with_a_dead_input_method() {
    for (layout, marked_z) in [("fr", code::W), ("ru", code::Z), ("ru,us", code::Z)] {
        let mut rig = Rig::new();
        rig.set_layout(layout);
        let mut expected = rig.start(WORKSHOP, &[("XMODIFIERS", "@im=fcitx")]);
        rig.tap(&[code::F2, marked_z, code::ESCAPE]);
        expected.tap("Z Esc");
        rig.assert_shows(&mut expected);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_still_screen_sleeps_until_it_is_closed() {
    let mut rig = Rig::new();
    let mut expected = rig.start("", &[]);
    rig.assert_shows(&mut expected);
    let status = format!("/proc/{}/status", rig.program.as_ref().unwrap().0.id());
    let activity = || {
        let text = std::fs::read_to_string(&status).unwrap();
        text.lines()
            .filter(|line| line.contains("ctxt_switches") || line.starts_with("State"))
            .collect::<String>()
    };
    eventually("two seconds with no wake-up", || {
        let before = activity();
        std::thread::sleep(Duration::from_secs(2));
        (before.contains("sleeping") && activity() == before).then_some(())
    });
    assert_eq!(rig.close(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_system_locale_chooses_the_language() {
    let mut rig = Rig::new();
    rig.start("", &[("LANGUAGE", ""), ("LC_ALL", "zh_CN.UTF-8")]);
    rig.assert_shows(&mut crate::journeys::start("--lang zh"));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_portable_path_takes_keys_and_clicks_and_repaints() {
    let mut rig = Rig::new();
    let mut expected = rig.start("gomoku", &[("BRICKSTONE_POLL", "1")]);
    rig.click((120, 70), Duration::from_millis(500));
    expected.click(120, 70);
    rig.assert_shows(&mut expected);
    rig.tap(&[code::RIGHT, code::ENTER, code::UP, code::ENTER]);
    expected.tap("Right Enter Up Enter");
    rig.assert_shows(&mut expected);
    rig.x.clear_area(true, rig.window, 0, 0, 0, 0).unwrap();
    rig.assert_shows(&mut expected);
    assert_eq!(rig.close(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_survives_both_closing_and_killing() {
    let mut rig = Rig::new();
    let mut expected = rig.start("gomoku", &[]);
    rig.tap(&[code::ENTER]);
    expected.tap("Enter");
    rig.assert_shows(&mut expected);
    assert_eq!(rig.close(), Some(0));

    rig.start("", &[]);
    expected.restart("");
    rig.tap(&[code::ENTER, code::UP, code::ENTER]);
    expected.tap("Enter Up Enter");
    rig.flush();
    let save = rig.home.path().join("saves/gomoku.toml");
    eventually("the save", || std::fs::read_to_string(&save).ok()?.contains("h8h9").then_some(()));

    // Starting again kills the copy that is running.
    rig.start("", &[]);
    rig.tap(&[code::ENTER]);
    rig.assert_shows(&mut expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_with_a_game_that_could_not_be_saved_is_a_failure() {
    let mut rig = Rig::new();
    std::fs::write(rig.home.path().join("records"), "in the folder's way").unwrap();
    rig.start("gomoku --moves h8i9", &[]);
    assert_eq!(rig.close(), Some(1));
}
