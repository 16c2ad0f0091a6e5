use super::offers::are_symmetrical;
use super::*;
use crate::gomoku::{Game, IllegalMove, Rule, Spot, Stone, parse_moves};

fn spots(text: &str) -> Vec<Spot> {
    parse_moves(text).map(|written| written.spot.unwrap()).collect()
}

fn act(word: &str) -> Act {
    Call::parse(word).map_or_else(|| Act::Stone(spots(word)[0]), Act::Call)
}

struct Table {
    procedure: Procedure,
    game: Game,
    /// For each act so far, 1 or 2: the seat that it fell to.
    seats: String,
}

impl Table {
    fn after(rule: OpeningRule, acts: &str) -> Table {
        let mut table =
            Table { procedure: Procedure::new(rule), game: Game::new(Rule::Renju, 15), seats: String::new() };
        for word in acts.split_whitespace() {
            let by = table.procedure.next_step(&table.game).map_or(table.game.to_move(), |step| step.by);
            table.seats.push(if (by == Stone::White) == table.procedure.is_swapped() { '1' } else { '2' });
            table.procedure.perform(act(word), &mut table.game).expect(word);
        }
        table
    }

    fn check(&self, word: &str) -> Result<(), Objection> {
        self.procedure.check(act(word), &self.game)
    }
}

const TEN: &str = "h8 white h9 black j10 white g8 fifths-10 offer-a1 offer-a2 offer-a3 offer-a4 offer-a5 \
    offer-a6 offer-a7 offer-a8 offer-a9 offer-a10";

#[test]
fn each_step_falls_to_the_seat_that_its_rule_names() {
    use OpeningRule::*;
    for (rule, acts, seats) in [
        (Free, "a1 b2 c3", "121"),
        (Swap1, "b2 white h8 i9", "1221"),
        (Swap1, "b2 black h8 i9", "1212"),
        (Swap2, "h8 i9 j10 black a1", "11121"),
        (Swap2, "h8 i9 j10 two a1 b2 white c3", "11122211"),
        (Pro, "h8 a1 k8 i9", "1212"),
        (Soosyrv8, "h8 h9 j10 white g8 fifths-2 black offer-a1 offer-a2 a2 b2 c3", "111222111221"),
        (Soosyrv8, "h8 h9 j10 black g8 fifths-1 white offer-a1 a1 b2", "1112112122"),
        (Taraguchi10, "h8 black h9 white j10 black g8 white l12 black a1", "12121212121"),
        (Taraguchi10, "h8 white h9 black j10 white g8 black l12 white a1", "12211221122"),
        (Taraguchi10, &format!("{TEN} a7 b2 c3"), "122112211111111111221"),
    ] {
        let table = Table::after(rule, acts);
        assert_eq!(table.seats, seats, "{acts}");
        assert_eq!(table.procedure.next_step(&table.game), None, "{acts}");
        assert!(table.procedure.is_settled());
    }
}

#[test]
fn a_stone_must_lie_in_its_zone() {
    use OpeningRule::*;
    for (rule, acts, allowed, refused, zone) in [
        (Pro, "", "h8", "h9", Zone::CENTRE),
        (Pro, "h8 h9", "k8", "j10", Zone::Outside(5)),
        (LongPro, "h8 h9", "d8", "e5", Zone::Outside(7)),
        (Soosyrv8, "h8", "g7", "h10", Zone::Inside(3)),
        (Soosyrv8, "h8 h9", "f6", "k8", Zone::Inside(5)),
        (Taraguchi10, "h8 white h9 black j10 white", "e11", "d8", Zone::Inside(7)),
        (Taraguchi10, "h8 white h9 black j10 white g8 black", "d4", "m8", Zone::Inside(9)),
    ] {
        let table = Table::after(rule, acts);
        assert_eq!((table.check(allowed), table.check(refused)), (Ok(()), Err(Objection::NotInZone(zone))));
    }
}

#[test]
fn only_what_the_step_asks_for_may_be_done() {
    let offering = Table::after(OpeningRule::Soosyrv8, "h8 h9 h7 white h6 fifths-2 black offer-g8");
    for word in ["a1", "black", "fifths-1"] {
        assert_eq!(offering.check(word), Err(Objection::NotNow));
    }
    for word in ["offer-g8", "offer-i7"] {
        assert_eq!(offering.check(word), Err(Objection::Symmetrical(spots("g8")[0])));
    }
    assert_eq!(offering.check("offer-h6"), Err(Objection::Illegal(IllegalMove::Occupied)));
    assert_eq!(offering.check("offer-p1"), Err(Objection::Illegal(IllegalMove::OffBoard)));

    assert_eq!(Table::after(OpeningRule::Taraguchi10, TEN).check("a11"), Err(Objection::NotOffered));
    let counting = Table::after(OpeningRule::Soosyrv8, "h8 h9 h7 white h6");
    for word in ["fifths-0", "fifths-9", "two"] {
        assert_eq!(counting.check(word), Err(Objection::NotNow));
    }
}

#[test]
fn undo_retraces_every_act() {
    let acts: Vec<_> = TEN.split_whitespace().chain(["a7", "b2"]).collect();
    let mut table = Table::after(OpeningRule::Taraguchi10, &acts.join(" "));
    for count in (0..acts.len()).rev() {
        table.procedure.undo(&mut table.game);
        let earlier = Table::after(OpeningRule::Taraguchi10, &acts[..count].join(" "));
        assert_eq!((&table.procedure, table.game.moves()), (&earlier.procedure, earlier.game.moves()));
    }
}

#[test]
fn a_mirror_or_a_turn_need_not_pass_through_the_centre() {
    for (moves, offer, same) in [
        ("h8 h9 h7 h6", "g8", "g7 i7 g8 i8"),
        ("h8 h9 h7 h10", "g8", "g8 i8"),
        ("h8 i9 j10 g7", "i8", "i8 h9"),
        ("h8 h9 i9 i8", "g7", "g7 j10"),
        ("h8 h9 i8 i9", "g7", "g7 j7"),
        ("h8 h9 j10 i9", "i8", "i8"),
    ] {
        let is_same = |spot: &Spot| are_symmetrical(&spots(moves), spots(offer)[0], *spot);
        assert_eq!(Vec::from_iter(Board::new(15).spots().filter(is_same)), spots(same), "{moves}");
    }
}

#[test]
fn the_184_starts_fall_into_the_26_openings() {
    let board = Board::new(15);
    let mut counts = [0; NamedOpening::COUNT];
    for second in board.spots() {
        for third in board.spots().filter(|&third| third != second) {
            if let Some(opening) = NamedOpening::of_moves([board.centre(), second, third], 15) {
                counts[opening.index()] += 1;
            }
        }
    }
    assert_eq!(counts.iter().sum::<usize>(), 184);
    assert!(counts.iter().all(|count| [4, 8].contains(count)), "{counts:?}");
}

#[test]
fn an_opening_is_named_in_any_orientation() {
    let name = |size, moves| {
        NamedOpening::of(&Game::new(Rule::Renju, size).after(moves).unwrap())
            .map(|opening| opening.to_string())
    };
    for (moves, expected) in [
        ("h8 h9 i9 a1", "D4"),
        ("h8 g8 g7", "D4"),
        ("h8 h9 j6", "D13"),
        ("h8 i9 j10", "I1"),
        ("h8 g7 g9", "I7"),
        ("h8 i9 f6", "I13"),
    ] {
        assert_eq!(name(15, moves).as_deref(), Some(expected));
    }
    assert_eq!([name(15, "h8 h9"), name(15, "h8 h10 i9"), name(19, "h8 h9 i9")], [None, None, None]);
}
