//! Editing a comment of several lines in a field of one.

use super::state::StudyState;
use crate::gomoku::coach::review::stored;
use crate::gomoku::record::COMMENT;
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::text::study as text;

/// Stands for a line break in the field.
const LINE_BREAK: &str = "↵";

/// The comment on the position that is shown, without what a review has written.
pub fn as_line(state: &StudyState) -> String {
    let (comment, _) = stored::split_comment(&state.record().node(state.node).text(COMMENT));
    comment.trim().replace('\n', LINE_BREAK).replace(char::is_control, " ")
}

pub fn from_line(line: &str) -> String {
    line.replace(LINE_BREAK, "\n")
}

pub fn prompt(line: &str, on_done: impl Fn(String) + 'static) -> Prompt {
    let prompt = Prompt::for_text(text::COMMENT, text::COMMENT_ADVICE, line, move |line, _| {
        on_done(line);
        Ok(Accepted::Done)
    });
    prompt.accepting_on_exit()
}
