//! The software renderer: shapes, pictures and text, all reduced to clipped spans of a `u32` buffer.

mod animation;
mod blit;
mod cache;
mod canvas;
mod color;
mod font;
mod geometry;
mod glyphs;
mod pen;
mod picture;
mod shapes;
mod span;

pub use animation::Animation;
pub use cache::PictureCache;
pub use canvas::{Canvas, DrawnText};
pub use color::Color;
pub use font::{Align, Font};
pub use geometry::{Point, Rect, Size};
pub use picture::Picture;
