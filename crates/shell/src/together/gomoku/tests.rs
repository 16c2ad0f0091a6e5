//! Two ends of a game, whose messages are passed by hand.

use super::entry::{Deed, Request};
use super::message::GomokuMessage;
use super::table::Table;
use crate::gomoku::{
    Act, Concession, Contest, Game, OpeningRule, Rule, Seat, Spot, Stone, Terms, format_moves, parse_moves,
};
use crate::net::{Address, Code, Relay, RoomId, Trouble, Venue};
use crate::player::Name;
use crate::random::{Random, Stream};
use crate::store::progress::ProgressFile;
use crate::store::together::{SavedGame, SavedGames};
use crate::store::{Store, frozen};

fn ends(rule: Rule, size: i32, terms: Terms) -> [Table; 2] {
    let start = Contest::new(Game::new(rule, size), terms);
    let mut ends = Seat::BOTH.map(|seat| Table::new(7, &start, seat));
    meet(&mut ends);
    ends
}

fn meet(ends: &mut [Table; 2]) {
    for end in &mut *ends {
        end.fall_out_of_step();
    }
    ends[1].compare(&ends[0].sheet()).unwrap();
    ends[0].compare(&ends[1].sheet()).unwrap();
}

fn deliver_one(ends: &mut [Table; 2], from: usize) {
    if !ends[from].outbox.is_empty() {
        let message = ends[from].outbox.remove(0);
        ends[1 - from].receive(message).unwrap();
    }
}

fn deliver_all(ends: &mut [Table; 2]) {
    for from in 0..2 {
        while !ends[from].outbox.is_empty() {
            deliver_one(ends, from);
        }
    }
}

fn stone(text: &str) -> Deed {
    Deed::Act(Act::Stone(parse_moves(text).next().unwrap().spot.unwrap()))
}

fn after(rule: Rule, moves: &str) -> [Table; 2] {
    let mut ends = ends(rule, 15, Terms::default());
    for (index, word) in moves.split(' ').enumerate() {
        ends[index % 2].play(stone(word));
        deliver_all(&mut ends);
    }
    ends
}

fn stones(ends: &[Table; 2]) -> [usize; 2] {
    ends.each_ref().map(|end| end.contest.game.moves().len())
}

#[test]
fn whatever_the_two_do_at_once_they_agree() {
    let mut endings = [0; 4];
    for seed in 0..400 {
        let mut random = Random::new(seed, Stream::Decoration);
        let terms = Terms {
            opening: OpeningRule::ALL[seed as usize % OpeningRule::ALL.len()],
            time: [0, 150][seed as usize / 2 % 2],
            increment: 2,
            ..Terms::default()
        };
        // Games end soon on a small board, and this one still has a point in every zone.
        let size = if terms.opening.fits(6) { 6 } else { 9 };
        let mut ends = ends(Rule::ALL[seed as usize % 3], size, terms);
        while !ends.iter().all(|end| end.contest.is_over()) {
            let side = random.below(2);
            let end = &mut ends[side];
            end.tick();
            match random.below(200) {
                0 if seed % 5 == 0 => end.resign(),
                1 => end.ask(Request::Draw),
                2..10 => end.ask(Request::Undo),
                10..30 => end.answer(random.below(3) == 0),
                30..50 if let choices @ [_, ..] = end.contest.choices() => {
                    end.play(Deed::Act(Act::Call(choices[random.below(choices.len())])))
                }
                50..140 => {
                    let [x, y] = [0; 2].map(|_| random.below(size as usize) as i32);
                    end.play(Deed::Act(end.contest.procedure().act_at(Spot { x, y }, &end.contest.game)))
                }
                140 => meet(&mut ends),
                _ => deliver_one(&mut ends, side),
            }
        }
        deliver_all(&mut ends);
        let [first, second] =
            ends.each_ref().map(|end| (end.sheet().log, end.contest.winner(), end.contest.concession));
        assert_eq!(first, second, "{seed}");
        endings[match first {
            (_, _, Some(Concession::Resigned(_))) => 0,
            (_, _, Some(Concession::DrawAgreed)) => 1,
            _ if ends[0].contest.out_of_time().is_some() => 2,
            _ => 3,
        }] += 1;
    }
    assert!(endings.iter().all(|&count| count > 10), "{endings:?}");
}

#[test]
fn an_undo_goes_back_to_the_askers_last_move() {
    for (asker, left) in [(0, 2), (1, 1)] {
        let mut ends = after(Rule::Freestyle, "h8 i9 j10");
        ends[asker].ask(Request::Undo);
        deliver_all(&mut ends);
        ends[1 - asker].answer(true);
        deliver_all(&mut ends);
        assert_eq!(stones(&ends), [left; 2]);
        assert!(ends[asker].is_our_turn());
    }
    assert!(!after(Rule::Freestyle, "h8")[1].may_ask(Request::Undo));
}

#[test]
fn a_request_that_was_declined_cannot_be_pressed() {
    let mut ends = after(Rule::Freestyle, "h8");
    ends[0].ask(Request::Draw);
    deliver_all(&mut ends);
    ends[1].answer(false);
    deliver_all(&mut ends);
    assert!(!ends[0].may_ask(Request::Draw));
    ends[1].receive(GomokuMessage::Ask { step: 1, request: Request::Draw }).unwrap();
    assert_eq!(ends[1].question(), None);
}

#[test]
fn five_in_a_row_stands_although_its_loser_resigned_meanwhile() {
    let mut ends = after(Rule::Freestyle, "h8 a1 i8 a3 j8 a5 k8 a7");
    ends[0].play(stone("l8"));
    ends[1].resign();
    deliver_all(&mut ends);
    for end in ends {
        assert_eq!((end.contest.winner(), end.contest.concession), (Some(Seat::First), None));
    }
}

#[test]
fn an_entry_that_the_rules_do_not_allow_is_refused() {
    // Black is to move, and i9 would make two threes.
    let position = "h8 a1 g9 a3 h9 a5 j10 a7";
    for line in [
        "1 h8 0",
        "1 i9 0",
        "1 z9 0",
        "1 a99 0",
        "2 b1 0",
        "1 white 0",
        "1 undo 0",
        "1 draw 0",
        "1 flag 0",
        "1 b1",
        "",
    ] {
        let [_, mut white] = after(Rule::Renju, position);
        assert_eq!(white.receive(GomokuMessage::Entry(line.into())), Err(Trouble::Violation), "{line}");
    }
    let [mut black, mut white] = after(Rule::Renju, position);
    assert_eq!(black.receive(GomokuMessage::Entry("2 b1 0".into())), Err(Trouble::Violation));
    assert_eq!(white.receive(GomokuMessage::Entry("1 b1 0".into())), Ok(None));
}

#[test]
fn a_clock_may_neither_go_back_nor_be_played_past() {
    for (time_used, outcome) in
        [(50, Ok(None)), (49, Err(Trouble::Violation)), (100, Err(Trouble::Violation))]
    {
        let [_, mut white] = ends(Rule::Freestyle, 15, Terms { time: 100, ..Terms::default() });
        white.receive(GomokuMessage::Entry("1 h8 50".into())).unwrap();
        white.play(stone("a1"));
        assert_eq!(white.receive(GomokuMessage::Entry(format!("1 h9 {time_used}"))), outcome);
    }
}

#[test]
fn a_friend_who_comes_back_cannot_rewrite_the_game() {
    for log in [&["1 h8 0", "2 a1 0"][..], &["1 h8 0", "2 i9 0", "1 a1 0"], &["1 h8 0", "2 i9 0", "2 draw 0"]]
    {
        let [mut black, white] = after(Rule::Freestyle, "h8 i9");
        let mut forged = white.sheet();
        forged.log = log.iter().map(ToString::to_string).collect();
        assert_eq!(black.compare(&forged), Err(Trouble::Mismatch));
    }
    let [mut black, white] = after(Rule::Freestyle, "h8 i9");
    let mut forged = white.sheet();
    forged.resigned = [true, false];
    black.compare(&forged).unwrap();
    assert!(!black.contest.is_over());
}

#[test]
fn only_a_copy_that_was_not_closed_takes_our_own_last_moves_from_the_friends() {
    let moves = ["h8", "i9", "a1", "a3", "a5", "a7", "a9", "a11", "a13"];
    for (is_whole, played, is_taken) in
        [(false, 3, true), (false, 8, true), (false, 9, false), (true, 3, false)]
    {
        let [black, _] = after(Rule::Freestyle, "h8 i9");
        let saved = SavedGame {
            names: [Name::default(); 2],
            is_open: true,
            is_whole,
            recorded: None,
            code: Code::from_random(0),
            venue: Venue::HostNearby(1),
            sheet: black.sheet(),
        };
        let [_, white] = after(Rule::Freestyle, &moves[..played].join(" "));
        let mut restored = Table::from_saved(&saved).unwrap();
        assert_eq!(restored.compare(&white.sheet()).is_ok(), is_taken, "{played}");
    }
}

#[test]
fn a_new_game_takes_no_moves_of_ours_from_the_guest() {
    let [_, white] = after(Rule::Freestyle, "h8");
    let mut new = Table::new(7, &Contest::new(Game::new(Rule::Freestyle, 15), Terms::default()), Seat::First);
    assert_eq!(new.compare(&white.sheet()), Err(Trouble::Mismatch));
}

#[test]
fn a_request_that_is_not_answered_is_declined_after_half_a_minute() {
    let mut ends = after(Rule::Freestyle, "h8");
    ends[1].ask(Request::Draw);
    for _ in 0..30 * 60 {
        deliver_all(&mut ends);
        assert!(!ends[1].is_our_turn());
        ends[0].tick();
    }
    deliver_all(&mut ends);
    assert!(ends[1].is_our_turn());
}

fn frozen_game() -> SavedGame {
    SavedGames::load(&Store::in_memory(&frozen::FILES)).unwrap().value.games.remove(0)
}

#[test]
fn the_frozen_game_has_its_opening_its_undo_and_its_clocks() {
    let Table { contest, seat, .. } = Table::from_saved(&frozen_game()).unwrap();
    assert_eq!(format_moves(contest.game.moves()), "h8h9i9g6");
    assert_eq!((contest.colour(seat), contest.game.rule()), (Some(Stone::Black), Rule::Renju));
    assert_eq!(contest.time_used, [265, 128]);
}

#[test]
fn every_way_to_meet_is_kept_and_finished_games_never_push_out_unfinished_ones() {
    let address = Address::new("fd00::2", 9);
    let relay = Relay { address: address.clone(), room: RoomId(u64::MAX) };
    let venues = [
        Venue::HostNearby(9),
        Venue::HostAt(address.clone()),
        Venue::HostBehind(address.clone()),
        Venue::HostAtRelay(relay.clone()),
        Venue::Join(vec![address; 2]),
        Venue::JoinAtRelay(relay),
    ];
    let store = Store::in_memory(&[]);
    let fill = |kept: &mut SavedGames| {
        let mut game = frozen_game();
        for id in 0..100 {
            game.sheet.id = id as u64;
            kept.put(SavedGame { is_open: id < 6, venue: venues[id % 6].clone(), ..game.clone() });
        }
    };
    SavedGames::update(&store, fill).unwrap();
    let kept = SavedGames::load(&store).unwrap().value.games;
    assert_eq!(kept.len(), 16);
    assert!(kept.iter().rev().zip(&venues).all(|(game, venue)| game.is_open && game.venue == *venue));
}
