//! Reading and writing fumens.

use super::encoding::DIGITS;
use super::write::MAX_QUIZ_LENGTH;
use super::*;
use crate::blocks::movement::piece_set::tests::cases;
use crate::blocks::{Action, Game, Mode, Rules, Setup};
use crate::random::{Random, Stream};

/// Four rows with a well on the right, as other editors write it.
const WELL: &str = "v115@9gI8AeI8AeI8AeI8KeAgH";
const WELL_BOARD: &str = "XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.";

fn practice_game(board: &str, queue: &str) -> Game {
    let setup = Setup { mode: Mode::PRACTICE, board: board.into(), ..Setup::standard(Rules::Modern, 0) };
    Game::new(Setup { queue: setup.parse_queue(queue).unwrap(), held_brick: Some(0), ..setup })
}

#[test]
fn every_pasted_form_reads_alike() {
    let expected = read(WELL).unwrap();
    assert_eq!(expected[0].board, WELL_BOARD);
    for text in [
        "https://example.org/fumen/?m115@9gI8AeI8?AeI8AeI8KeAgH&x=1",
        "v115@9gI8AeI8AeI8AeI8KeAgH try this",
        "v115@9gI8AeI8AeI8AeI8KeAgH，看看",
        "see <https://example.org/#?d=D115%409gI8AeI8%3FAeI8AeI8KeAgH>",
        " \"ｖ115＠9gI8AeI8\r\n AeI8AeI8KeAgH\"\n",
        "https://example.org/?v115%25409gI8AeI8AeI8AeI8KeAgH#english.js",
    ] {
        assert_eq!(read(text).as_ref(), Ok(&expected), "{text}");
    }
}

#[test]
fn a_position_survives_being_written_and_read() {
    for board in ["", "IIII..XX../JLSZOT..X.", &["X.Z.X.S.X."; 19].join("/")] {
        let game = practice_game(board, "TSZOJL");
        let text = write(&game).unwrap();
        assert!(text.split('?').all(|chunk| chunk.len() <= 47));

        let pages = read(&text).unwrap();
        let copy = Game::new(setup(&pages, 0, Setup::standard(Rules::Classic, 9)));
        assert_eq!(copy.position().board, board);
        assert_eq!(copy.queue()[..6], game.queue()[..6]);
        assert_eq!(copy.held_brick(), game.held_brick());
    }
}

/// Up to 23 rows, none of them full, and the highest not empty.
fn random_board(random: &mut Random) -> String {
    let mut rows = Vec::new();
    for _ in 0..random.below(24) {
        let mut row: Vec<u8> = (0..8).map(|_| b"....ILOZTJSX"[random.below(12)]).chain(*b".X").collect();
        random.shuffle(&mut row);
        rows.push(String::from_utf8(row).unwrap());
    }
    rows.join("/")
}

#[test]
fn whatever_position_is_written_reads_back_the_same() {
    let mut written = 0;
    for seed in 0..300 {
        let mut random = Random::new(seed, Stream::Decoration);
        let length = [0, 1, 7, 1000, Setup::MAX_QUEUE_LENGTH][random.below(5)];
        let queue: String = (0..length).map(|_| char::from(b"IOTSZJL"[random.below(7)])).collect();
        let mut game = practice_game(&random_board(&mut random), &queue);
        for _ in 0..random.below(30) {
            let action = Action::ALL[random.below(Action::ALL.len())];
            game.input(action, true);
            game.tick();
            game.input(action, false);
        }
        let Some(text) = write(&game) else { continue };
        written += 1;

        let position = game.position();
        let copy = setup(&read(&text).unwrap(), 0, Setup::standard(Rules::Modern, 0));
        let empty_row = |board: &str| board.trim_start_matches("..........").to_owned();
        assert_eq!(empty_row(&copy.board), position.board, "seed {seed}");
        assert_eq!(copy.held_brick, position.held_brick, "seed {seed}");
        assert_eq!(copy.queue, position.queue[..position.queue.len().min(MAX_QUIZ_LENGTH)], "seed {seed}");
    }
    assert!(written > 250, "{written}");
}

#[test]
fn a_field_is_written_as_other_editors_write_it() {
    let text = write(&practice_game(WELL_BOARD, "")).unwrap();
    // The last digit differs by the flag for a comment.
    assert!(text.starts_with(&WELL[..WELL.len() - 1]));
}

#[test]
fn a_field_of_another_width_is_not_written() {
    assert_eq!(write(&Game::new(Setup::standard(Rules::Classic, 0))), None);
}

#[test]
fn a_piece_that_is_shown_on_its_way_is_dealt_once() {
    let pages = read("v115@vhDVem11m1OJxQJ").unwrap();
    let setup = setup(&pages, 0, Setup::standard(Rules::Modern, 0));
    assert_eq!(setup.queue, setup.parse_queue("TI").unwrap());
}

#[test]
fn each_mistake_has_its_error() {
    assert_eq!(read("hello"), Err(Error::NotFumen));
    assert_eq!(read("v100@7eAA"), Err(Error::Version(100)));
    assert_eq!(read(&WELL[..WELL.len() - 1]), Err(Error::CutOff(1)));
    assert_eq!(read("v115@9g!I8"), Err(Error::BadCharacter('!')));
    assert_eq!(read("v115@9g9gAgH"), Err(Error::Damaged(1)));
    let sixty_four_pages = format!("vh/{}", "AAA".repeat(64));
    assert_eq!(read(&format!("v115@{}", sixty_four_pages.repeat(200))), Err(Error::TooManyPages));
}

#[test]
fn any_changed_digit_gives_an_error_or_a_valid_game() {
    let text = write(&practice_game("IIII..XX../JLSZOT..X.", "TSZ")).unwrap();
    for at in "v115@".len()..text.len() {
        for &digit in DIGITS {
            let damaged = format!("{}{}{}", &text[..at], char::from(digit), &text[at + 1..]);
            let Ok(pages) = read(&damaged) else { continue };
            let game = Game::new(setup(&pages, 0, Setup::standard(Rules::Retro, 0)));
            assert_eq!(game.setup().invalid_part(), None, "{damaged}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_real_fumen_reads_as_other_programs_read_it() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/samples/fumen.tsv");
    let file = std::fs::read_to_string(path).unwrap();
    let mut checked = 0;
    for case in cases(&file) {
        let [text, page_count, first_board, last_board, comment, ..] = case[..] else {
            panic!("too few columns: {case:?}");
        };
        let pages = read(text).unwrap();
        assert_eq!(pages.len().to_string(), page_count, "{text}");
        assert_eq!(pages[0].board, first_board, "{text}");
        assert_eq!(pages[pages.len() - 1].board, last_board, "{text}");
        assert_eq!(format!("{:?}", pages[0].comment), comment, "{text}");

        let in_url = text.replace('@', "%40").replace('?', "%3F").replace('+', "%2B").replace('/', "%2f");
        assert_eq!(read(&in_url), Ok(pages));
        checked += 1;
    }
    assert!(checked > 10);
}
