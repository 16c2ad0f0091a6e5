//! A student's questions about a position. Each is answered in rounds that grow longer.

use super::{Aim, Engine, Limits, Variation, Watcher};
use crate::gomoku::{Game, Spot, Symmetry};

const FIRST_NODES: u64 = 16_000;
/// Each round gets so many times the nodes of the last.
const GROWTH: u64 = 4;
/// A move that is weighed among many gets this share of a round's nodes.
const WEIGHED_MOVE_DIVISOR: u64 = 16;
/// The moves that may still defend share so many times a round's nodes.
const DEFENCES_FACTOR: u64 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Question {
    #[default]
    BestMoves,
    /// Every move after which the opponent's win is no longer proved.
    Defences,
    MostEven,
}

#[derive(Clone, Default)]
pub struct Findings {
    /// The answer, in order. As defences, every move that is not proved to lose.
    pub moves: Vec<Variation>,
    /// For defences: the win that the opponent would have if it were their turn. Without one, no moves are listed.
    pub threat: Option<Variation>,
}

#[derive(Clone)]
pub struct Inquiry {
    pub question: Question,
    /// How many moves are wanted, unless they are defences.
    pub count: usize,
    pub rounds_done: u32,
    pub findings: Findings,
}

impl Inquiry {
    pub fn new(question: Question, count: usize) -> Inquiry {
        Inquiry { question, count, rounds_done: 0, findings: Findings::default() }
    }

    /// No further round could change the answer.
    pub fn is_settled(&self) -> bool {
        let has_answer =
            self.rounds_done > 0 && (self.question != Question::Defences || self.findings.threat.is_some());
        has_answer && self.findings.moves.iter().all(|variation| variation.result.is_decided())
    }

    /// The nodes of the next round's main searches.
    pub fn nodes(&self) -> u64 {
        FIRST_NODES.saturating_mul(GROWTH.saturating_pow(self.rounds_done))
    }

    /// If the watcher stops it, the findings are those of a cut-off search.
    pub fn run_round(&mut self, engine: &mut Engine, game: &Game, watcher: &mut dyn Watcher) {
        let limits = Limits::thorough(self.nodes()).with_network();
        match self.question {
            Question::BestMoves => {
                self.findings.moves = best_moves(engine, game, self.count, limits, watcher)
            }
            Question::MostEven => {
                self.findings.moves = weigh_all(engine, game, Aim::MostEven, self.count, limits, watcher)
            }
            Question::Defences => self.sift_defences(engine, game, limits, watcher),
        }
        self.rounds_done += 1;
    }

    /// A move that is proved to lose is not tried again.
    fn sift_defences(&mut self, engine: &mut Engine, game: &Game, limits: Limits, watcher: &mut dyn Watcher) {
        let Findings { moves, threat } = &mut self.findings;
        let mut spots = Vec::from_iter(moves.iter().map(|variation| variation.result.spot));
        if threat.is_none() {
            let passed = Game::set_up(game.rule(), game.board().clone(), game.to_move().other());
            *threat =
                engine.best_variations(&passed, 1, limits, watcher).pop().filter(|best| best.result.is_win());
            if threat.is_some() {
                spots = game.board().free_spots().collect();
            }
        }

        let nodes = limits.nodes.saturating_mul(DEFENCES_FACTOR) / spots.len().max(1) as u64;
        let limits = Limits { nodes: nodes.min(limits.nodes), ..limits };
        moves.clear();
        for spot in spots {
            if let Some(result) =
                engine.score_move(game, spot, limits, watcher).filter(|result| !result.is_loss())
            {
                moves.push(Variation { result, moves: engine.principal_variation(game, spot) });
            }
        }
        moves.sort_by_key(|variation| -variation.result.score);
    }
}

/// No two are the same by a symmetry of the position.
fn best_moves(
    engine: &mut Engine,
    game: &Game,
    count: usize,
    limits: Limits,
    watcher: &mut dyn Watcher,
) -> Vec<Variation> {
    let moves = engine.distinct_variations(game, &symmetries_of(game), count, limits, watcher);
    // A search that sees an obvious win offers no other move, though others may win too.
    if moves.len() < count && moves.first().is_some_and(|best| best.result.is_win()) && !watcher.must_stop() {
        return weigh_all(engine, game, Aim::Strongest, count, limits, watcher);
    }
    moves
}

fn weigh_all(
    engine: &mut Engine,
    game: &Game,
    aim: Aim,
    count: usize,
    limits: Limits,
    watcher: &mut dyn Watcher,
) -> Vec<Variation> {
    let limits = Limits { nodes: limits.nodes / WEIGHED_MOVE_DIVISOR, ..limits };
    let mut variations = Vec::new();
    for result in engine.rank_moves(game, &without_mirrors(game), aim, count, limits, watcher) {
        variations.push(Variation { result, moves: engine.principal_variation(game, result.spot) });
    }
    variations
}

/// Those that leave the position as it is.
fn symmetries_of(game: &Game) -> Vec<Symmetry> {
    Symmetry::all().filter(|symmetry| symmetry.board(game.board()) == *game.board()).collect()
}

/// Of free spots that are the same by a symmetry of the position, only the first.
fn without_mirrors(game: &Game) -> Vec<Spot> {
    let board = game.board();
    let symmetries = symmetries_of(game);
    let mut spots = Vec::new();
    for spot in board.free_spots() {
        if symmetries.iter().all(|symmetry| !spots.contains(&symmetry.spot(spot, board.size()))) {
            spots.push(spot);
        }
    }
    spots
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::Rule;

    fn inquire(question: Question, count: usize, moves: &str, rounds: u32) -> Inquiry {
        let game = Game::new(Rule::Freestyle, 15).after(moves).unwrap();
        let mut engine = Engine::new(Rule::Freestyle, 1 << 20);
        let mut inquiry = Inquiry::new(question, count);
        for _ in 0..rounds {
            inquiry.run_round(&mut engine, &game, &mut ());
        }
        inquiry
    }

    fn spots(inquiry: &Inquiry) -> Vec<String> {
        let mut spots =
            Vec::from_iter(inquiry.findings.moves.iter().map(|variation| variation.result.spot.to_string()));
        spots.sort();
        spots
    }

    #[test]
    fn a_broken_three_has_three_defences_and_a_quiet_position_has_no_threat() {
        // Near the edge, where the three is all that Black has.
        let inquiry = inquire(Question::Defences, 1, "c1 h8 d1 k12 f1", 1);
        assert_eq!(inquiry.findings.threat.as_ref().unwrap().result.moves_to_win(), Some(2));
        assert_eq!(spots(&inquiry), ["b1", "e1", "g1"]);

        let quiet = inquire(Question::Defences, 1, "a1 o15", 1);
        assert!(quiet.findings.threat.is_none() && quiet.findings.moves.is_empty() && !quiet.is_settled());
    }

    #[test]
    fn an_open_four_has_no_defence() {
        let inquiry = inquire(Question::Defences, 1, "h8 a1 i8 a3 j8 a5 k8", 1);
        assert!(
            inquiry.findings.threat.is_some() && inquiry.findings.moves.is_empty() && inquiry.is_settled()
        );
    }

    #[test]
    fn the_most_even_moves_are_not_mirror_images() {
        let count = |moves| without_mirrors(&Game::new(Rule::Freestyle, 15).after(moves).unwrap()).len();
        assert_eq!(["", "h8 h9", "h8 j9"].map(count), [36, 118, 223]);
    }

    #[test]
    fn the_best_moves_are_not_mirror_images() {
        let best = inquire(Question::BestMoves, 10, "h8 h9 h6", 1);
        let spots = Vec::from_iter(best.findings.moves.iter().map(|variation| variation.result.spot));
        assert_eq!(spots.len(), 10);
        for spot in spots.iter().filter(|spot| spot.x != 7) {
            assert!(!spots.contains(&Spot { x: 14 - spot.x, y: spot.y }), "{spots:?}");
        }
    }

    #[test]
    fn an_obvious_win_does_not_hide_another() {
        assert_eq!(spots(&inquire(Question::BestMoves, 2, "h8 a1 i8 a15 j8 o1", 1)), ["g8", "k8"]);
        assert_eq!(spots(&inquire(Question::BestMoves, 2, "h8 a1 i8 a15 j8 o1 k8 o15", 1)), ["g8", "l8"]);
    }

    #[test]
    fn ten_lines_are_ten_moves_and_the_most_even_is_not_the_best() {
        let best = inquire(Question::BestMoves, 10, "h8 a1", 1);
        let mut distinct = spots(&best);
        distinct.dedup();
        assert_eq!(distinct.len(), 10);
        assert!(best.findings.moves[0].result.chance() > 0.75);

        // Not after `h8 a1`: there Black stays well ahead even by wasting a move.
        let even = inquire(Question::MostEven, 1, "h8 h9", 1);
        assert!(inquire(Question::BestMoves, 1, "h8 h9", 1).findings.moves[0].result.chance() > 0.7);
        assert!((0.42..0.58).contains(&even.findings.moves[0].result.chance()));
    }
}
