//! The game of Gomoku that the command line asks for.

use super::error::LaunchError;
use crate::gomoku::{Contest, OpeningRule, Rule};
use crate::player::Player;
use crate::screens::Context;

#[derive(Default)]
pub struct GomokuOptions {
    pub rule: Option<Rule>,
    pub opening: Option<OpeningRule>,
    pub opponent: Option<Player>,
    pub moves: String,
}

impl GomokuOptions {
    pub(super) fn contest(self, cx: &Context) -> Result<Contest, LaunchError> {
        let mut settings = cx.settings.gomoku;
        settings.rule = self.rule.unwrap_or(settings.rule);
        settings.opening = self.opening.unwrap_or(settings.opening);
        settings.opponent = self.opponent.unwrap_or(Player::Person);
        // Given moves take the place of an opening.
        if !self.moves.trim().is_empty() {
            settings.opening = OpeningRule::Free;
        }
        let mut contest = settings.contest();
        contest.game = contest.game.after(&self.moves).map_err(LaunchError::Moves)?;
        // A game that begins from given moves does not count in the tally.
        contest.tallied = !contest.game.moves().is_empty();
        Ok(contest)
    }
}
