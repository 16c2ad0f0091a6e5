//! Plays a record's nodes on a board, to find the position at a node and to check that every line is legal.

use super::error::RecordError;
use super::header::{RULE, parse_rule};
use super::node::{Move, NodeId, REVIEW_ADDED, ROOT};
use super::tree::Record;
use crate::gomoku::{Game, MoveError, MoveErrorKind, Rule, Stone};

impl Record {
    pub fn game_at(&self, node: NodeId) -> Game {
        let mut game = Game::new(self.rule, self.size);
        for node in self.path_to(node) {
            if self.apply_node(&mut game, node).is_err() {
                break;
            }
        }
        game
    }

    /// The position at each node of a line from the root.
    pub fn games_along<'a>(&'a self, line: &'a [NodeId]) -> impl Iterator<Item = Game> + 'a {
        let mut game = Game::new(self.rule, self.size);
        line.iter().map_while(move |&node| {
            self.apply_node(&mut game, node).ok()?;
            Some(game.clone())
        })
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// A rule that was written down only because a review was saved is still an assumed one.
    pub fn is_rule_assumed(&self) -> bool {
        self.is_rule_assumed || self.nodes[ROOT].has_value(REVIEW_ADDED, RULE)
    }

    /// The same game under another rule. Fails if that makes some move illegal.
    pub fn with_rule(mut self, rule: Rule) -> Result<Record, RecordError> {
        let stated = self.nodes[ROOT].text(RULE);
        if !stated.is_empty() && parse_rule(&stated) != Some(rule) {
            // The old name may also have told the length of the opening.
            self.set_opening(self.opening());
            self.nodes[ROOT].set_text(RULE, rule.name());
        }
        self.nodes[ROOT].remove_value(REVIEW_ADDED, RULE);
        self.validated(Some(rule))
    }

    /// Whether no rule was named, and White won on a point where renju would not have let Black block.
    pub fn looks_like_renju(&self) -> bool {
        let game = self.game();
        if !self.is_rule_assumed() || self.rule == Rule::Renju || game.winner() != Some(Stone::White) {
            return false;
        }
        let [.., reply, five] = *game.moves() else { return false };
        let mut board = game.board().clone();
        board.set(reply, None);
        board.set(five, None);
        board.foul(five).is_some() && self.clone().with_rule(Rule::Renju).is_ok()
    }

    /// Sets the rule and checks every line. With no rule given, the first under which all are legal is taken.
    pub(in crate::gomoku) fn validated(mut self, rule: Option<Rule>) -> Result<Record, RecordError> {
        self.rule = rule.unwrap_or(Rule::Freestyle);
        self.is_rule_assumed = rule.is_none();
        let Err(error) = self.check_lines() else { return Ok(self) };
        if rule.is_none() {
            for fallback in [Rule::Standard, Rule::Renju] {
                self.rule = fallback;
                if self.check_lines().is_ok() {
                    return Ok(self);
                }
            }
        }
        Err(error)
    }

    /// For a format of renju players that names no rule: renju is assumed if it fits.
    pub(in crate::gomoku) fn validated_preferring_renju(mut self) -> Result<Record, RecordError> {
        self.rule = Rule::Renju;
        self.is_rule_assumed = true;
        if self.check_lines().is_ok() { Ok(self) } else { self.validated(None) }
    }

    /// Walks the tree depth first, without recursion. The game is copied only where the tree forks.
    fn check_lines(&self) -> Result<(), RecordError> {
        struct Pending<'a> {
            siblings: &'a [NodeId],
            /// The position at their parent.
            game: Game,
        }

        let mut stack = vec![Pending { siblings: &[ROOT], game: Game::new(self.rule, self.size) }];
        while let Some(Pending { siblings, mut game }) = stack.pop() {
            let Some((&node, rest)) = siblings.split_first() else { continue };
            if !rest.is_empty() {
                stack.push(Pending { siblings: rest, game: game.clone() });
            }
            self.apply_node(&mut game, node)?;
            stack.push(Pending { siblings: &self.nodes[node].children, game });
        }
        Ok(())
    }

    fn apply_node(&self, game: &mut Game, id: NodeId) -> Result<(), RecordError> {
        let node = &self.nodes[id];
        let has_set_up = node.apply_set_up(game)?;
        if let Some(play) = node.play {
            self.apply_move(game, id, play)?;
        } else if has_set_up {
            game.set_to_move(self.turn_after_set_up(game, id));
        }
        if let Some(stone) = node.stated_turn() {
            game.set_to_move(stone);
        }
        Ok(())
    }

    fn apply_move(&self, game: &mut Game, id: NodeId, play: Move) -> Result<(), RecordError> {
        let Some(spot) = play.spot else {
            game.set_to_move(play.stone.other());
            return Ok(());
        };

        game.set_to_move(play.stone);
        let is_last_move = self.nodes[id].children.iter().all(|&child| self.nodes[child].play.is_none());
        let result = if is_last_move { game.play_allowing_foul(spot) } else { game.play(spot) };
        result.map_err(|illegal| {
            RecordError::Move(MoveError {
                number: self.move_number(id),
                written: spot.to_string(),
                kind: MoveErrorKind::Illegal(illegal),
            })
        })
    }

    /// Whoever moves next in the record. If nobody does, the count of stones decides.
    fn turn_after_set_up(&self, game: &Game, id: NodeId) -> Stone {
        if let Some(&child) = self.nodes[id].children.first()
            && let Some(play) = self.nodes[child].play
        {
            return play.stone;
        }
        let count = |stone| game.board().spots_with(stone).count();
        if count(Stone::Black) > count(Stone::White) { Stone::White } else { Stone::Black }
    }
}
