//! What players do, through the real app with no window.

mod blocks;
mod every_screen;
mod gamepad;
mod gomoku;
mod interface;
mod keys;
mod late_results;
mod looking;
mod looks;
mod prompts;
mod saved_data;
mod sound;
mod together;
mod two_copies;
