//! What a stone's four patterns amount to together, and a count of such threats over the board.

use super::pattern::{Pattern, count_in};
use crate::gomoku::engine::points::DIRECTIONS;

/// What playing on a point would make. Weakest first, up to `Five`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    /// A two or a closed three: worth trying as a move, though it forces nothing.
    Building,
    /// An open three.
    Three,
    DoubleThree,
    Four,
    /// A four, with a two or a closed three on another line to go on with.
    FourAndMore,
    FourThree,
    /// Two ways to five: an open four, or two fours.
    OpenFour,
    Five,
    /// Two threes for Black in renju. Only a look ahead tells whether both are real.
    PossibleFoul,
    Foul,
}

impl Threat {
    pub const COUNT: usize = Threat::Foul as usize + 1;

    /// For a colour that has no forbidden moves.
    pub fn unrestricted(patterns: [Pattern; DIRECTIONS]) -> Threat {
        if patterns.contains(&Pattern::Five) {
            return Threat::Five;
        }
        if patterns.contains(&Pattern::OpenFour) {
            return Threat::OpenFour;
        }
        let is_building = count_in(&patterns, Pattern::Two..=Pattern::Three) > 0;
        match (count_fours(&patterns), count_open_threes(&patterns)) {
            (2.., _) => Threat::OpenFour,
            (1, 1..) => Threat::FourThree,
            (1, 0) if is_building => Threat::FourAndMore,
            (1, 0) => Threat::Four,
            (0, 2..) => Threat::DoubleThree,
            (0, 1) => Threat::Three,
            (0, 0) if is_building => Threat::Building,
            (0, 0) => Threat::None,
        }
    }

    /// For Black in renju.
    pub fn restricted(patterns: [Pattern; DIRECTIONS]) -> Threat {
        if patterns.contains(&Pattern::Five) {
            Threat::Five
        } else if patterns.contains(&Pattern::Foul) || count_fours(&patterns) > 1 {
            Threat::Foul
        } else if count_open_threes(&patterns) > 1 {
            Threat::PossibleFoul
        } else {
            Threat::unrestricted(patterns)
        }
    }

    pub fn makes_four(self) -> bool {
        (Threat::Four..=Threat::Five).contains(&self)
    }
}

fn count_fours(patterns: &[Pattern]) -> usize {
    count_in(patterns, Pattern::Four..=Pattern::OpenFour)
}

fn count_open_threes(patterns: &[Pattern]) -> usize {
    count_in(patterns, Pattern::OpenThree..=Pattern::WideThree)
}

/// At how many points a colour would make each threat from `Three` to `PossibleFoul`: a byte each.
#[derive(Clone, Copy, Default)]
pub struct ThreatCounts(u64);

/// By threat, what one more of it adds to the packed counts.
const INCREMENTS: [u64; Threat::COUNT] =
    [0, 0, 1, 1 << 8, 1 << 16, 1 << 24, 1 << 32, 1 << 40, 1 << 48, 1 << 56, 0];

/// The threats that the evaluation counts, each with its urgency.
const EVALUATED: [(Threat, usize); 6] = [
    (Threat::Three, 1),
    (Threat::DoubleThree, 3),
    (Threat::Four, 2),
    (Threat::FourAndMore, 2),
    (Threat::FourThree, 4),
    (Threat::OpenFour, 5),
];
/// The evaluation treats greater counts as this one.
const MAX_COUNT: usize = 4;
/// One for each side, threat and count.
const COUNT_FEATURES: usize = 2 * EVALUATED.len() * (MAX_COUNT + 1);
const ACTIVE_FEATURES: usize = 2 * EVALUATED.len() + 1;

impl ThreatCounts {
    /// `urgency` is less than this.
    pub const URGENCIES: usize = 6;
    /// Every one of the `features` is less than this.
    pub const FEATURES: usize = COUNT_FEATURES + Self::URGENCIES * Self::URGENCIES;

    /// Records that one point's threat has changed.
    pub fn replace(&mut self, old: Threat, new: Threat) {
        self.0 = self.0.wrapping_add(INCREMENTS[new as usize]).wrapping_sub(INCREMENTS[old as usize]);
    }

    pub fn count(self, threat: Threat) -> u8 {
        self.0.to_le_bytes()[threat as usize - Threat::Three as usize]
    }

    pub fn has(self, threat: Threat) -> bool {
        self.count(threat) > 0
    }

    pub fn has_four_or_better(self) -> bool {
        self.0 >= INCREMENTS[Threat::Four as usize]
    }

    /// That of the most urgent threat, or 0 if there is none.
    pub fn urgency(self) -> usize {
        let mut highest = 0;
        for &(threat, urgency) in &EVALUATED {
            highest = highest.max(if self.has(threat) { urgency } else { 0 });
        }
        highest
    }

    /// The evaluation's inputs: each side's count of each threat, and then both urgencies together.
    pub fn features(own: ThreatCounts, opponent: ThreatCounts) -> [usize; ACTIVE_FEATURES] {
        let feature = |slot: usize, count: u8| slot * (MAX_COUNT + 1) + MAX_COUNT.min(count.into());

        let mut features = [0; ACTIVE_FEATURES];
        for (own_slot, &(threat, _)) in EVALUATED.iter().enumerate() {
            let opponent_slot = EVALUATED.len() + own_slot;
            features[own_slot] = feature(own_slot, own.count(threat));
            features[opponent_slot] = feature(opponent_slot, opponent.count(threat));
        }
        features[ACTIVE_FEATURES - 1] = COUNT_FEATURES + own.urgency() * Self::URGENCIES + opponent.urgency();
        features
    }
}
