//! The writes that a player asks for happen in a job, and their outcome is shown whenever it comes.

use std::fs;

use crate::session::{Session, start, start_with};

const BRICK: &[u8] = b"00000 00000 11111 00000 00000";

/// "Save as" has been accepted, and its job is held.
fn start_saving_as(name: &str) -> Session {
    let mut game = start_with(&[("not-a-folder", b"")], "h8i9");
    game.go("Menu > Save as psq");
    game.tap_times("Backspace", 300);
    game.hold_jobs();
    game.enter(name);
    game
}

/// The import has been accepted, and its job is held.
fn start_importing_bricks(content: &[u8]) -> Session {
    let mut game = start_with(&[("bar.bricks", content)], "");
    game.go("Options > Bricks > Import a set");
    game.hold_jobs();
    game.enter_path("bar.bricks");
    game
}

/// The new name `bars` has been accepted, and its job is held.
fn start_renaming_bricks() -> Session {
    let mut game = start_with(&[("bricks/bar.bricks", BRICK)], "");
    game.go("Options > Bricks > bar > Rename");
    game.hold_jobs();
    game.enter("bars");
    game
}

fn start_making_a_template() -> Session {
    let mut game = start("");
    game.go("Options > Skin");
    game.hold_jobs();
    game.go("Make a template");
    game
}

fn is_dialog_open(game: &mut Session) -> bool {
    game.find("Cancel").is_some()
}

fn close_dialog(game: &mut Session) {
    assert!(is_dialog_open(game));
    game.tap("Esc");
    assert!(!is_dialog_open(game));
}

#[test]
fn save_as_waits_for_its_job_and_a_second_enter_makes_no_second_copy() {
    let mut game = start_saving_as("copy");
    game.tap("Enter");
    assert!(!game.has_file("copy.psq"));
    assert!(is_dialog_open(&mut game));

    game.run_held_jobs(0);
    assert!(game.read("copy.psq").starts_with("Piskvorky"));
    assert!(!game.has_file("copy 2.psq"));
    assert!(!is_dialog_open(&mut game));
    game.assert_shows("Saved as");
}

#[test]
fn save_as_reports_to_a_player_who_has_closed_the_dialog_and_closes_nothing_else() {
    let mut game = start_saving_as("copy");
    close_dialog(&mut game);
    game.run_held_jobs(0);
    assert!(game.has_file("copy.psq"));
    game.assert_shows("Saved as");
    game.assert_shows("Move 2/2");
}

#[test]
fn a_failed_save_as_is_shown_in_the_dialog_and_can_be_tried_again() {
    let mut game = start_saving_as("not-a-folder/copy");
    game.run_held_jobs(0);
    // A notice would be gone by then.
    game.wait_ms(60_000);
    game.assert_shows("not saved");
    assert!(is_dialog_open(&mut game));

    fs::remove_file(game.path("not-a-folder")).unwrap();
    game.tap("Enter");
    game.run_held_jobs(0);
    assert!(game.has_file("not-a-folder/copy.psq"));
}

#[test]
fn a_failed_save_as_is_shown_after_the_dialog_has_closed() {
    let mut game = start_saving_as("not-a-folder/copy");
    close_dialog(&mut game);
    game.assert_lacks("not saved");
    game.run_held_jobs(0);
    game.assert_shows("not saved");
}

#[test]
fn closing_the_program_finishes_save_as() {
    let mut game = start_saving_as("copy");
    game.close();
    assert!(game.has_file("copy.psq"));
}

#[test]
fn a_template_is_written_by_its_job_and_chosen_even_after_the_list_was_left() {
    let mut game = start_making_a_template();
    game.tap("Esc Esc");
    assert!(!game.has_file("skins/template.png"));

    game.run_held_jobs(0);
    assert!(game.has_file("skins/template.png"));
    assert!(game.read("settings.toml").contains("\nskin = \"template.png\""));
    game.assert_shows("Paint on");
}

#[test]
fn a_template_that_cannot_be_written_is_reported_after_the_list_was_left() {
    let mut game = start_making_a_template();
    game.tap("Esc Esc");
    game.write("skins", "a file where the folder should be");

    game.run_held_jobs(0);
    game.assert_shows("not saved");
    assert!(!game.read("settings.toml").contains("template.png"));
}

/// The set has a card, it is previewed, and the buttons are those of a file.
#[track_caller]
fn assert_is_in_use(game: &mut Session, title: &str) {
    game.assert_shows(&format!("Open the folder {title} {title}"));
    game.assert_shows("Try Edit Rename");
}

#[test]
fn bricks_are_imported_by_a_job_and_chosen_even_after_the_dialog_has_closed() {
    let mut game = start_importing_bricks(BRICK);
    close_dialog(&mut game);
    assert!(!game.has_file("bricks/bar.bricks"));

    game.run_held_jobs(0);
    assert!(game.has_file("bricks/bar.bricks"));
    assert!(game.read("settings.toml").contains("bricks = \"bar.bricks\""));
    assert_is_in_use(&mut game, "bar");
}

#[test]
fn a_failed_import_is_shown_after_the_dialog_has_closed() {
    let mut game = start_importing_bricks(b"012");
    close_dialog(&mut game);
    game.run_held_jobs(0);
    game.assert_shows("25 digits");
    assert!(!game.has_file("bricks/bar.bricks"));
}

#[test]
fn a_set_is_renamed_by_a_job_and_stays_chosen_even_after_the_dialog_has_closed() {
    let mut game = start_renaming_bricks();
    close_dialog(&mut game);
    assert_eq!(game.list("bricks"), [game.path("bricks/bar.bricks")]);

    game.run_held_jobs(0);
    assert_eq!(game.list("bricks"), [game.path("bricks/bars.bricks")]);
    assert_is_in_use(&mut game, "bars");
}

#[test]
fn a_failed_rename_is_shown_after_the_dialog_has_closed() {
    let mut game = start_renaming_bricks();
    close_dialog(&mut game);
    fs::remove_file(game.path("bricks/bar.bricks")).unwrap();

    game.run_held_jobs(0);
    game.assert_shows("no such file");
    assert!(game.read("settings.toml").contains("bricks = \"bar.bricks\""));
}

#[test]
fn closing_the_program_finishes_a_rename_and_saves_the_new_name_as_chosen() {
    let mut game = start_renaming_bricks();
    game.close();
    assert!(game.has_file("bricks/bars.bricks"));
    assert!(game.read("settings.toml").contains("bricks = \"bars.bricks\""));
}

#[test]
fn a_late_template_does_not_replace_a_skin_that_was_chosen_meanwhile() {
    let mut game = start_making_a_template();
    game.go("Neon");
    game.run_held_jobs(0);
    assert!(game.has_file("skins/template.png"));
    assert!(game.read("settings.toml").contains("\nskin = \"neon\""));
}

#[test]
fn a_late_import_does_not_replace_a_set_that_was_chosen_meanwhile() {
    let mut game = start_importing_bricks(BRICK);
    close_dialog(&mut game);
    game.go("Pentominoes");
    game.run_held_jobs(0);
    assert!(game.has_file("bricks/bar.bricks"));
    assert!(game.read("settings.toml").contains("bricks = \"pentominoes\""));
}

#[test]
fn a_set_cannot_be_edited_under_its_old_name_while_it_is_being_renamed() {
    let mut game = start_renaming_bricks();
    close_dialog(&mut game);
    game.go("Edit");
    game.assert_shows("still being renamed");

    game.run_held_jobs(0);
    game.go("Edit");
    game.tap("Space");
    game.close();
    assert_eq!(game.list("bricks"), [game.path("bricks/bars.bricks")]);
}
