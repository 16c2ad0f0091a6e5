//! A fixed message in every language.

use super::Language;

/// Its texts may hold the placeholders `{0}`, `{1}` and so on, which a `Phrase` fills in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Msg {
    pub(super) english: &'static str,
    pub(super) chinese: &'static str,
}

impl Msg {
    pub fn text(self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            Language::Chinese => self.chinese,
        }
    }
}
