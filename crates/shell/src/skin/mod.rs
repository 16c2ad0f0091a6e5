//! How bricks, stones, the board and the background look. Each picture is made once for each size.

mod backdrop;
mod board;
mod built_in;
pub mod diagram;
mod files;
mod palette;
mod scenes;
mod sheets;
mod sprites;
pub mod swatches;
pub mod template;
mod tile;
mod tiles;
pub mod visibility;

pub use backdrop::{Backdrop, Background};
pub use board::{BoardPictures, BoardSkin};
pub use built_in::BuiltIn;
pub use files::frames::{Image, Motion};
pub use files::image_file;
pub use palette::Palette;
pub use scenes::TimeOfDay;
pub use sheets::detect::{detect, is_banner};
pub use sheets::joins::Joins;
pub use sheets::layout::Layout;
pub use sheets::recipe::{Fit, Framing, Grid, Recipe, Role, Spread};
pub use sheets::sheet::{Sheet, used_tiles};
pub use sheets::spread::{Patch, Whereabouts};
pub use sheets::touch_up::{Ink, TouchUp};
pub use sheets::{assign, guess};
pub use sprites::icon::Icon;
pub use sprites::portrait::Portrait;
pub use sprites::table;
pub use swatches::Swatches;
pub use tile::Tile;
pub use tiles::{Art, TileStyle, Tiles};
