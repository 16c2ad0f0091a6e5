//! A review in its record.

use super::review_of;
use crate::gomoku::Rule;
use crate::gomoku::coach::review::Review;
use crate::gomoku::coach::review::stored::{self, Comments};
use crate::gomoku::formats::sgf;
use crate::gomoku::record::{COMMENT, ROOT, Record};

fn annotated(record: &Record, review: &Review) -> Record {
    let mut record = record.clone();
    let on_step = |step| if review.is_flagged(step) { "poor]\nmove".to_owned() } else { String::new() };
    review.write_into(
        &mut record,
        &Comments { on_step: &on_step, on_stone: &|effect| effect.spot.to_string() },
    );
    record
}

const ANNOTATED_GAME: &str = "(;GM[4]RU[Freestyle]OPN[4];B[ha];W[aa];B[ia];W[ao];B[ja]C[mine\t\\:];W[oo]IT[](;B[oc])(;B[ka]C[also mine]))";

#[test]
fn a_review_is_kept_in_its_record_and_neither_doubles_nor_touches_the_players_own() {
    let original = sgf::read(ANNOTATED_GAME).unwrap();
    let review = review_of(&original);
    let written = sgf::write(&annotated(&original, &review));
    assert!(
        written.contains("BM[") && written.contains("Brickstone: poor\\]\nBrickstone: move"),
        "{written}"
    );

    let reopened = sgf::read(&written).unwrap();
    assert_eq!(reopened.moves(), original.moves());
    let again = Review::stored(&reopened, reopened.line_through(ROOT)).unwrap();
    assert!(again.flagged().count() >= 2 && again.flagged().eq(review.flagged()));
    assert_eq!(sgf::write(&annotated(&reopened, &again)), written);

    let bare = stored::under_rule(&reopened, Rule::Standard).unwrap();
    assert_eq!(
        sgf::write(&bare),
        sgf::write(&original)
            .replace("Freestyle", "Standard")
            .replace("RU[Standard]OPN[4]", "OPN[4]RU[Standard]")
    );
}

#[test]
fn a_variation_that_the_player_has_written_on_outlives_its_review() {
    let original = sgf::read(ANNOTATED_GAME).unwrap();
    let mut record = annotated(&original, &review_of(&original));
    let last = record.node_count() - 1;
    record.node_mut(last).set_text(COMMENT, "keep this");
    let bare = sgf::write(&stored::under_rule(&record, Rule::Standard).unwrap());
    assert!(bare.contains("keep this") && !bare.contains("Brickstone"), "{bare}");
}

#[test]
fn a_stored_review_that_does_not_fit_its_game_is_passed_over() {
    let original = sgf::read(ANNOTATED_GAME).unwrap();
    let written = sgf::write(&annotated(&original, &review_of(&original)));
    for (from, to) in
        [("RU[Freestyle]", "RU[Standard]"), ("[win ", "[loss "), ("W[oo]", "W[on]"), ("[loss ", "[")]
    {
        assert!(written.contains(from), "{from}");
        let changed = sgf::read(&written.replace(from, to)).unwrap();
        assert!(Review::stored(&changed, changed.line_through(ROOT)).is_none(), "{from}");
    }
}

#[test]
fn a_review_never_lengthens_the_game_or_goes_on_from_set_up_stones() {
    let start = "(;GM[4]RU[Freestyle]OPN[5];B[ha];W[aa];B[ia];W[ao];B[ja]";
    for end in
        [";W[oo]RVA[node])", ";W[oo];B[];W[])", "(;W[oo])(;W[ga]AW[ka][fa];B[hh])(;W[ka]AW[ga][la];B[hh]))"]
    {
        let original = sgf::read(&[start, end].concat()).unwrap();
        let review = review_of(&original);
        let reopened = sgf::read(&sgf::write(&annotated(&original, &review))).unwrap();
        assert_eq!((reopened.moves(), reopened.result()), (original.moves(), None), "{end}");

        let again = Review::stored(&reopened, reopened.line_through(ROOT)).unwrap();
        assert_eq!(again.losing_step(), Some(1), "{end}");
    }
}

#[test]
fn an_assumed_rule_is_still_assumed_when_the_review_is_opened_again() {
    let original = sgf::read(&ANNOTATED_GAME.replace("RU[Freestyle]", "")).unwrap();
    let reopened = sgf::read(&sgf::write(&annotated(&original, &review_of(&original)))).unwrap();
    assert!(reopened.is_rule_assumed());
    assert!(!stored::under_rule(&reopened, Rule::Freestyle).unwrap().is_rule_assumed());
}
