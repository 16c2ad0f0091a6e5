//! How another thread gets the attention of the window's thread.

use std::sync::Arc;

/// Ends the window's wait. Any thread may call it, and so may a signal handler.
pub type Waker = Arc<dyn Fn() + Send + Sync>;
