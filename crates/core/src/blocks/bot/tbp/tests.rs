//! Our bot and the referee, each against the other, and the referee against bots that misbehave.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::message::Move;
use super::*;
use crate::blocks::bot::{BotController, BotView, Skill};
use crate::blocks::movement::generator::MoveGenerator;
use crate::blocks::{ActionInput, Game, Mode, Rules, Setup};
use crate::guest::{Forfeit, Link};

type Answer = Box<dyn FnMut(&str) -> Option<String> + Send>;

/// A bot in this thread: a function from each line to its replies.
struct Script {
    replies: Mutex<VecDeque<String>>,
    answer: Mutex<Answer>,
    heard: Mutex<Vec<String>>,
}

impl Link for Script {
    fn send(&self, line: String) {
        self.replies.lock().unwrap().extend(self.answer.lock().unwrap()(&line));
        self.heard.lock().unwrap().push(line);
    }

    fn receive(&self, _: &mut Duration) -> Result<String, Forfeit> {
        self.replies.lock().unwrap().pop_front().ok_or(Forfeit::Hung)
    }

    fn close(&self) {}
}

fn script(answer: impl FnMut(&str) -> Option<String> + Send + 'static) -> Arc<Script> {
    let replies = ["a banner".to_owned(), r#"{"type":"news"}"#.to_owned(), Brain::info()];
    Arc::new(Script {
        replies: Mutex::new(replies.into()),
        answer: Mutex::new(Box::new(answer)),
        heard: Mutex::default(),
    })
}

fn game(board: &str, queue: &str) -> Game {
    let setup = Setup {
        mode: Mode::VERSUS,
        board: board.into(),
        handling: BotController::outside_handling(),
        ..Setup::standard(Rules::Modern, 5)
    };
    let mut game = Game::new(Setup { queue: setup.parse_queue(queue).unwrap(), ..setup });
    game.tick_until(game.setup().ready_ticks());
    game
}

/// Until so many bricks are placed. Every twelfth is followed by garbage.
fn play(game: &mut Game, referee: &mut Referee, bricks: u32) -> Result<(), Forfeit> {
    let mut controller = BotController::new(Skill::level(Skill::LEVELS), 0);
    while game.tally().pieces < bricks {
        if let Some(view) = controller.request_position(game) {
            controller.accept_plan(Some(referee.plan(&view)?), game);
            if game.tally().pieces % 12 == 11 {
                game.receive_garbage_row();
            }
        }
        while let Some(ActionInput { action, down }) = controller.next_input(game) {
            game.input(action, down);
        }
        game.tick();
        assert!(!game.is_over());
    }
    Ok(())
}

#[test]
fn our_bot_plays_a_game_through_the_protocol_and_is_started_again_only_after_garbage() {
    let mut brain = Brain::new();
    let link = script(move |line| brain.answer(line).unwrap());
    let mut game = game("", "");
    play(&mut game, &mut Referee::new(link.clone()), 100).unwrap();
    assert!(game.feats().spins >= 4 && game.tally().attack >= 50, "{:?}", game.tally());

    let heard = link.heard.lock().unwrap();
    let count =
        |kind: &str| heard.iter().filter(|line| line.contains(&format!("\"type\":\"{kind}\""))).count();
    assert_eq!((count("rules"), count("play"), count("start")), (1, 100, count("stop") + 1));
    assert!((1..=8).contains(&count("stop")), "{}", count("stop"));
}

/// The cells of each brick that faces north, from its pivot, as the protocol gives them.
fn north_cells(letter: &str) -> [(i32, i32); 4] {
    match letter {
        "I" => [(-1, 0), (0, 0), (1, 0), (2, 0)],
        "O" => [(0, 0), (1, 0), (0, 1), (1, 1)],
        "T" => [(-1, 0), (0, 0), (1, 0), (0, 1)],
        "L" => [(-1, 0), (0, 0), (1, 0), (1, 1)],
        "J" => [(-1, 0), (0, 0), (1, 0), (-1, 1)],
        "S" => [(-1, 0), (0, 0), (0, 1), (1, 1)],
        _ => [(-1, 1), (0, 1), (0, 0), (1, 0)],
    }
}

#[test]
fn a_location_names_the_same_cells_for_every_brick_and_orientation() {
    for letter in ["I", "O", "T", "L", "J", "S", "Z"] {
        let game = game("", letter);
        let view = BotView::new(&game).unwrap();
        for (turns, orientation) in ["north", "east", "south", "west"].into_iter().enumerate() {
            let text = format!(
                r#"{{"location":{{"type":"{letter}","orientation":"{orientation}","x":4,"y":7}},"spin":"none"}}"#
            );
            let plan = serde_json::from_str::<Move>(&text).unwrap().to_plan(&view).unwrap();
            let piece = plan.placement.piece;
            let mut cells: Vec<_> = game
                .form(piece.brick, piece.turn)
                .cells()
                .map(|(x, y, _)| (piece.x + x, piece.y + y))
                .collect();
            let mut expected = north_cells(letter)
                .map(|cell| (0..turns).fold(cell, |(x, y), _| (y, -x)))
                .map(|(x, y)| (4 + x, 7 + y));
            cells.sort_unstable();
            expected.sort_unstable();
            assert_eq!(cells, expected, "{text}");
            assert_eq!(message::to_line(&Move::new(plan.placement, &view).unwrap()), text);
        }
    }
}

fn suggesting(moves: &str) -> Referee {
    let suggestion = format!(r#"{{"type":"suggestion","moves":[{moves}],"move_info":{{}}}}"#);
    Referee::new(script(move |line| match line {
        r#"{"type":"rules"}"# => Some(r#"{"type":"ready"}"#.to_owned()),
        r#"{"type":"suggest"}"# => Some(suggestion.clone()),
        _ => None,
    }))
}

fn flat(letter: char, x: i32, y: i32) -> String {
    format!(r#"{{"location":{{"type":"{letter}","orientation":"north","x":{x},"y":{y}}},"spin":"none"}}"#)
}

#[test]
fn a_bot_forfeits_for_each_kind_of_misbehaviour() {
    let view = BotView::new(&game("XXXXXXXXX./X....XXXXX", "IOTTTT")).unwrap();
    let forfeit = |mut referee: Referee| referee.plan(&view).unwrap_err();
    assert_eq!(forfeit(Referee::new(script(|_| None))), Forfeit::Hung);
    let refusal = |_: &str| Some(r#"{"type":"error","reason":"unsupported_rules"}"#.to_owned());
    assert_eq!(forfeit(Referee::new(script(refusal))), Forfeit::Refused("unsupported_rules".into()));
    assert_eq!(forfeit(suggesting("")), Forfeit::NoMove);
    // In the air, in the stack, in a closed cave, off the field, with a brick that is not on offer, and garbled.
    for illegal in [
        flat('I', 2, 5),
        flat('I', 2, 1),
        flat('I', 2, 0),
        flat('I', 32000, -32000),
        flat('T', 2, 2),
        flat('I', 1 << 20, 0),
    ] {
        assert_eq!(forfeit(suggesting(&illegal)), Forfeit::IllegalMove, "{illegal}");
    }
    assert!(suggesting(&format!("{},{}", flat('I', 2, 5), flat('O', 2, 2))).plan(&view).unwrap().holds);
}

#[test]
fn a_move_that_needs_a_soft_drop_to_stop_in_mid_air_is_played() {
    let mut game = game("XXXXXX..../X........./X........./XXXXXX..../XXXXXX....", "O");
    let view = BotView::new(&game).unwrap();
    assert!(view.placements(false, &mut MoveGenerator::new()).iter().all(|placement| !placement.is_tuck));
    play(&mut game, &mut suggesting(&flat('O', 1, 2)), 1).unwrap();
    assert_eq!(game.field().filled_rows()[2], 0b111);
}

#[test]
fn our_bot_reports_a_bad_message_and_goes_on() {
    let mut brain = Brain::new();
    let start = |rows: &str| {
        format!(
            r#"{{"type":"start","hold":null,"queue":["T"],"combo":4000000000,"back_to_back":true,"board":[{rows}],"more":1}}"#
        )
    };
    for bad in
        ["{".to_owned(), r#"{"type":"start"}"#.to_owned(), start("[null]"), start("").replace('T', "Q")]
    {
        assert!(brain.answer(&bad).is_err(), "{bad}");
    }
    let suggest = |brain: &mut Brain| brain.answer(r#"{"type":"suggest"}"#).unwrap().unwrap();
    assert_eq!(suggest(&mut brain), r#"{"type":"suggestion","moves":[]}"#);
    assert_eq!(
        [r#"{"type":"ponder"}"#, "", &start("")].map(|line| brain.answer(line)),
        [const { Ok(None) }; 3]
    );
    assert!(suggest(&mut brain).contains(r#""type":"T""#));
}
