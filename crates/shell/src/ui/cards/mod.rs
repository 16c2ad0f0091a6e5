//! Choosing by picture: cards, and the ways to lay them out.

pub mod card;
pub mod card_page;
pub mod grid;
pub mod strip;
