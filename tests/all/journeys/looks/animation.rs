//! Pictures that move, and when they stand still.

use crate::fixtures::{PINK, TEAL, gif, png};
use crate::session::{Session, start_with};

const SKIN: &str = "skin = 'a.gif'\ntint = false\n";
const BACKGROUND: &str = "background = 'pictures'\n";

fn playing(settings: &str) -> Session {
    let picture = gif(&[PINK, TEAL]);
    let files = [
        ("skins/a.gif", &picture[..]),
        ("backgrounds/a.gif", &picture),
        ("settings.toml", settings.as_bytes()),
    ];
    start_with(&files, "blocks --rules workshop")
}

/// Whether the second frame shows, a quarter of a second from now and after each further half.
fn second_frame_shows(game: &mut Session) -> [bool; 4] {
    std::array::from_fn(|look| {
        game.wait_ms(if look == 0 { 250 } else { 500 });
        assert!(!game.has_missed_a_repaint());
        game.count_pixels(TEAL) > game.count_pixels(PINK)
    })
}

#[test]
fn a_skin_and_a_background_play_at_their_own_pace_and_stop_in_a_pause() {
    for settings in [SKIN, BACKGROUND] {
        let mut game = playing(settings);
        assert_eq!(second_frame_shows(&mut game), [false, true, false, true], "{settings}");
        game.tap("Esc");
        game.wait_ms(1000);
        assert!(game.is_still(), "{settings}");
    }
}

#[test]
fn reduced_motion_holds_the_first_frame() {
    for settings in [SKIN, BACKGROUND] {
        let mut game = playing(&format!("{settings}reduced_motion = true"));
        assert_eq!(second_frame_shows(&mut game), [false; 4], "{settings}");
        assert!(game.count_pixels(PINK) > 1000);
    }
}

#[test]
fn a_dropped_gif_plays_in_the_studio_where_a_still_picture_needs_no_waking() {
    let mut game = start_with(&[("a.gif", &gif(&[PINK, TEAL])), ("b.png", &png(9, 9, PINK))], "~/a.gif");
    game.go("Tint");
    game.wait_ms(250);
    assert_eq!(game.count_pixels(TEAL), 0);
    game.wait_ms(500);
    assert!(game.count_pixels(TEAL) > 10_000);
    game.restart("~/b.png");
    game.wait_ms(20_000);
    assert!(game.is_still());
}
