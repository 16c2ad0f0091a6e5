//! Where a game's presses come from: the keys, the mouse and the computer.

pub mod computer;
pub mod controls;
pub mod countdown;
pub mod stroke;
