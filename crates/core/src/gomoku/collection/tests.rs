use super::*;
use crate::gomoku::formats::{bdt, sgf};
use crate::gomoku::{Game, format_moves};

/// Kagetsu three times: as it is usually shown, turned, and with Black's stones in the other order.
const GAMES: &str = "\
    2019,Spring Cup=[Ann Ash,Bob Birch,+,888999779A,,,]\n\
    2020,Spring Cup=[Bob Birch,Ann Ash,=,88787799,,,]\n\
    2020,Club night=[Cyril,Ann Ash,-,998988AA,,,]\n\
    2021,Club night=[Cyril,Дина,,8899AA,,,]\n\
    2021,Club night=[Cyril,Bob Birch,+,8888,,,]\n";

fn board(moves: &str) -> Board {
    Game::new(Rule::Renju, 15).after(moves).unwrap().board().clone()
}

fn found(filter: Filter) -> Vec<u32> {
    bdt::read(GAMES).unwrap().search(&filter).iter().map(|found| found.index).collect()
}

#[test]
fn every_word_must_be_in_a_name_the_event_or_the_date() {
    let with = |words: &str| found(Filter { words: words.into(), ..Filter::default() });
    assert_eq!(with(""), [0, 1, 2, 3, 4]);
    assert_eq!(with("ash, ANN"), [0, 1, 2]);
    assert_eq!(with("ann birch 2020"), [1]);
    assert_eq!(with("дина"), [3]);
    assert_eq!(with("ann дина"), [0; 0]);
}

#[test]
fn a_position_is_found_in_any_order_and_mirror_but_an_opening_only_in_its_own_order() {
    assert_eq!(found(Filter { position: Some(board("h8h9i9")), ..Filter::default() }), [0, 1, 2]);
    assert_eq!(found(Filter { position: Some(board("h9h8i9")), ..Filter::default() }), [0; 0]);
    assert_eq!(found(Filter { opening: NamedOpening::all().nth(3), ..Filter::default() }), [0, 1]);
    assert_eq!(found(Filter { position: Some(Board::new(19)), ..Filter::default() }), [0; 0]);
}

#[test]
fn a_found_game_comes_with_the_turn_that_shows_the_position() {
    let collection = bdt::read(GAMES).unwrap();
    let wanted = board("h8i8i7");
    let found = collection.search(&Filter { position: Some(wanted.clone()), ..Filter::default() });
    assert_eq!(found.len(), 3);
    for Found { index, symmetry } in found {
        let record = collection.record(index as usize).unwrap();
        assert_eq!(symmetry.board(record.game_at(record.node_of_move(3).unwrap()).board()), wanted);
    }
}

#[test]
fn continuations_are_turned_to_the_position_and_scored_for_the_mover() {
    let collection = bdt::read(GAMES).unwrap();
    let played = |moves: &str, to_move| {
        let Continuations { games, moves } = collection.continuations(&board(moves), to_move);
        (
            games,
            Vec::from_iter(
                moves.iter().map(|played| (played.spot.to_string(), played.games, played.percent())),
            ),
        )
    };
    let one = |spot: &str, games, percent| (spot.to_owned(), games, percent);
    assert_eq!(played("h8", Stone::White), (3, vec![one("h9", 2, Some(25)), one("i9", 1, None)]));
    assert_eq!(played("h8h9i9", Stone::White), (3, vec![one("g7", 2, Some(25)), one("j10", 1, Some(100))]));
    assert_eq!(played("h8h9i9", Stone::Black), (3, vec![]));
}

#[test]
fn a_bad_game_is_listed_and_named_when_it_is_opened() {
    let collection = bdt::read(GAMES).unwrap();
    assert_eq!(collection.summary(4).names, ["Cyril", "Bob Birch"]);
    assert!(matches!(collection.record(4), Err(RecordError::InGame(5, _))));
    assert_eq!(format_moves(&collection.record(3).unwrap().moves()), "h8i9j10");
}

#[test]
fn the_games_of_a_record_keep_their_variations_and_their_set_up_stones_count() {
    let file = sgf::read("(;GM[4]PB[Ann];B[hh](;W[hg])(;W[aa]))(;GM[4]AB[hh][ig]AW[hg];W[aa])").unwrap();
    let collection = Collection::of_record(&file);
    let first = collection.record(0).unwrap();
    assert_eq!((first.line_count(), first.game_count()), (2, 1));
    assert_eq!(collection.continuations(&board("h8h9i9"), Stone::White).moves[0].spot.to_string(), "a15");
    // Nobody played a set-up stone.
    assert_eq!(collection.continuations(&board(""), Stone::Black).games, 1);
}
