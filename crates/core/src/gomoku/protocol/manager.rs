//! The manager's end: it keeps another program's brain up to date, asks for its moves and checks them.

use std::sync::Arc;
use std::time::Duration;

use super::words::{parse_numbers, split_first_word};
use crate::gomoku::{Game, Rule, Spot};
use crate::guest::{Forfeit, Link};

/// How long a brain may take to start. Some load a large network.
const START_TIME: Duration = Duration::from_secs(20);
const RESTART_TIME: Duration = Duration::from_secs(2);
/// A move may take twice the time that it was given, and this much more.
const GRACE: Duration = Duration::from_secs(5);
/// For a move that is no longer wanted. Waiting so long is quicker than starting the program afresh.
const STOP_TIME: Duration = Duration::from_millis(500);
/// How often a wait is broken off to see whether it is still wanted.
const SLICE: Duration = Duration::from_millis(50);
/// As Gomocup allows.
const MAX_MEMORY: u64 = 350 << 20;
/// What the protocol sends for a time left that has no limit.
const UNLIMITED_MS: i32 = i32::MAX;

/// Of a brain's messages, the last so many are kept, and so much of each.
const MAX_MESSAGES: usize = 3;
const MAX_MESSAGE_CHARS: usize = 200;

/// What has become of a question while the brain thinks.
#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    Wait,
    Hurry,
    Abandon,
}

#[derive(Debug, PartialEq)]
pub struct Advice {
    /// It is legal.
    pub spot: Spot,
    /// What the brain said last while it thought.
    pub messages: Vec<String>,
}

/// Starts the program afresh. The error is the system's reason.
type Launch = Box<dyn Fn() -> Result<Arc<dyn Link>, String> + Send>;

struct Running {
    link: Arc<dyn Link>,
    /// The game as the brain has it, with its own last move.
    game: Game,
}

pub struct Manager {
    launch: Launch,
    running: Option<Running>,
}

impl Manager {
    /// Nothing is started until the first question.
    pub fn new(launch: Launch) -> Manager {
        Manager { launch, running: None }
    }

    /// Waits for the brain's move. After a failure the program has been ended.
    pub fn ask(
        &mut self,
        game: &Game,
        milliseconds: u64,
        wish: &dyn Fn() -> Wish,
    ) -> Result<Advice, Forfeit> {
        if wish() == Wish::Abandon {
            return Err(Forfeit::NoMove);
        }
        let (link, last_move) = self.prepare(game)?;
        let result = ask_for_move(&*link, game, last_move, milliseconds, wish);
        match &result {
            Ok(advice) => {
                let mut game = game.clone();
                game.play(advice.spot).expect("it has been checked");
                self.running = Some(Running { link, game });
            }
            Err(_) => link.close(),
        }
        result
    }

    /// A brain that has an empty board, or else the whole game but for the move that comes with it.
    fn prepare(&mut self, game: &Game) -> Result<(Arc<dyn Link>, Option<Spot>), Forfeit> {
        if let Some(Running { link, game: mut known }) = self.running.take() {
            if known.rule() == game.rule() && known.board().size() == game.board().size() {
                if let Some(&last) = game.moves().last()
                    && known.play(last).is_ok()
                    && (known.board(), known.to_move()) == (game.board(), game.to_move())
                {
                    return Ok((link, Some(last)));
                }
                // A brain need not know this command, and is then started afresh.
                link.send("RESTART".to_owned());
                if expect_ok(&*link, RESTART_TIME).is_ok() {
                    return Ok((link, None));
                }
            }
            link.close();
        }

        let link = (self.launch)().map_err(Forfeit::CannotStart)?;
        link.send(format!("START {}", game.board().size()));
        expect_ok(&*link, START_TIME).inspect_err(|_| link.close())?;
        Ok((link, None))
    }
}

fn expect_ok(link: &dyn Link, mut time_left: Duration) -> Result<(), Forfeit> {
    loop {
        let Some(line) = next_line(link, &mut time_left)? else { continue };
        let (word, rest) = split_first_word(&line);
        match word.to_ascii_uppercase().as_str() {
            "OK" => return Ok(()),
            "ERROR" | "UNKNOWN" => return Err(Forfeit::Refused(rest.to_owned())),
            _ => {}
        }
    }
}

fn ask_for_move(
    link: &dyn Link,
    game: &Game,
    last_move: Option<Spot>,
    milliseconds: u64,
    wish: &dyn Fn() -> Wish,
) -> Result<Advice, Forfeit> {
    for line in settings(game.rule(), milliseconds).into_iter().chain(position(game, last_move)) {
        link.send(line);
    }

    let mut time_left = 2 * Duration::from_millis(milliseconds) + GRACE;
    let mut messages = Vec::new();
    let mut error = None;
    let mut is_hurried = false;
    loop {
        if wish() != Wish::Wait && !is_hurried {
            // Only some brains know this. The others answer it with `UNKNOWN`, after their move.
            link.send("YXSTOP".to_owned());
            is_hurried = true;
        }
        if wish() == Wish::Abandon {
            time_left = time_left.min(STOP_TIME);
        }
        let line = match next_line(link, &mut time_left) {
            Ok(Some(line)) => line,
            Ok(None) => continue,
            // A brain may report an error and move all the same, so the error counts only if it does not.
            Err(forfeit) => return Err(error.map_or(forfeit, Forfeit::Refused)),
        };
        let (word, rest) = split_first_word(&line);
        match word.to_ascii_uppercase().as_str() {
            "MESSAGE" if !rest.starts_with("REALTIME") => {
                messages.push(rest.replace(char::is_control, " ").chars().take(MAX_MESSAGE_CHARS).collect());
                messages.drain(..messages.len().saturating_sub(MAX_MESSAGES));
            }
            "ERROR" => error = Some(rest.to_owned()),
            "SUGGEST" => link.send(format!("PLAY {rest}")),
            _ if let Some(&[x, y]) = parse_numbers(&line).as_deref() => {
                let spot = Spot { x, y };
                game.check(spot).map_err(|_| Forfeit::IllegalMove)?;
                return Ok(Advice { spot, messages });
            }
            _ => {}
        }
    }
}

/// None if none has come within a slice of the time.
fn next_line(link: &dyn Link, time_left: &mut Duration) -> Result<Option<String>, Forfeit> {
    if time_left.is_zero() {
        return Err(Forfeit::Hung);
    }
    let mut unused = SLICE;
    let received = link.receive(&mut unused);
    *time_left = time_left.saturating_sub(SLICE - unused);
    match received {
        Ok(line) => Ok(Some(line.trim().to_owned())),
        Err(Forfeit::Hung) => Ok(None),
        Err(forfeit) => Err(forfeit),
    }
}

fn settings(rule: Rule, milliseconds: u64) -> [String; 6] {
    let rule = match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 4,
    };
    [
        format!("INFO timeout_turn {milliseconds}"),
        "INFO timeout_match 0".to_owned(),
        format!("INFO time_left {UNLIMITED_MS}"),
        format!("INFO max_memory {MAX_MEMORY}"),
        "INFO game_type 0".to_owned(),
        format!("INFO rule {rule}"),
    ]
}

/// The protocol counts rows from the top, but a brain's messages call its row 0 row 1. So it is sent our board upside
/// down, and its lines then name the points as we do.
fn point(spot: Spot) -> String {
    format!("{},{}", spot.x, spot.y)
}

/// Only the `last_move`, if there is one. Otherwise any set-up stones, and then the moves in their order.
fn position(game: &Game, last_move: Option<Spot>) -> Vec<String> {
    let board = game.board();
    if let Some(spot) = last_move {
        return vec![format!("TURN {}", point(spot))];
    }
    let set_up = board.stones().map(|(spot, _)| spot).filter(|spot| !game.moves().contains(spot));
    let owner = |spot| if board.get(spot) == Some(game.to_move()) { 1 } else { 2 };
    let stones = set_up.chain(game.moves().iter().copied());
    let lines = Vec::from_iter(stones.map(|spot| format!("{},{}", point(spot), owner(spot))));
    if lines.is_empty() {
        vec!["BEGIN".to_owned()]
    } else {
        [vec!["BOARD".to_owned()], lines, vec!["DONE".to_owned()]].concat()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;
    use std::sync::Mutex;

    use super::*;

    /// A brain that gives the next of its replies to each command that takes one. `;` parts a reply's lines.
    #[derive(Default)]
    struct Script {
        replies: Mutex<VecDeque<&'static str>>,
        unread: Mutex<VecDeque<&'static str>>,
        heard: Mutex<Vec<String>>,
    }

    impl Link for Script {
        fn send(&self, line: String) {
            if ["START", "RESTART", "BEGIN", "TURN", "DONE", "PLAY"].contains(&split_first_word(&line).0) {
                self.unread.lock().unwrap().extend(
                    self.replies.lock().unwrap().pop_front().into_iter().flat_map(|reply| reply.split(';')),
                );
            }
            if !line.starts_with("INFO") {
                self.heard.lock().unwrap().push(line);
            }
        }

        fn receive(&self, time_left: &mut Duration) -> Result<String, Forfeit> {
            match self.unread.lock().unwrap().pop_front() {
                Some("(exit)") => Err(Forfeit::Ended),
                Some(line) => Ok(line.to_owned()),
                None => {
                    *time_left = Duration::ZERO;
                    Err(Forfeit::Hung)
                }
            }
        }

        fn close(&self) {
            self.heard.lock().unwrap().push("(closed)".to_owned());
        }
    }

    /// The answer in each position, and all that the brain was sent.
    fn ask(replies: &[&'static str], positions: &[&str]) -> (Vec<Result<String, Forfeit>>, String) {
        let script =
            Arc::new(Script { replies: Mutex::new(replies.iter().copied().collect()), ..Script::default() });
        let link = Arc::clone(&script);
        let mut manager = Manager::new(Box::new(move || Ok(link.clone())));
        let answers = positions.iter().map(|moves| {
            let advice =
                manager.ask(&Game::new(Rule::Renju, 15).after(moves).unwrap(), 100, &|| Wish::Wait)?;
            Ok(format!("{}{}", advice.spot, advice.messages.concat()))
        });
        (answers.collect(), script.heard.lock().unwrap().join(";"))
    }

    #[test]
    fn a_game_goes_by_turns_and_any_other_position_by_a_restart() {
        let (answers, heard) = ask(
            &["a banner;OK", "7,7\r", "MESSAGE !;DEBUG 1;SUGGEST 0,0", "0,0", "ok", "1,14"],
            &["", "h8i9", "h8"],
        );
        assert_eq!(answers, ["h8", "a1!", "b15"].map(|answer| Ok(answer.to_owned())));
        assert_eq!(heard, "START 15;BEGIN;TURN 8,8;PLAY 0,0;RESTART;BOARD;7,7,2;DONE");
    }

    #[test]
    fn a_brain_that_stops_for_an_abandoned_question_is_kept() {
        let script = Arc::new(Script { replies: Mutex::new(["OK", "7,7"].into()), ..Script::default() });
        let link = Arc::clone(&script);
        let mut manager = Manager::new(Box::new(move || Ok(link.clone())));
        let wish = || if script.heard.lock().unwrap().is_empty() { Wish::Wait } else { Wish::Abandon };
        assert!(manager.ask(&Game::new(Rule::Renju, 15), 100, &wish).is_ok());
        assert_eq!(*script.heard.lock().unwrap(), ["START 15", "BEGIN", "YXSTOP"]);
    }

    #[test]
    fn a_brain_that_cannot_restart_is_started_afresh() {
        let (answers, heard) = ask(&["OK", "7,7", "UNKNOWN", "OK", "7,7"], &["", ""]);
        assert!(answers.iter().all(Result::is_ok));
        assert_eq!(heard, "START 15;BEGIN;RESTART;(closed);START 15;BEGIN");
    }

    #[test]
    fn each_failure_is_named_and_ends_the_program() {
        // Black would make two threes at h8.
        let position = "g8a1i8a3h7a5h9a7";
        for (replies, forfeit) in [
            (&[][..], Forfeit::Hung),
            (&["ERROR no 15"], Forfeit::Refused("no 15".to_owned())),
            (&["OK"], Forfeit::Hung),
            (&["OK", "(exit)"], Forfeit::Ended),
            (&["OK", "ERROR no renju"], Forfeit::Refused("no renju".to_owned())),
            (&["OK", "6,7"], Forfeit::IllegalMove),
            (&["OK", "7,7"], Forfeit::IllegalMove),
            (&["OK", "-1,15"], Forfeit::IllegalMove),
        ] {
            let (answers, heard) = ask(replies, &[position]);
            assert_eq!(answers, [Err(forfeit)]);
            assert!(heard.ends_with("(closed)"), "{heard}");
        }
    }
}
