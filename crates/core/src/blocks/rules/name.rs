//! What rule sets are known by, in menus, files and scores.

/// A rule set that comes with the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rules {
    Classic,
    Workshop,
    Modern,
    Retro,
    Master,
    /// Retro at the European console's speed.
    Pal,
    Master20G,
}

impl Rules {
    pub const ALL: [Rules; 7] =
        [Self::Classic, Self::Workshop, Self::Modern, Self::Retro, Self::Master, Self::Pal, Self::Master20G];
    /// In the order of the menu. Each of the others is a variant of one of these.
    pub const FAMILIES: [Rules; 5] = [Self::Classic, Self::Workshop, Self::Modern, Self::Retro, Self::Master];

    /// The name used in files and on the command line: one word in small letters.
    pub const fn id(self) -> &'static str {
        match self {
            Rules::Classic => "classic",
            Rules::Workshop => "workshop",
            Rules::Modern => "modern",
            Rules::Retro => "retro",
            Rules::Master => "master",
            Rules::Pal => "pal",
            Rules::Master20G => "master20g",
        }
    }

    pub fn from_id(id: &str) -> Option<Rules> {
        Rules::ALL.into_iter().find(|rules| rules.id() == id)
    }

    pub fn family(self) -> Rules {
        match self {
            Rules::Pal => Rules::Retro,
            Rules::Master20G => Rules::Master,
            other => other,
        }
    }
}

/// Games under the same of these play alike, so their scores can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesId {
    BuiltIn(Rules),
    /// A hash of every value of a player's own rules. Their name is no part of it.
    Own(u32),
}

impl RulesId {
    /// What files have for a player's own rules, in place of a built-in name.
    pub const OWN: &str = "own";

    pub fn built_in(self) -> Option<Rules> {
        if let RulesId::BuiltIn(rules) = self { Some(rules) } else { None }
    }

    pub fn word(self) -> &'static str {
        match self {
            RulesId::BuiltIn(rules) => rules.id(),
            RulesId::Own(_) => RulesId::OWN,
        }
    }
}

impl Default for RulesId {
    fn default() -> Self {
        RulesId::Own(0)
    }
}
