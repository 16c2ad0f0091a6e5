//! A game: a board, and the moves that made it. The outcome is not stored, so it always matches the board.

use super::board::{Board, Spot, Stone};
use super::renju::Foul;
use super::rule::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won {
        by: Stone,
        /// The ends of the winning row.
        line: [Spot; 2],
    },
    /// A record may end with Black playing a forbidden move, which loses.
    Fouled,
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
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
    /// Any other stones on the board are set-up stones.
    moves: Vec<Spot>,
    fouled: bool,
    /// The moves that were taken back. `redo` plays the last of them.
    undone: Vec<Spot>,
    /// How many of the moves came before the latest set-up stone.
    moves_before_set_up: usize,
}

impl PartialEq for Game {
    /// Ignores `moves_before_set_up`, which only spares `outcome` a search.
    fn eq(&self, other: &Game) -> bool {
        let Game { rule, board, to_move, moves, fouled, undone, moves_before_set_up: _ } = self;
        *rule == other.rule
            && *board == other.board
            && *to_move == other.to_move
            && *moves == other.moves
            && *fouled == other.fouled
            && *undone == other.undone
    }
}

impl Game {
    pub fn new(rule: Rule, size: i32) -> Game {
        Game::set_up(rule, Board::new(size), Stone::Black)
    }

    /// A game that starts from a given position.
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
        self.fouled = false;
        self.moves_before_set_up = self.moves.len();
    }

    pub fn set_to_move(&mut self, stone: Stone) {
        self.to_move = stone;
    }

    /// The position before the first move.
    pub fn start(&self) -> Game {
        let mut game = self.clone();
        while !game.moves.is_empty() {
            game.undo();
        }
        Game { undone: Vec::new(), ..game }
    }

    /// The same position. If its moves cannot be played in turn from its start, they become set-up stones.
    pub fn normalized(self) -> Game {
        let mut replayed = self.start();
        let all_legal = self.moves.iter().all(|&spot| replayed.play(spot).is_ok());
        if all_legal && replayed.board == self.board && replayed.to_move == self.to_move {
            replayed
        } else {
            Game::set_up(self.rule, self.board, self.to_move)
        }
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

    /// None while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        // A win comes first: the stone that fills the board may also make five.
        if let Some(win) = self.find_win() {
            Some(win)
        } else if self.fouled {
            Some(Outcome::Fouled)
        } else if self.has_playable_point() {
            None
        } else {
            Some(Outcome::Drawn)
        }
    }

    fn find_win(&self) -> Option<Outcome> {
        if let Some(&last_move) = self.moves.last()
            && let Some(win) = self.win_through(last_move)
        {
            return Some(win);
        }
        // No move is played once there is a five, so after a move any five runs through it.
        if self.moves.len() > self.moves_before_set_up {
            return None;
        }
        self.board.spots().find_map(|spot| self.win_through(spot))
    }

    fn win_through(&self, spot: Spot) -> Option<Outcome> {
        let stone = self.board.get(spot)?;
        let row = self.board.rows_through(spot).into_iter().find(|row| self.rule.wins(stone, row.length))?;
        Some(Outcome::Won { by: stone, line: row.ends })
    }

    fn has_playable_point(&self) -> bool {
        self.board.spots().any(|spot| self.board.is_free(spot) && self.foul(spot).is_none())
    }

    pub fn winner(&self) -> Option<Stone> {
        match self.outcome()? {
            Outcome::Won { by, .. } => Some(by),
            Outcome::Fouled => Some(Stone::White),
            Outcome::Drawn => None,
        }
    }

    /// Why the side to move may not play on an empty point, if it is forbidden.
    pub fn foul(&self, spot: Spot) -> Option<Foul> {
        if self.rule.restricts(self.to_move) { self.board.clone().foul(spot) } else { None }
    }

    /// Whether the side to move may play on a point.
    pub fn check(&self, spot: Spot) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            Err(IllegalMove::GameOver)
        } else if !self.board.contains(spot) {
            Err(IllegalMove::OffBoard)
        } else if self.board.get(spot).is_some() {
            Err(IllegalMove::Occupied)
        } else if let Some(foul) = self.foul(spot) {
            Err(IllegalMove::Forbidden(foul))
        } else {
            Ok(())
        }
    }

    /// Playing the move that `redo` would play keeps the undone moves after it; any other move forgets them.
    pub fn play(&mut self, spot: Spot) -> Result<(), IllegalMove> {
        self.check(spot)?;
        if self.undone.pop() != Some(spot) {
            self.undone.clear();
        }
        self.place(spot);
        Ok(())
    }

    /// As `play`, but a forbidden move is made, and loses.
    pub fn play_allowing_foul(&mut self, spot: Spot) -> Result<(), IllegalMove> {
        match self.play(spot) {
            Err(IllegalMove::Forbidden(_)) => {
                self.place(spot);
                self.fouled = true;
                Ok(())
            }
            result => result,
        }
    }

    fn place(&mut self, spot: Spot) {
        self.board.set(spot, Some(self.to_move));
        self.moves.push(spot);
        self.to_move = self.to_move.other();
    }

    pub fn undo(&mut self) {
        let Some(spot) = self.moves.pop() else { return };
        self.to_move = self.board.get(spot).unwrap_or(self.to_move);
        self.fouled = false;
        self.board.set(spot, None);
        self.undone.push(spot);
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::MoveErrorKind;

    const H8: Spot = Spot { x: 7, y: 7 };
    const BLACK_WINS: &str = "a1 h8 b1 h9 c1 h10 d1 h11 e1";

    fn played(moves: &str) -> Game {
        Game::new(Rule::Freestyle, 15).after(moves).unwrap()
    }

    /// The winner, and the ends of the winning row.
    fn win(game: &Game) -> Option<(Stone, String)> {
        match game.outcome()? {
            Outcome::Won { by, line: [from, to] } => Some((by, format!("{from}-{to}"))),
            _ => None,
        }
    }

    /// Black's and White's points on a full board with no five. Pairs of columns alternate, and so do the rows.
    fn drawn_board() -> (Vec<Spot>, Vec<Spot>) {
        Board::new(15).spots().partition(|spot| (spot.x / 2 + spot.y) % 2 == 0)
    }

    fn fill_board(black: &[Spot], white: &[Spot]) -> Game {
        let mut game = Game::new(Rule::Freestyle, 15);
        for turn in 0..225 {
            let spots = if turn % 2 == 0 { black } else { white };
            game.play(spots[turn / 2]).unwrap();
        }
        game
    }

    #[test]
    fn five_or_more_win_in_every_direction() {
        for (moves, line) in [
            (BLACK_WINS, "a1-e1"),
            ("o15 h8 o14 h9 o13 h10 o11 h11 o12", "o11-o15"),
            ("a1 h8 b2 h9 c3 h10 d4 h11 e5", "a1-e5"),
            ("o1 h8 n2 h9 m3 h10 l4 h11 k5", "k5-o1"),
            ("a1 h8 b1 h9 c1 h10 e1 j3 f1 j4 d1", "a1-f1"),
        ] {
            assert_eq!(win(&played(moves)), Some((Stone::Black, line.into())));
        }
        assert_eq!(played("m1 h8 n1 h9 o1 h10 a2 h11 b2").outcome(), None);
    }

    #[test]
    fn an_overline_wins_is_void_or_is_forbidden_as_the_rule_says() {
        let winner = |rule, moves| match Game::new(rule, 15).after(moves) {
            Ok(game) => Ok(game.winner()),
            Err(error) => Err(error.kind),
        };

        let by_black = "a1 h8 b1 h9 c1 h10 e1 j3 f1 j4 d1";
        let forbidden = MoveErrorKind::Illegal(IllegalMove::Forbidden(Foul::Overline));
        assert_eq!(winner(Rule::Freestyle, by_black), Ok(Some(Stone::Black)));
        assert_eq!(winner(Rule::Standard, by_black), Ok(None));
        assert_eq!(winner(Rule::Renju, by_black), Err(forbidden));

        let by_white = "o9 a1 h8 b1 h9 c1 m2 e1 j3 f1 j5 d1";
        assert_eq!(winner(Rule::Freestyle, by_white), Ok(Some(Stone::White)));
        assert_eq!(winner(Rule::Standard, by_white), Ok(None));
        assert_eq!(winner(Rule::Renju, by_white), Ok(Some(Stone::White)));
    }

    #[test]
    fn an_illegal_move_changes_nothing() {
        let mut game = played("h8");
        let before = game.clone();
        assert_eq!(game.play(H8), Err(IllegalMove::Occupied));
        assert_eq!(game.play(Spot { x: -1, y: 7 }), Err(IllegalMove::OffBoard));
        assert_eq!(game.to_move(), Stone::White);
        assert_eq!(game, before);
        assert_eq!(played(BLACK_WINS).play(Spot { x: 7, y: 11 }), Err(IllegalMove::GameOver));
    }

    #[test]
    fn a_five_that_is_set_up_after_a_move_wins() {
        let mut game = played("o1 o3");
        for x in 0..5 {
            game.put(Spot { x, y: 0 }, Some(Stone::Black));
        }
        assert_eq!(win(&game), Some((Stone::Black, "a1-e1".into())));
        game.undo();
        assert_eq!(game.winner(), Some(Stone::Black));
    }

    #[test]
    fn setting_up_that_leaves_the_board_as_it_was_leaves_an_equal_game() {
        let corner = Spot { x: 0, y: 0 };
        let mut game = played("h8");
        game.put(H8, Some(Stone::Black));
        game.put(corner, Some(Stone::White));
        game.put(corner, None);
        assert_eq!(game, played("h8"));
    }

    #[test]
    fn a_full_board_is_a_draw() {
        let (black, white) = drawn_board();
        assert_eq!(fill_board(&black, &white).outcome(), Some(Outcome::Drawn));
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

        let game = fill_board(&black, &white);
        assert_eq!(game.moves().len(), 225);
        assert_eq!(win(&game), Some((Stone::Black, "a1-e1".into())));
    }

    #[test]
    fn undo_reopens_a_won_game_and_redo_lasts_until_another_move_is_made() {
        let won = played(BLACK_WINS);
        let mut game = won.clone();
        for _ in 0..20 {
            game.undo();
        }
        assert_eq!(game.board(), &Board::new(15));
        assert_eq!(game.outcome(), None);

        for spot in Vec::from_iter(game.undone().copied()) {
            assert!(game.can_redo());
            game.play(spot).unwrap();
        }
        assert_eq!(game, won);

        game.undo();
        game.play(Spot { x: 9, y: 9 }).unwrap();
        assert!(!game.can_redo());
    }
}
