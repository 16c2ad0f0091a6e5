//! The game of Gomoku that the command line asks for.

use super::error::LaunchError;
use crate::gomoku::engine::Level;
use crate::gomoku::{Contest, OpeningRule, Rule};
use crate::player::Player;
use crate::screens::Context;
use crate::store::gomoku::outside_engine::OutsideEngine;

#[derive(Default)]
pub struct GomokuOptions {
    pub rule: Option<Rule>,
    pub opening: Option<OpeningRule>,
    pub opponent: Option<Player>,
    /// A program that plays for the computer, and its arguments.
    pub engine: Option<Vec<String>>,
    pub moves: String,
}

impl GomokuOptions {
    pub(super) fn contest(self, cx: &mut Context) -> Result<Contest, LaunchError> {
        let mut settings = cx.settings.gomoku;
        settings.rule = self.rule.unwrap_or(settings.rule);
        settings.opening = self.opening.unwrap_or(settings.opening);
        settings.opponent = self.opponent.unwrap_or(Player::Person);
        if let Some(command) = self.engine {
            settings.opponent = self.opponent.unwrap_or(Player::Computer { level: Level::COUNT });
            cx.engine_for_this_run =
                Some(OutsideEngine { command, plays: true, ..cx.outside_engine().clone() });
        }
        // Given moves take the place of an opening.
        if !self.moves.trim().is_empty() {
            settings.opening = OpeningRule::Free;
        }
        let mut contest = cx.gomoku_contest(settings);
        contest.game = contest.game.after(&self.moves).map_err(LaunchError::Moves)?;
        // A game that begins from given moves does not count in the tally.
        contest.tallied |= !contest.game.moves().is_empty();
        Ok(contest)
    }
}
