//! The colours that no theme changes: those of the field, the board, and what is drawn on them.

use crate::gfx::Color;

/// The darkest ground.
pub const NIGHT: Color = Color(0x090c18);
/// Text and marks on the field, or on any dark picture.
pub const CHALK: Color = Color(0xf4ecd8);
pub const GOLD: Color = Color(0xffb838);
pub const CORAL: Color = Color(0xff7068);

/// The default background of the field of blocks.
pub const WELL: Color = Color(0x0b0e1c);
pub const GRID: Color = Color(0x1a2038);
/// Garbage, and bricks after the end of a game.
pub const RUBBLE: Color = Color(0x6c7288);

pub const WOOD: Color = Color(0xe2b268);
pub const WOOD_GRAIN: Color = Color(0xb87c38);
/// Lines and coordinates on the wood.
pub const INK: Color = Color(0x402810);
pub const LAST_MOVE: Color = Color(0xf04830);

pub const RED: Color = Color(0xec4c54);
pub const ORANGE: Color = Color(0xf59030);
pub const YELLOW: Color = Color(0xf5d040);
pub const GREEN: Color = Color(0x58cc58);
pub const CYAN: Color = Color(0x38c8e0);
pub const BLUE: Color = Color(0x4878f0);
pub const PURPLE: Color = Color(0xb060e0);
pub const HUES: [Color; 7] = [RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, PURPLE];
