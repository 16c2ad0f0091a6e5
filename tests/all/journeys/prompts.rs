//! Paths that are typed into a prompt, and text that is pasted.

use std::fs;

use crate::session::{Session, start, start_with};

fn save_as(typed: &str, arguments: &str) -> Session {
    let mut game = start_with(&[("file", b""), ("folder/other", b"")], arguments);
    game.tap("Tab Up Up Up Up Enter");
    game.enter(typed);
    game
}

#[test]
fn saving_to_a_folder_saves_in_it() {
    for (typed, saved) in [("folder", "folder/gomoku.psq"), ("new/", "new/gomoku.psq"), (".", "gomoku.psq")] {
        assert!(save_as(typed, "h8i9").has_file(saved), "{typed}");
    }
}

#[test]
fn a_file_in_the_place_of_a_folder_is_named_as_the_cause() {
    for typed in ["file/copy", "file/deeper/copy", "file/"] {
        save_as(typed, "h8i9").assert_shows("a folder in its path is really a file");
    }
}

#[test]
fn a_long_name_does_not_hide_the_cause_of_an_error() {
    for name in ["a".repeat(3000), "棋".repeat(3000)] {
        save_as(&name, "h8i9 --size 640x480").assert_shows("the name is too long, or is not allowed");

        let mut game = start("--size 640x480");
        game.go("My games > Open");
        game.enter(&name);
        game.assert_shows("there is no such file");
    }
}

#[test]
fn a_clipboard_over_the_limit_is_refused_wherever_it_is_pasted_and_is_not_copied_again() {
    let huge = "h8 ".repeat(6 << 20);
    for (arguments, labels) in
        [("", "My games"), ("h8i9", "Menu > Comment"), ("blocks --mode practice", "Undo")]
    {
        let mut game = start(arguments);
        game.go(labels);
        game.set_clipboard(&huge);
        game.key("RCtrl", true);
        let used = allocation_counter::measure(|| game.tap("V"));
        game.assert_shows("The text on the clipboard is over the limit of 16 MB.");
        assert!((used.bytes_total as usize) < huge.len() * 11 / 10, "{used:?}");
    }
}

#[test]
fn a_paste_that_a_field_cannot_hold_is_refused_and_not_cut_off() {
    let mut game = start("h8i9");
    game.go("Menu > Comment");
    game.type_text("mine");
    game.set_clipboard(&"x".repeat(1 << 20));
    game.go("Paste");
    game.assert_shows("over this field's limit of 1 MB");
    game.go("OK");
    assert!(fs::read_to_string(&game.list("records")[0]).unwrap().contains("C[mine]"));
}

#[test]
fn a_slow_clipboard_is_asked_only_once() {
    for (arguments, labels) in
        [("", "My games"), ("h8i9", "Menu > Comment"), ("blocks --mode practice", "Undo")]
    {
        let mut game = start(arguments);
        game.go(labels);
        game.hold_jobs();
        game.key("RCtrl", true);
        game.tap("V V V");
        assert_eq!(game.run_held_jobs(0), 1, "{labels}");
        game.assert_shows("no text on the clipboard");
    }
}

#[test]
fn command_and_v_pastes_without_typing_a_v() {
    let mut game = start("h8i9");
    game.set_clipboard("pasted");
    game.tap("Tab");
    game.go("Comment");
    game.key("System", true);
    game.type_text("v");
    game.tap("V");
    game.key("System", false);
    game.type_text("!");
    assert!(game.texts().contains(&"pasted!".to_owned()), "{:?}", game.texts());
}
