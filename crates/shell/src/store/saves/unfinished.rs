//! What a kind of game must offer to be left and continued later.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store::files::document::Format;
use crate::text::Phrase;

pub trait Unfinished: Clone + Send + Sync + 'static {
    /// Its name in `saves/`.
    const FILE: &str;
    const FORMAT: Format;
    /// The form in which one game is written.
    type Stored: Clone + PartialEq + Send + Serialize + DeserializeOwned;

    /// The bricks or stones played so far. None if there is nothing to continue.
    fn progress(&self) -> Option<usize>;

    fn is_same_as(&self, other: &Self) -> bool;

    /// Fails for a game that `from_stored` would refuse.
    fn check_limits(&self) -> Result<(), Phrase> {
        Ok(())
    }

    /// The oldest version of the format that holds this game.
    fn oldest_version(_: &Self::Stored) -> i64 {
        1
    }

    fn to_stored(&self) -> Self::Stored;

    fn from_stored(stored: &Self::Stored) -> Result<Self, Phrase>;
}
