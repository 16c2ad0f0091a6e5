//! What a stone's four lines amount to together.

use super::lines::Line;

/// Weakest first, up to `Five`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    /// Worth a look as a move, though it forces nothing.
    Building,
    Three,
    DoubleThree,
    Four,
    /// A four with something in another line to go on with.
    FourAndMore,
    FourThree,
    /// Two ways to five: an open four, or two fours.
    OpenFour,
    Five,
    /// In renju, two threes for Black. Only a look ahead tells whether both are real.
    Suspect,
    Foul,
}

impl Threat {
    pub const COUNT: usize = Threat::Foul as usize + 1;

    pub fn of(lines: [Line; 4], restricted: bool) -> Threat {
        let count = |from: Line, to: Line| lines.iter().filter(|line| (from..=to).contains(line)).count();
        match (count(Line::Four, Line::OpenFour), count(Line::OpenThree, Line::WideThree)) {
            _ if lines.contains(&Line::Five) => Threat::Five,
            (fours, _) if restricted && (fours > 1 || lines.contains(&Line::Foul)) => Threat::Foul,
            (_, 2..) if restricted => Threat::Suspect,
            (fours, _) if fours > 1 || lines.contains(&Line::OpenFour) => Threat::OpenFour,
            (1, 1..) => Threat::FourThree,
            (1, _) if count(Line::Two, Line::Three) > 0 => Threat::FourAndMore,
            (1, _) => Threat::Four,
            (_, 2..) => Threat::DoubleThree,
            (_, 1) => Threat::Three,
            _ if count(Line::Two, Line::Three) > 0 => Threat::Building,
            _ => Threat::None,
        }
    }

    pub fn makes_four(self) -> bool {
        (Threat::Four..=Threat::Five).contains(&self)
    }
}

/// At how many points a colour would make each threat from `Three` to `Suspect`: a byte each.
#[derive(Clone, Copy, Default)]
pub struct Holdings(u64);

impl Holdings {
    pub const RANKS: usize = 6;
    /// The threats that the evaluation counts, each up to `MANY`.
    const KINDS: usize = Threat::Five as usize - Threat::Three as usize;
    const MANY: usize = 4;
    const COUNTS: usize = 2 * Self::KINDS * (Self::MANY + 1);
    pub const FEATURES: usize = Self::COUNTS + Self::RANKS * Self::RANKS;

    const ONES: [u64; Threat::COUNT] =
        [0, 0, 1, 1 << 8, 1 << 16, 1 << 24, 1 << 32, 1 << 40, 1 << 48, 1 << 56, 0];

    pub fn change(&mut self, old: Threat, new: Threat) {
        self.0 = self.0.wrapping_add(Self::ONES[new as usize]).wrapping_sub(Self::ONES[old as usize]);
    }

    pub fn count(self, threat: Threat) -> u8 {
        self.0.to_le_bytes()[threat as usize - Threat::Three as usize]
    }

    pub fn has(self, threat: Threat) -> bool {
        self.count(threat) > 0
    }

    pub fn has_four_or_better(self) -> bool {
        self.0 >= Self::ONES[Threat::Four as usize]
    }

    /// How pressing the best of them is.
    pub fn rank(self) -> usize {
        let mut best = 0;
        for (byte, rank) in [(0, 1), (1, 3), (2, 2), (3, 2), (4, 4), (5, 5)] {
            best = best.max(rank * usize::from(self.0.to_le_bytes()[byte] > 0));
        }
        best
    }

    /// Each side's count of each kind, and then both sides' ranks together.
    pub fn features(sides: [Holdings; 2]) -> [usize; 2 * Self::KINDS + 1] {
        let mut features = [Self::COUNTS + sides[0].rank() * Self::RANKS + sides[1].rank(); _];
        for kind in 0..Self::KINDS {
            for side in 0..2 {
                let (index, count) = (side * Self::KINDS + kind, sides[side].0.to_le_bytes()[kind]);
                features[index] = index * (Self::MANY + 1) + Self::MANY.min(count.into());
            }
        }
        features
    }
}
