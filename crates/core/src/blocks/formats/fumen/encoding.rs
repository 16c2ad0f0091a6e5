//! The constants of the format that both reading and writing need.

pub const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// How many digits each kind of number has.
pub const RUN_DIGITS: usize = 2;
/// After a field with no changes: the number of further pages that have none.
pub const REPEAT_DIGITS: usize = 1;
pub const ACTION_DIGITS: usize = 3;
pub const COMMENT_LENGTH_DIGITS: usize = 2;
pub const COMMENT_GROUP_DIGITS: usize = 5;

pub const WIDTH: usize = 10;
/// Above the floor. One more row, of garbage that waits to rise, lies below it.
pub const HEIGHT: usize = 23;
/// For each value of a cell or a piece, its character in a field's diagram.
pub const MARKS: &[u8; 9] = b".ILOZTJSX";
/// Added to a cell's change from the last page, so that none is negative.
pub const CHANGE_BIAS: usize = 8;

/// The values that an action's piece may have: none, or a tetromino.
pub const PIECE_VALUES: usize = 8;
pub const ROTATION_VALUES: usize = 4;

// An action's flags.
pub const RISE: usize = 1;
pub const MIRROR: usize = 2;
pub const GUIDELINE_COLORS: usize = 4;
pub const HAS_COMMENT: usize = 8;
pub const NO_LOCK: usize = 16;

/// A comment's characters are stored in groups of this many.
pub const COMMENT_GROUP_LENGTH: usize = 4;
/// A group is a number in this base, whose digits are characters counted from the space.
pub const COMMENT_BASE: usize = 96;
