//! Making the game one's own: skins, themes and packs.

mod animation;
mod bringing;
mod packs;
pub mod skins;
mod studio;
mod themes;
