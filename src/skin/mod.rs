//! How bricks, stones, the board and the background look. Each picture is made once for each size.

mod award;
mod backdrop;
mod board;
mod built_in;
mod detect;
pub mod diagram;
mod icon;
pub mod image_file;
mod image_framing;
mod layout;
mod palette;
mod portrait;
mod scenes;
mod sheet;
mod sprite;
pub mod swatches;
pub mod table;
mod tiles;

pub use award::Award;
pub use backdrop::{Backdrop, Background};
pub use board::{BoardPictures, BoardSkin};
pub use built_in::BuiltIn;
pub use icon::Icon;
pub use layout::Layout;
pub use palette::Palette;
pub use portrait::Portrait;
pub use scenes::TimeOfDay;
pub use sheet::Sheet;
pub use sprite::Sprite;
pub use swatches::Swatches;
pub use tiles::{Art, Tile, TileStyle, Tiles};
