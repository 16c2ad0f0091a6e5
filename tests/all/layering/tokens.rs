//! Rust source as nested tokens, without its comments.
//!
//! Tokens serve better than a syntax tree here, because they also reach into the arguments of macros.

use proc_macro2::{Spacing, TokenStream, TokenTree};

#[derive(PartialEq)]
pub enum Token {
    /// A name or a keyword.
    Word(String),
    /// `::`
    PathSeparator,
    /// `..`
    Range,
    Symbol(char),
    Literal(String),
    /// What stands between a pair of brackets of any kind.
    Group(Vec<Token>),
}

pub fn tokenize(source: &str) -> Vec<Token> {
    convert(source.parse().expect("the source is Rust"))
}

fn convert(stream: TokenStream) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut trees = stream.into_iter().peekable();
    while let Some(tree) = trees.next() {
        tokens.push(match tree {
            TokenTree::Ident(word) => Token::Word(word.to_string()),
            TokenTree::Literal(literal) => Token::Literal(literal.to_string()),
            TokenTree::Group(group) => Token::Group(convert(group.stream())),
            TokenTree::Punct(punct) => {
                let symbol = punct.as_char();
                let is_same =
                    |next: &TokenTree| matches!(next, TokenTree::Punct(next) if next.as_char() == symbol);
                match (symbol, punct.spacing()) {
                    (':', Spacing::Joint) if trees.next_if(is_same).is_some() => Token::PathSeparator,
                    ('.', Spacing::Joint) if trees.next_if(is_same).is_some() => Token::Range,
                    _ => Token::Symbol(symbol),
                }
            }
        });
    }
    tokens
}
