//! The player's own colours for the menus.

use crate::fixtures::PINK;
use crate::session::{start, start_with};

#[test]
fn editing_a_built_in_theme_makes_a_copy_that_can_be_renamed_and_deleted() {
    let mut game = start("");
    game.go("Options > Edit the theme > Panels > Type a colour");
    game.enter("fe01c0");
    game.assert_shows("Hard to read");
    game.go("Rename");
    game.enter("Candy");
    assert!(game.read("themes/Candy.theme").contains("panel = \"#fe01c0\""));

    game.restart("");
    game.go("Options");
    assert!(game.count_pixels(PINK) > 100_000);
    game.go("Edit the theme > Delete > Yes, delete it");
    assert_eq!(game.count_pixels(PINK), 0);
    assert!(game.list("themes").is_empty());
}

#[test]
fn a_theme_file_follows_an_edit_elsewhere_and_a_fault_in_it_is_named() {
    let mut game = start_with(&[("a.theme", b"panel = navy # mine")], "~/a.theme");
    game.restart("~/themes/a.theme");
    assert!(game.list("themes").len() == 1 && game.read("themes/a.theme") == "panel = navy # mine");
    game.edit_elsewhere("themes/a.theme", "panel = #fe01c0");
    assert!(game.count_pixels(PINK) > 10_000);
    game.edit_elsewhere("themes/a.theme", "\npanel = pnik");
    game.assert_shows("a.theme:2");
    assert_eq!(game.read("themes/a.theme"), "\npanel = pnik");
}
