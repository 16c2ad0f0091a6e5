//! Playing a record's nodes on a board, which shows whether its lines are legal.

use super::{NodeId, ROOT, Record, RecordError};
use crate::gomoku::{Game, MoveError, MoveFault, Rule, Spot, Stone};

impl Record {
    /// Where a file does not say who is to move, it is whoever moves next.
    pub(in crate::gomoku) fn enter(&self, game: &mut Game, id: NodeId) -> Result<(), RecordError> {
        let node = &self.nodes[id];
        let is_set_up = node.arrange(game)?;
        if let Some((stone, spot)) = node.play {
            game.give_turn(stone);
            let refused = |spot: Spot, refusal| {
                RecordError::Move(MoveError {
                    number: self.move_number(id),
                    written: spot.to_string(),
                    fault: MoveFault::Refused(refusal),
                })
            };
            match spot {
                Some(spot) if self.leads_to_no_move(id) => {
                    game.play_even_foul(spot).map_err(|why| refused(spot, why))?
                }
                Some(spot) => game.play(spot).map_err(|why| refused(spot, why))?,
                None => game.give_turn(stone.other()),
            }
        } else if is_set_up {
            let next = node.children.first().and_then(|&child| Some(self.nodes[child].play?.0));
            let [black, white] = Stone::BOTH.map(|stone| game.board().spots_of(stone).count());
            game.give_turn(next.unwrap_or(if black > white { Stone::White } else { Stone::Black }));
        }
        node.player().into_iter().for_each(|stone| game.give_turn(stone));
        Ok(())
    }

    fn leads_to_no_move(&self, id: NodeId) -> bool {
        self.nodes[id].children.iter().all(|&child| self.nodes[child].play.is_none())
    }

    /// Plays every line, once. With no rule given, the first under which all are legal is taken.
    pub(in crate::gomoku) fn checked(mut self, rule: Option<Rule>) -> Result<Record, RecordError> {
        let mut first_error = None;
        for rule in Rule::ALL.into_iter().filter(|&tried| rule.is_none_or(|given| given == tried)) {
            self.rule = rule;
            match self.check_lines() {
                Ok(()) => return Ok(self),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        first_error.map_or(Ok(self), Err)
    }

    fn check_lines(&self) -> Result<(), RecordError> {
        let mut forks = vec![(&[ROOT][..], Game::new(self.rule, self.size))];
        while let Some((branches, mut game)) = forks.pop() {
            let Some((&first, rest)) = branches.split_first() else { continue };
            forks.extend((!rest.is_empty()).then(|| (rest, game.clone())));
            self.enter(&mut game, first)?;
            forks.push((&self.nodes[first].children, game));
        }
        Ok(())
    }
}
