//! Menus of rows, each with its control.

pub mod controls;
pub mod menu;
pub mod row;
