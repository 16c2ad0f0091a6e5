//! The study board: stepping through a record, trying moves, analysis and review. And the list of games that leads to it.

mod action;
mod analysis;
mod arrange;
mod board;
mod comment;
mod export;
mod file;
mod graph;
mod line;
mod line_review;
mod list;
mod menu;
mod notes;
mod reference;
mod refusal;
mod state;
mod view;
mod visit;

pub use board::Study;
pub use list::GameList;
