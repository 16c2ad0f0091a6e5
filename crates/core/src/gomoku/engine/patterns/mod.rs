//! What a stone would make at an empty point: a pattern in each direction, and a threat from all four.

mod cross;
mod line;
mod pattern;
mod shape;
mod threat;

pub use cross::{Cross, Crosses};
pub use line::{HalfLine, Line, code_count};
pub use pattern::{LONG_REACH, Pattern, PatternTable, SHORT_REACH};
pub use shape::ShapeTable;
pub use threat::{Threat, ThreatCounts};
