//! The game with a friend at another computer that the command line asks for.

use super::blocks::BlocksOptions;
use super::error::LaunchError;
use super::gomoku::GomokuOptions;
use crate::blocks::ModeKind;
use crate::gomoku::Seat;
use crate::net::{Code, Venue};
use crate::player::Name;
use crate::screens::{self, Context};
use crate::together::{Offer, Plan};

pub struct MeetingOptions {
    pub venue: Venue,
    /// A host may leave it to chance.
    pub code: Option<Code>,
    pub name: Option<Name>,
}

impl MeetingOptions {
    pub(super) fn play_blocks(self, options: BlocksOptions, cx: &mut Context) -> Result<(), LaunchError> {
        let is_versus = options.mode.is_none_or(|kind| kind == ModeKind::Versus);
        if !is_versus || options.outside_bot.is_some() || !options.fumen.is_empty() {
            let reason =
                "--host and --join are for versus, so they take no other --mode, no --bot and no --fumen";
            return Err(LaunchError::Options(reason.into()));
        }
        // A guest's skin is set by this too.
        let game = BlocksOptions { mode: Some(ModeKind::Versus), ..options }.game(cx)?;
        let terms = cx.settings.versus;
        self.meet(
            Plan::Blocks(Box::new(Offer::new(game.setup, terms.rounds, terms.handicaps, game.fixed_seed))),
            cx,
        )
    }

    /// The host has the first seat.
    pub(super) fn play_gomoku(self, options: GomokuOptions, cx: &mut Context) -> Result<(), LaunchError> {
        let contest = options.contest(cx)?;
        if contest.is_over() {
            return Err(LaunchError::Options("--moves: they end the game".into()));
        }
        self.meet(Plan::Gomoku(Box::new(contest), Seat::First), cx)
    }

    fn meet(self, hosts_plan: Plan, cx: &mut Context) -> Result<(), LaunchError> {
        let plan = if self.venue.is_host() { hosts_plan } else { Plan::Join };
        screens::meet(self.venue, self.code, self.name, plan, cx).map_err(LaunchError::Hosting)
    }
}
