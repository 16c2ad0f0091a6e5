//! Fumen, the text in which players pass positions around.

mod read;
mod write;

pub use read::{MOST_PAGES, is_fumen, read};
pub use write::write;

use crate::blocks::{Letter, Rules, Setup};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// What each value of a cell or a piece means.
const MARKS: &[u8; 9] = b".ILOZTJSX";
const WIDTH: usize = 10;
/// Above the floor. One more row, of garbage that waits to rise, lies below it.
const HEIGHT: usize = 23;
const VERSION_110_HEIGHT: usize = 21;
/// Added to a cell's change from the last page, so that none is negative.
const CHANGE_BIAS: usize = 8;
/// A comment's characters are digits in this base, counted from the space.
const COMMENT_BASE: usize = 96;
/// Editors put a `?` after each run of this many characters.
const CHUNK_LENGTH: usize = 47;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    NotFumen,
    Version(u32),
    BadCharacter(char),
    /// With the page, counted from 1.
    CutOff(usize),
    Damaged(usize),
    TooManyPages,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// As `Field::from_diagram` reads it, without the page's own piece.
    pub board: String,
    pub piece: Option<(Letter, [(i32, i32); 4])>,
    pub comment: std::sync::Arc<str>,
    /// Otherwise the page only shows its piece on the way to its place.
    locks: bool,
    quiz: Option<Quiz>,
}

/// The queue of a comment such as `#Q=[T](I)OSZ`.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Quiz {
    held: Option<Letter>,
    queue: Vec<Letter>,
}

/// `base` with a page's board. The bricks are its quiz, or else those that it and the later pages place.
/// If `base` has another field or other bricks than a fumen needs, the Modern rules take its place.
pub fn setup(pages: &[Page], index: usize, base: Setup) -> Setup {
    let suits = base.columns == WIDTH as i32
        && base.rows == 20
        && Letter::ALL.iter().all(|&letter| base.brick_for(letter).is_some());
    let Setup { mode, handling, trainer, seed, .. } = base;
    let base =
        if suits { base } else { Setup { mode, handling, trainer, ..Setup::standard(Rules::Modern, seed) } };
    let placed = || {
        (index..pages.len())
            .filter(|&at| pages[at].locks || at + 1 == pages.len())
            .filter_map(|at| Some(pages[at].piece?.0))
            .collect()
    };
    let Quiz { held, queue } =
        pages[index].quiz.clone().unwrap_or_else(|| Quiz { held: None, queue: placed() });
    let bricks = Letter::ALL.map(|letter| base.brick_for(letter));
    Setup {
        board: pages[index].board.clone(),
        queue: queue
            .into_iter()
            .filter_map(|letter| bricks[letter as usize])
            .take(Setup::LONGEST_QUEUE)
            .collect(),
        held_brick: held.and_then(|letter| bricks[letter as usize]),
        ..base
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::movement::piece_set::tests::cases;
    use crate::blocks::{Game, Mode};

    /// Four rows with a well on the right, as other editors write it.
    const WELL: &str = "v115@9gI8AeI8AeI8AeI8KeAgH";

    fn practising(board: &str, queue: &str) -> Game {
        let setup = Setup { mode: Mode::PRACTICE, board: board.into(), ..Setup::standard(Rules::Modern, 0) };
        Game::new(Setup { queue: setup.queue_from(queue).unwrap(), held_brick: Some(0), ..setup })
    }

    #[test]
    fn every_pasted_form_reads_alike() {
        let expected = read(WELL).unwrap();
        assert_eq!(expected[0].board, ["XXXXXXXXX."; 4].join("/"));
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
    fn a_position_survives_being_copied_out_and_in() {
        for board in ["", "IIII..XX../JLSZOT..X.", &["X.Z.X.S.X."; 19].join("/")] {
            let game = practising(board, "TSZOJL");
            let text = write(&game).unwrap();
            let copy = Game::new(setup(&read(&text).unwrap(), 0, Setup::standard(Rules::Classic, 9)));
            assert_eq!(
                (copy.position().board, &copy.queue()[..6], copy.held_brick()),
                (board.into(), &game.queue()[..6], game.held_brick())
            );
            assert!(text.split('?').all(|part| part.len() <= 47));
        }
        assert!(
            write(&practising(&["XXXXXXXXX."; 4].join("/"), ""))
                .unwrap()
                .starts_with(&WELL[..WELL.len() - 1])
        );
        assert_eq!(write(&Game::new(Setup::standard(Rules::Classic, 0))), None);
    }

    #[test]
    fn a_piece_that_is_shown_on_its_way_is_dealt_once() {
        let setup = setup(&read("v115@vhDVem11m1OJxQJ").unwrap(), 0, Setup::standard(Rules::Modern, 0));
        assert_eq!(Ok(setup.queue.clone()), setup.queue_from("TI"));
    }

    #[test]
    fn mistakes_are_named_and_no_damage_panics() {
        assert_eq!(read("hello"), Err(Error::NotFumen));
        assert_eq!(read("v100@7eAA"), Err(Error::Version(100)));
        assert_eq!(read(&WELL[..WELL.len() - 1]), Err(Error::CutOff(1)));
        assert_eq!(read("v115@9g!I8"), Err(Error::BadCharacter('!')));
        assert_eq!(read("v115@9g9gAgH"), Err(Error::Damaged(1)));
        assert_eq!(
            read(&format!("v115@{}", format!("vh/{}", "AAA".repeat(64)).repeat(200))),
            Err(Error::TooManyPages)
        );
        let text = write(&practising("IIII..XX../JLSZOT..X.", "TSZ")).unwrap();
        for (at, &digit) in (5..text.len()).flat_map(|at| DIGITS.iter().map(move |digit| (at, digit))) {
            let damaged = format!("{}{}{}", &text[..at], char::from(digit), &text[at + 1..]);
            if let Ok(pages) = read(&damaged) {
                assert_eq!(
                    Game::new(setup(&pages, 0, Setup::standard(Rules::Retro, 0))).setup().invalid_part(),
                    None
                );
            }
        }
    }

    #[test]
    #[ignore = "needs ../shared"]
    fn every_real_fumen_reads_as_other_programs_read_it() {
        let file =
            std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/samples/fumen.tsv"))
                .unwrap();
        let checked = cases(&file).map(|case| {
            let pages = read(case[0]).unwrap();
            let (first, last) = (&pages[0], &pages[pages.len() - 1]);
            let read = [
                pages.len().to_string(),
                first.board.clone(),
                last.board.clone(),
                format!("{:?}", first.comment),
            ];
            assert_eq!(read, case[1..5], "{}", case[0]);
            let encoded =
                case[0].replace('@', "%40").replace('?', "%3F").replace('+', "%2B").replace('/', "%2f");
            assert_eq!(super::read(&encoded), Ok(pages));
        });
        assert!(checked.count() > 10);
    }
}
