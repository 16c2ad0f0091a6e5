//! A proved win in brief: where it begins, how it goes on, and what decides it.

use super::effect::Effect;
use super::line::{Line, Outlook};
use super::shape::Shape;
use crate::gomoku::{Foul, Game, Spot, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Every stone is a four: a VCF.
    Fours,
    /// Every stone is a threat, or the block of a four: a VCT.
    Threats,
    /// Some stone threatens nothing at once.
    Quiet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// The shape that cannot be stopped.
    Shape(Shape, Spot),
    /// The only block of the last four is forbidden.
    Trap(Foul, Spot),
}

impl Finish {
    pub fn spot(self) -> Spot {
        let (Finish::Shape(_, spot) | Finish::Trap(_, spot)) = self;
        spot
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub by: Stone,
    /// With the five.
    pub length: u32,
    /// Its line is shorter, so the length is only known to be no more than that.
    pub is_upper_bound: bool,
    pub first: Spot,
    pub method: Method,
    pub finish: Finish,
}

impl Attack {
    /// None unless the line is a proved win, for either side, in which the winner has a move.
    pub fn along(game: &Game, line: &Line) -> Option<Attack> {
        let (by, length) = match line.outlook {
            Outlook::Wins(length) => (game.to_move(), length),
            Outlook::Loses(length) => (game.to_move().other(), length),
            Outlook::Chance(_) => return None,
        };
        let effects = Effect::along(game, &line.moves);
        let own: Vec<&Effect> = effects.iter().filter(|effect| effect.stone == by).collect();
        let last = effects.last()?;
        let finish = match last.foul {
            Some(foul) => Finish::Trap(foul, last.spot),
            None => decisive_shape(&own)?,
        };
        let is_upper_bound = own.len() + usize::from(last.foul.is_some()) < length as usize;
        // A forced block that threatens nothing is no start to an attack.
        let first = own.iter().find(|stone| !(stone.blocks_four() && stone.threat().is_none()))?.spot;
        Some(Attack { by, length, is_upper_bound, first, method: method(&own), finish })
    }
}

fn method(stones: &[&Effect]) -> Method {
    let keeps_initiative =
        |stone: &&Effect| stone.threat().is_some() || stone.prepares.is_some() || stone.blocks_four();
    if stones.iter().all(|stone| stone.makes_four()) {
        Method::Fours
    } else if stones.iter().all(keeps_initiative) {
        Method::Threats
    } else {
        Method::Quiet
    }
}

/// Goes back from the five, through the open four that led to it, to the fork that led to that.
fn decisive_shape(stones: &[&Effect]) -> Option<Finish> {
    let mut decisive: Option<(Shape, Spot)> = None;
    for stone in stones.iter().rev() {
        match stone.threat() {
            Some(shape) if shape.is_winning() && decisive.is_none_or(|(later, _)| shape < later) => {
                decisive = Some((shape, stone.spot));
            }
            // The loser's last fours only put it off.
            _ if stone.blocks_four() => {}
            _ => break,
        }
    }
    decisive.map(|(shape, spot)| Finish::Shape(shape, spot))
}
