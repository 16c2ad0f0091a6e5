//! How bricks, stones, the board and the background look. Each picture is made once for each size.

mod backdrop;
mod board;
mod built_in;
pub mod diagram;
mod files;
mod palette;
mod scenes;
mod sprites;
pub mod swatches;
mod tiles;

pub use backdrop::{Backdrop, Background};
pub use board::{BoardPictures, BoardSkin};
pub use built_in::BuiltIn;
pub use files::image_file;
pub use files::layout::Layout;
pub use files::sheet::Sheet;
pub use palette::Palette;
pub use scenes::TimeOfDay;
pub use sprites::icon::Icon;
pub use sprites::portrait::Portrait;
pub use sprites::table;
pub use swatches::Swatches;
pub use tiles::{Art, Tile, TileStyle, Tiles};
