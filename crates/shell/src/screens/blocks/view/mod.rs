//! What several blocks screens paint or play. Nothing here knows a screen.

pub mod advice;
pub mod classroom;
pub mod effects;
pub mod figures;
pub mod game_view;
pub mod goals;
pub mod layout;
pub mod medals;
pub mod names;
pub mod panels;
pub mod preview;
pub mod rule_pictures;
pub mod rule_preview;
pub mod sample;
pub mod seat;
pub mod set_label;
pub mod sides;
pub mod sounds;
pub mod well;
