//! What one file imports and names. An inline `mod tests` is left out.
//!
//! Paths are strings such as `crate::gfx::Rect`. A leading `self` or `super` is made absolute.

use super::tokens::Token::{self, Group, Literal, PathSeparator, Symbol, Word};
use super::tokens::tokenize;

/// One leaf of a `use` tree.
pub struct Import {
    /// The name that it brings into scope, or `*`.
    pub name: String,
    pub path: String,
    pub is_reexport: bool,
}

#[derive(Default)]
pub struct SourceFile {
    pub imports: Vec<Import>,
    /// The paths and single names outside `use`. The name of a macro ends in `!`.
    pub paths: Vec<String>,
    pub literals: Vec<String>,
    /// The traits that it implements, by their last name.
    pub traits: Vec<String>,
}

impl SourceFile {
    pub fn parse(module: &str, source: &str) -> SourceFile {
        let mut file = SourceFile::default();
        file.read_all(module, &tokenize(source));
        file
    }

    fn read_all(&mut self, module: &str, mut tokens: &[Token]) {
        while !tokens.is_empty() {
            tokens = self.read_next(module, tokens);
        }
    }

    /// Reads whatever the tokens begin with, and returns the rest.
    fn read_next<'a>(&mut self, module: &str, tokens: &'a [Token]) -> &'a [Token] {
        let (is_public, tokens) = strip_visibility(tokens);
        if let Some((tree, rest)) = split_import(tokens) {
            self.read_use_tree(module, "", tree, is_public);
            return rest;
        }
        match tokens {
            [Word(keyword), Word(name), Group(body), rest @ ..] if keyword == "mod" => {
                if name != "tests" {
                    self.read_all(&format!("{module}::{name}"), body);
                }
                rest
            }
            // A `super` in a macro is written for the child modules that call it.
            [Word(keyword), Symbol('!'), Word(name), Group(body), rest @ ..] if keyword == "macro_rules" => {
                self.read_all(&format!("{module}::{name}"), body);
                rest
            }
            // The names of modules, functions, fields and methods refer to no import.
            [Word(keyword), Word(_), rest @ ..] if keyword == "mod" || keyword == "fn" => rest,
            [Word(_), Symbol(':'), rest @ ..] | [Symbol('.'), Word(_), rest @ ..] => rest,
            [Word(_), ..] => self.read_path(module, tokens),
            [Group(inside), rest @ ..] => {
                self.read_all(module, inside);
                rest
            }
            [Literal(literal), rest @ ..] => {
                self.literals.push(literal.clone());
                rest
            }
            [_, rest @ ..] => rest,
            [] => tokens,
        }
    }

    fn read_path<'a>(&mut self, module: &str, mut tokens: &'a [Token]) -> &'a [Token] {
        let mut path = String::new();
        while let [Word(segment), rest @ ..] = tokens {
            path = append(module, &path, segment);
            tokens = rest;
            match rest {
                [PathSeparator, rest @ ..] if !is_keyword_before_path(segment) => tokens = rest,
                _ => break,
            }
        }
        match tokens {
            [Symbol('!'), Group(_), ..] => path.push('!'),
            [Word(keyword), ..] if keyword == "for" => self.traits.push(last_segment(&path).to_owned()),
            _ => {}
        }
        self.paths.push(path);
        tokens
    }

    fn read_use_tree(&mut self, module: &str, prefix: &str, tree: &[Token], is_reexport: bool) {
        let mut import = |segment: &str, alias: Option<&str>| {
            let path = append(module, prefix, segment);
            let name = alias.unwrap_or(last_segment(&path)).to_owned();
            self.imports.push(Import { name, path, is_reexport });
        };
        match tree {
            [Word(segment)] => import(segment, None),
            [Word(segment), Word(_as), Word(alias)] => import(segment, Some(alias)),
            [Symbol('*')] => import("*", None),
            [Word(segment), PathSeparator, rest @ ..] => {
                self.read_use_tree(module, &append(module, prefix, segment), rest, is_reexport);
            }
            [PathSeparator | Symbol('$'), rest @ ..] => self.read_use_tree(module, prefix, rest, is_reexport),
            [Group(branches)] => {
                for branch in branches.split(|token| *token == Symbol(',')) {
                    self.read_use_tree(module, prefix, branch, is_reexport);
                }
            }
            [] => {}
            _ => panic!("{module} has a `use` that this test cannot read"),
        }
    }
}

/// Whether the tokens begin with `pub` or the like of `pub(super)`, and the rest.
fn strip_visibility(tokens: &[Token]) -> (bool, &[Token]) {
    match tokens {
        [Word(word), Group(_), rest @ ..] | [Word(word), rest @ ..] if word == "pub" => (true, rest),
        _ => (false, tokens),
    }
}

/// If the tokens begin with `use` or `extern crate`: its tree, and what follows the statement.
fn split_import(tokens: &[Token]) -> Option<(&[Token], &[Token])> {
    let statement = match tokens {
        // `impl Trait + use<T>` imports nothing.
        [Word(_), Symbol('<'), ..] => return None,
        [Word(word), rest @ ..] if word == "use" => rest,
        [Word(first), Word(second), rest @ ..] if first == "extern" && second == "crate" => rest,
        _ => return None,
    };
    let end = statement.iter().position(|token| *token == Symbol(';'))?;
    Some((&statement[..end], &statement[end + 1..]))
}

/// In `return ::std::env::args()`, the path begins after the keyword.
fn is_keyword_before_path(word: &str) -> bool {
    ["as", "break", "dyn", "else", "for", "if", "impl", "in", "let", "match", "mut", "return", "while"]
        .contains(&word)
}

/// Adds a segment to a path that is written in `module`.
fn append(module: &str, path: &str, segment: &str) -> String {
    let start = if path.is_empty() { module } else { path };
    match segment {
        "self" => start.to_owned(),
        "super" => parent(start).to_owned(),
        _ if path.is_empty() => segment.to_owned(),
        _ => format!("{path}::{segment}"),
    }
}

/// Empty for a path of one segment.
pub fn parent(path: &str) -> &str {
    path.rsplit_once("::").map_or("", |(parent, _)| parent)
}

pub fn last_segment(path: &str) -> &str {
    path.rsplit("::").next().unwrap_or(path)
}

pub fn first_segment(path: &str) -> &str {
    path.split("::").next().unwrap_or(path)
}

/// Whether `path` is `outer` or something inside it.
pub fn is_within(path: &str, outer: &str) -> bool {
    path.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}
