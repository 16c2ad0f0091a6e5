//! What a player is called: a name of their own, or else a message such as "You".

use super::{Language, Msg, Phrase};
use crate::player::Name;

#[derive(Clone, Copy, PartialEq)]
pub enum Caption {
    Message(Msg),
    Name(Name),
}

impl Caption {
    pub fn name_or(name: Name, message: Msg) -> Caption {
        if name.as_str().is_empty() { Caption::Message(message) } else { Caption::Name(name) }
    }

    /// Empty for a message.
    pub fn name(self) -> Name {
        if let Caption::Name(name) = self { name } else { Name::default() }
    }

    pub fn text(&self, language: Language) -> &str {
        match self {
            Caption::Message(message) => message.text(language),
            Caption::Name(name) => name.as_str(),
        }
    }
}

impl From<Msg> for Caption {
    fn from(message: Msg) -> Caption {
        Caption::Message(message)
    }
}

impl From<Caption> for Phrase {
    fn from(caption: Caption) -> Phrase {
        match caption {
            Caption::Message(message) => message.into(),
            Caption::Name(name) => Phrase::of(name.as_str()),
        }
    }
}
