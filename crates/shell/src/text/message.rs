//! A fixed message in every language.

use super::Language;

/// Its texts may hold the placeholders `{0}`, `{1}` and so on, which a `Phrase` fills in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Msg {
    /// The English, a NUL and the Chinese. As one string they need no table of addresses, which makes the program smaller.
    pub(super) texts: &'static str,
}

impl Msg {
    pub fn text(self, language: Language) -> &'static str {
        let (english, chinese) = self.texts.split_once('\0').expect("a NUL between the languages");
        match language {
            Language::English => english,
            Language::Chinese => chinese,
        }
    }
}
