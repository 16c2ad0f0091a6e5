//! Text whose language is chosen only when it is shown.

use std::fmt::{self, Display};

use super::{Language, Msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// The same in every language: a number, a key, a name that the player gave.
    Verbatim(String),
    /// A message and the arguments for its placeholders.
    Message(Msg, Vec<Phrase>),
}

impl Phrase {
    /// A value that needs no translation.
    pub fn of(value: impl Display) -> Phrase {
        Phrase::Verbatim(value.to_string())
    }

    /// Sentences, one after another.
    pub fn paragraph(sentences: impl IntoIterator<Item = Phrase>) -> Phrase {
        const BOTH: Msg = Msg { texts: "{0} {1}\0{0}{1}" };
        sentences.into_iter().reduce(|before, next| BOTH.with([before, next])).unwrap_or_default()
    }

    pub fn text(&self, language: Language) -> String {
        self.shown(language).to_string()
    }

    /// As `text`, without allocating.
    pub fn shown(&self, language: Language) -> impl Display {
        fmt::from_fn(move |f| self.write(language, f))
    }

    /// With an ellipsis in place of the middle of each value that is longer than this.
    pub fn abridged(&self, max_chars: usize) -> Phrase {
        match self {
            Phrase::Verbatim(text) if text.chars().nth(max_chars).is_some() => {
                let start: String = text.chars().take(max_chars / 2).collect();
                let end = text.char_indices().nth_back(max_chars / 2).map_or(0, |(offset, _)| offset);
                Phrase::of(format_args!("{start}…{}", &text[end..]))
            }
            Phrase::Verbatim(_) => self.clone(),
            Phrase::Message(message, arguments) => Phrase::Message(
                *message,
                arguments.iter().map(|argument| argument.abridged(max_chars)).collect(),
            ),
        }
    }

    fn write(&self, language: Language, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Phrase::Verbatim(text) => f.write_str(text),
            Phrase::Message(message, arguments) => {
                fill(message.text(language), arguments, f, |argument, f| argument.write(language, f))
            }
        }
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Phrase::Verbatim(String::new())
    }
}

impl From<Msg> for Phrase {
    fn from(message: Msg) -> Self {
        message.with([])
    }
}

impl Msg {
    /// The message with arguments for `{0}`, `{1}` and so on.
    pub fn with<const N: usize>(self, arguments: [Phrase; N]) -> Phrase {
        Phrase::Message(self, arguments.into())
    }

    /// The message with one argument that needs no translation.
    pub fn of(self, value: impl Display) -> Phrase {
        self.with([Phrase::of(value)])
    }

    /// The text with its placeholders filled in, without allocating.
    pub fn filled(self, language: Language, arguments: &[impl Display]) -> impl Display {
        fmt::from_fn(move |f| fill(self.text(language), arguments, f, Display::fmt))
    }
}

/// Fills the placeholders in one pass, so braces inside an argument stay as they are.
fn fill<A>(
    template: &str,
    arguments: &[A],
    f: &mut fmt::Formatter,
    write: impl Fn(&A, &mut fmt::Formatter) -> fmt::Result,
) -> fmt::Result {
    let mut parts = template.split('{');
    f.write_str(parts.next().unwrap_or_default())?;
    for part in parts {
        let Some((placeholder, rest)) = part.split_once('}') else { continue };
        if let Ok(index) = placeholder.parse::<usize>()
            && let Some(argument) = arguments.get(index)
        {
            write(argument, f)?;
        }
        f.write_str(rest)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_are_translated_reordered_and_never_expanded() {
        let part_of = Msg { texts: "{0} of {1}\0{1}的{0}" };
        let top = Msg { texts: "top\0顶" };
        let phrase = part_of.with([top.into(), Phrase::of("{0}")]);
        assert_eq!(phrase.text(Language::English), "top of {0}");
        assert_eq!(phrase.text(Language::Chinese), "{0}的顶");
    }
}
