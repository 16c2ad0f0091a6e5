//! A game: a board, and the moves that made it. The outcome is derived, so it cannot fall out of step.

use crate::gomoku::{Board, Foul, Rule, Spot, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won {
        by: Stone,
        line: [Spot; 2],
    },
    /// A record may end with Black playing a forbidden move, which loses.
    Fouled,
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffBoard,
    Occupied,
    Forbidden(Foul),
    GameOver,
}

#[derive(Clone, Debug, Eq)]
pub struct Game {
    rule: Rule,
    board: Board,
    to_move: Stone,
    /// Any other stones on the board were set up.
    moves: Vec<Spot>,
    fouled: bool,
    /// Moves taken back, the earliest last.
    undone: Vec<Spot>,
    /// How many of the moves came before the latest set-up stone. After a later one, any five runs through it.
    moves_before_set_up: usize,
}

impl PartialEq for Game {
    /// `moves_before_set_up` only spares `outcome` a search, so it makes no difference.
    fn eq(&self, other: &Game) -> bool {
        let Game { rule, board, to_move, moves, fouled, undone, moves_before_set_up: _ } = self;
        (rule, board, to_move, moves, fouled, undone)
            == (&other.rule, &other.board, &other.to_move, &other.moves, &other.fouled, &other.undone)
    }
}

impl Game {
    pub fn new(rule: Rule, size: i32) -> Game {
        Game::set_up(rule, Board::new(size), Stone::Black)
    }

    pub fn set_up(rule: Rule, board: Board, to_move: Stone) -> Game {
        Game {
            rule,
            board,
            to_move,
            moves: Vec::new(),
            fouled: false,
            undone: Vec::new(),
            moves_before_set_up: 0,
        }
    }

    /// Sets up or removes a stone, out of turn.
    pub fn put(&mut self, spot: Spot, stone: Option<Stone>) {
        if self.board.get(spot) == stone {
            return;
        }
        self.moves.retain(|&played| played != spot);
        self.board.set(spot, stone);
        (self.fouled, self.moves_before_set_up) = (false, self.moves.len());
    }

    pub fn give_turn(&mut self, to: Stone) {
        self.to_move = to;
    }

    /// The position before the first move.
    pub fn start(&self) -> Game {
        let mut game = self.clone();
        self.moves.iter().for_each(|_| game.undo());
        Game { undone: Vec::new(), ..game }
    }

    /// The same position, keeping its moves only if they can be played again in turn from its start.
    pub fn straightened(self) -> Game {
        let mut again = self.start();
        let is_straight = self.moves.iter().all(|&spot| again.play(spot).is_ok())
            && (&again.board, again.to_move) == (&self.board, self.to_move);
        if is_straight { again } else { Game::set_up(self.rule, self.board, self.to_move) }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> &[Spot] {
        &self.moves
    }

    /// The moves that `redo` would play, in order.
    pub fn undone(&self) -> impl Iterator<Item = &Spot> {
        self.undone.iter().rev()
    }

    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let five_through = |spot: Spot| {
            let by = self.board.get(spot)?;
            let mut rows = self.board.rows_through(spot).into_iter();
            rows.find(|&(_, length)| self.rule.wins(by, length)).map(|(line, _)| Outcome::Won { by, line })
        };
        let may_lie_anywhere = self.moves.len() <= self.moves_before_set_up;
        let anywhere = || may_lie_anywhere.then(|| self.board.spots().find_map(five_through)).flatten();
        let five = self.moves.last().copied().and_then(five_through).or_else(anywhere);
        let is_full =
            || self.board.spots().all(|spot| !self.board.is_free(spot) || self.foul(spot).is_some());
        // A five comes first: the stone that fills the board may also win.
        five.or(self.fouled.then_some(Outcome::Fouled)).or_else(|| is_full().then_some(Outcome::Drawn))
    }

    pub fn winner(&self) -> Option<Stone> {
        match self.outcome()? {
            Outcome::Won { by, .. } => Some(by),
            Outcome::Fouled => Some(Stone::White),
            Outcome::Drawn => None,
        }
    }

    /// Why the side to move may not play on an empty point.
    pub fn foul(&self, spot: Spot) -> Option<Foul> {
        self.rule.restricts(self.to_move()).then(|| self.board.clone().foul(spot)).flatten()
    }

    pub fn check(&self, spot: Spot) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            Err(Refusal::GameOver)
        } else if !self.board.contains(spot) {
            Err(Refusal::OffBoard)
        } else if self.board.get(spot).is_some() {
            Err(Refusal::Occupied)
        } else {
            self.foul(spot).map_or(Ok(()), |foul| Err(Refusal::Forbidden(foul)))
        }
    }

    /// Playing the move that `redo` would play keeps the moves after it; any other forgets them.
    pub fn play(&mut self, spot: Spot) -> Result<(), Refusal> {
        self.check(spot)?;
        if self.undone.pop() != Some(spot) {
            self.undone.clear();
        }
        self.place(spot);
        Ok(())
    }

    /// As `play`, but a forbidden move is made, and loses.
    pub fn play_even_foul(&mut self, spot: Spot) -> Result<(), Refusal> {
        match self.play(spot) {
            Err(Refusal::Forbidden(_)) => {
                self.place(spot);
                self.fouled = true;
                Ok(())
            }
            played => played,
        }
    }

    fn place(&mut self, spot: Spot) {
        self.board.set(spot, Some(self.to_move));
        self.moves.push(spot);
        self.to_move = self.to_move.other();
    }

    pub fn undo(&mut self) {
        if let Some(spot) = self.moves.pop() {
            (self.to_move, self.fouled) = (self.board.get(spot).unwrap_or(self.to_move), false);
            self.board.set(spot, None);
            self.undone.push(spot);
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn redo(&mut self) {
        if let Some(&spot) = self.undone.last() {
            self.play(spot).expect("a move that was taken back is still legal");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(moves: &str) -> Game {
        Game::new(Rule::Freestyle, 15).after(moves).unwrap()
    }

    fn winner(game: &Game) -> Option<(Stone, String)> {
        match game.outcome()? {
            Outcome::Won { by, line: [from, to] } => Some((by, format!("{from}-{to}"))),
            _ => None,
        }
    }

    /// A full board with no five: pairs of columns alternate, and each row is the last one's opposite.
    fn drawn_board() -> (Vec<Spot>, Vec<Spot>) {
        (0..225).map(|n| Spot { x: n % 15, y: n / 15 }).partition(|spot| (spot.x / 2 + spot.y) % 2 == 0)
    }

    fn play_alternately(black: &[Spot], white: &[Spot]) -> Game {
        let mut game = Game::new(Rule::Freestyle, 15);
        for turn in 0..225 {
            game.play([black, white][turn % 2][turn / 2]).unwrap();
        }
        game
    }

    #[test]
    fn five_or_more_win_in_every_direction() {
        for (moves, line) in [
            ("a1 h8 b1 h9 c1 h10 d1 h11 e1", "a1-e1"),
            ("o15 h8 o14 h9 o13 h10 o11 h11 o12", "o11-o15"),
            ("a1 h8 b2 h9 c3 h10 d4 h11 e5", "a1-e5"),
            ("o1 h8 n2 h9 m3 h10 l4 h11 k5", "k5-o1"),
            ("a1 h8 b1 h9 c1 h10 e1 j3 f1 j4 d1", "a1-f1"),
        ] {
            assert_eq!(winner(&played(moves)), Some((Stone::Black, line.into())));
        }
        assert_eq!(played("m1 h8 n1 h9 o1 h10 a2 h11 b2").outcome(), None);
    }

    #[test]
    fn an_overline_wins_is_void_or_is_forbidden_as_the_rule_says() {
        let (by_black, by_white) =
            ("a1 h8 b1 h9 c1 h10 e1 j3 f1 j4 d1", "o9 a1 h8 b1 h9 c1 m2 e1 j3 f1 j5 d1");
        let outcomes = |moves| {
            Rule::ALL.map(|rule| {
                Game::new(rule, 15).after(moves).map(|game| game.winner()).map_err(|error| error.fault)
            })
        };
        let forbidden = Err(crate::gomoku::MoveFault::Refused(Refusal::Forbidden(Foul::Overline)));
        assert_eq!(outcomes(by_black), [Ok(Some(Stone::Black)), Ok(None), forbidden]);
        assert_eq!(outcomes(by_white), [Ok(Some(Stone::White)), Ok(None), Ok(Some(Stone::White))]);
    }

    #[test]
    fn a_refused_move_changes_nothing() {
        let mut game = played("h8");
        let before = game.clone();
        assert_eq!(game.play(Spot { x: 7, y: 7 }), Err(Refusal::Occupied));
        assert_eq!(game.play(Spot { x: -1, y: 7 }), Err(Refusal::OffBoard));
        assert_eq!((game.to_move(), &game), (Stone::White, &before));
        assert_eq!(played("a1 h8 b1 h9 c1 h10 d1 h11 e1").play(Spot { x: 7, y: 11 }), Err(Refusal::GameOver));
    }

    #[test]
    fn a_five_that_is_set_up_after_a_move_wins() {
        let mut game = played("o1 o3");
        (0..5).for_each(|x| game.put(Spot { x, y: 0 }, Some(Stone::Black)));
        assert_eq!(winner(&game), Some((Stone::Black, "a1-e1".into())));
        game.undo();
        assert_eq!(game.winner(), Some(Stone::Black));
    }

    #[test]
    fn setting_up_that_leaves_the_board_as_it_was_leaves_an_equal_game() {
        let (mut game, corner) = (played("h8"), Spot { x: 0, y: 0 });
        game.put(Spot { x: 7, y: 7 }, Some(Stone::Black));
        game.put(corner, Some(Stone::White));
        game.put(corner, None);
        assert_eq!(game, played("h8"));
    }

    #[test]
    fn a_full_board_is_a_draw() {
        let (black, white) = drawn_board();
        assert_eq!(play_alternately(&black, &white).outcome(), Some(Outcome::Drawn));
    }

    #[test]
    fn a_five_made_with_the_last_stone_wins() {
        // The bottom row is BBWWBB...: turn it into BBBBBW and play c1 last.
        let (mut black, mut white) = drawn_board();
        let [c1, d1, f1, o14] = [(2, 0), (3, 0), (5, 0), (14, 13)].map(|(x, y)| Spot { x, y });
        black.retain(|spot| ![f1, o14].contains(spot));
        white.retain(|spot| ![c1, d1].contains(spot));
        black.extend([d1, c1]);
        white.extend([f1, o14]);
        let game = play_alternately(&black, &white);
        assert_eq!(game.moves().len(), 225);
        assert_eq!(winner(&game), Some((Stone::Black, "a1-e1".into())));
    }

    #[test]
    fn undo_reopens_a_won_game_and_redo_lasts_until_another_move_is_made() {
        let won = played("a1 h8 b1 h9 c1 h10 d1 h11 e1");
        let mut game = won.clone();
        (0..20).for_each(|_| game.undo());
        assert_eq!((game.board(), game.outcome()), (&Board::new(15), None));
        (0..20).for_each(|_| game.redo());
        assert_eq!(game, won);
        game.undo();
        game.play(Spot { x: 9, y: 9 }).unwrap();
        assert!(!game.can_redo());
    }
}
