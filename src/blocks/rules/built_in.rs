//! The rule sets that come with the program. Their data is in `assets/rules`.

use std::sync::{Arc, OnceLock};

use super::name::{Rules, RulesId};
use super::ruleset::{Origin, Ruleset};

impl Rules {
    pub(super) fn toml(self) -> &'static str {
        match self {
            Rules::Classic => include_str!("../../../assets/rules/classic.toml"),
            Rules::Workshop => include_str!("../../../assets/rules/workshop.toml"),
            Rules::Modern => include_str!("../../../assets/rules/modern.toml"),
            Rules::Retro => include_str!("../../../assets/rules/retro.toml"),
            Rules::Master => include_str!("../../../assets/rules/master.toml"),
            Rules::Pal => include_str!("../../../assets/rules/pal.toml"),
            Rules::Master20G => include_str!("../../../assets/rules/master20g.toml"),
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
