//! Splitting a line into tokens, whether it was typed with spaces or saved by a spreadsheet.

use std::iter::Peekable;
use std::ops::Range;
use std::str::CharIndices;

use crate::decode::{narrow, narrowed};

pub struct Token {
    /// Without its quotation marks.
    pub text: String,
    /// Its bytes in the line, with its quotation marks.
    pub span: Range<usize>,
    pub is_quoted: bool,
}

impl Token {
    /// Trimmed, in lower case, and with full-width characters as ASCII.
    pub fn normalized(&self) -> String {
        narrowed(&self.text).trim().to_ascii_lowercase()
    }
}

/// The tokens that are not blank. A quoted one may hold separators, and `""` for a quotation mark.
pub fn tokenize(line: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut characters = line.char_indices().peekable();
    while let Some((start, first)) = characters.find(|&(_, character)| !is_separator(character)) {
        let is_quoted = first == '"';
        let text = if is_quoted { read_quoted(&mut characters) } else { read_bare(first, &mut characters) };
        let end = characters.peek().map_or(line.len(), |&(index, _)| index);
        if !text.trim().is_empty() {
            tokens.push(Token { text, span: start..end, is_quoted });
        }
    }
    tokens
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(narrow(character), ' ' | ',' | ';')
}

/// Reads up to the next separator.
fn read_bare(first: char, characters: &mut Peekable<CharIndices>) -> String {
    let mut text = first.to_string();
    while let Some((_, character)) = characters.next_if(|&(_, next)| !is_separator(next)) {
        text.push(character);
    }
    text
}

/// Reads past the closing quotation mark, or else to the end of the line.
fn read_quoted(characters: &mut Peekable<CharIndices>) -> String {
    let mut text = String::new();
    while let Some((_, character)) = characters.next() {
        if character == '"' {
            let is_doubled = characters.next_if(|&(_, next)| next == '"').is_some();
            if !is_doubled {
                break;
            }
        }
        text.push(character);
    }
    text
}
