//! The rule sets that come with the program. Their data is in `assets/rules`.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use super::name::{Rules, RulesId};
use super::ruleset::{Origin, Ruleset};

impl Rules {
    pub(super) fn toml(self) -> &'static str {
        match self {
            Rules::Classic => include_str!("../../../../../assets/rules/classic.toml"),
            Rules::Workshop => include_str!("../../../../../assets/rules/workshop.toml"),
            Rules::Modern => include_str!("../../../../../assets/rules/modern.toml"),
            Rules::Retro => include_str!("../../../../../assets/rules/retro.toml"),
            Rules::Master => include_str!("../../../../../assets/rules/master.toml"),
            Rules::Pal => include_str!("../../../../../assets/rules/pal.toml"),
            Rules::Master20G => include_str!("../../../../../assets/rules/master20g.toml"),
        }
    }

    /// As in the files. The settings need these at every start, when most rule sets are not in use and stay unread.
    pub fn start_levels(self) -> RangeInclusive<u32> {
        match self {
            Rules::Classic => 1..=8,
            Rules::Workshop => 1..=15,
            Rules::Modern => 1..=20,
            Rules::Retro | Rules::Pal => 0..=29,
            Rules::Master | Rules::Master20G => 0..=900,
        }
    }

    pub fn ruleset(self) -> &'static Arc<Ruleset> {
        static PARSED: [OnceLock<Arc<Ruleset>>; Rules::ALL.len()] =
            [const { OnceLock::new() }; Rules::ALL.len()];
        PARSED[self as usize].get_or_init(|| {
            let ruleset = Ruleset::from_toml(self.toml()).expect("the embedded rules are valid");
            Arc::new(ruleset.with_origin(Origin { id: RulesId::BuiltIn(self), ..Origin::default() }))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_starting_levels_are_those_of_the_files() {
        for rules in Rules::ALL {
            assert_eq!(rules.start_levels(), rules.ruleset().start_levels(), "{rules:?}");
        }
    }
}
