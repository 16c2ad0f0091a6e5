//! The game in which a brick set is tried.

use crate::blocks::{Mode, Setup};
use crate::screens::Context;
use crate::store::blocks::brick_sets::BrickSet;

pub fn setup(set: &BrickSet, cx: &mut Context) -> Setup {
    let seed = cx.fresh_seed();
    cx.settings.blocks_setup(cx.custom_brick_rules(), Mode::ENDLESS, Some(set), seed)
}
