//! Takes the `#` and `{}` comments and the links out of a move text.

use crate::decode::narrow;
use crate::gomoku::parse_moves;

/// The rest, with full-width characters as ASCII and control characters as spaces.
pub fn strip(body: &str) -> String {
    let plain: String = body.chars().map(plain_character).collect();
    without_links(&without_comments(&plain))
}

fn plain_character(character: char) -> char {
    if character.is_control() && character != '\n' { ' ' } else { narrow(character) }
}

/// Each kind of comment may contain the other's mark, so the one that opens first counts.
fn without_comments(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some(mark) = text.find(['{', '#']) {
        let (before, marked) = text.split_at(mark);
        kept += before;
        if let Some(comment) = marked.strip_prefix('{') {
            kept.push(' ');
            text = after_closing_brace(comment);
        } else if before.rsplit(char::is_whitespace).next().is_some_and(is_link) {
            // In a link, `#` begins the fragment, which may hold the moves.
            let (fragment, rest) = marked.split_at(marked.find(char::is_whitespace).unwrap_or(marked.len()));
            kept += fragment;
            text = rest;
        } else {
            let line_end = marked.find('\n').unwrap_or(marked.len());
            text = &marked[line_end..];
        }
    }
    kept + text
}

/// Skips nothing if the brace is not closed before the next one opens, so that a stray brace hides no moves.
fn after_closing_brace(comment: &str) -> &str {
    let Some(brace) = comment.find(['{', '}']) else { return comment };
    comment[brace..].strip_prefix('}').unwrap_or(comment)
}

/// A link that ends in moves stands for them. Any other only says where the game is from.
fn without_links(text: &str) -> String {
    let min_moves = if may_be_one_move_link(text) { 1 } else { 2 };
    let mut kept = String::new();
    for line in text.lines() {
        let last_part = line.rsplit(['=', '/', '#']).next().unwrap_or_default();
        if !is_link(line) {
            kept += line;
        } else if begins_with_moves(last_part, min_moves) {
            kept += last_part;
        } else {
            for word in line.split_whitespace().filter(|word| !is_link(word)) {
                kept.extend([word, " "]);
            }
        }
        kept.push('\n');
    }
    kept
}

/// One point at the end of a link is more likely the name of a page, unless only a title comes with it.
fn may_be_one_move_link(text: &str) -> bool {
    let Some((title, link)) = text.trim().rsplit_once(char::is_whitespace) else { return true };
    is_link(link) && !is_link(title) && parse_moves(title).all(|written| written.spot.is_none())
}

fn begins_with_moves(text: &str, count: usize) -> bool {
    parse_moves(text).take(count).filter(|written| written.spot.is_some()).count() == count
}

fn is_link(text: &str) -> bool {
    text.contains("://")
}
