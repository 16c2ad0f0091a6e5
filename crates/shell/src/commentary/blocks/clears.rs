//! What a clear is called.

use crate::blocks::{Clear, Spin};
use crate::text::blocks::{self as text, coach};
use crate::text::{Msg, Phrase};

pub fn of_lines(lines: u32) -> Option<Msg> {
    match lines {
        1 => Some(text::SINGLE),
        2 => Some(text::DOUBLE),
        3 => Some(text::TRIPLE),
        4 => Some(text::QUAD),
        5 => Some(text::QUINT),
        _ => None,
    }
}

pub fn of_spin(lines: u32) -> Msg {
    match lines {
        0 => text::SPIN,
        1 => coach::SPIN_SINGLE,
        2 => coach::SPIN_DOUBLE,
        _ => coach::SPIN_TRIPLE,
    }
}

/// By what is most notable in it. None if it cleared nothing.
pub fn name(clear: Clear) -> Option<Phrase> {
    let lines = of_lines(clear.lines)?;
    Some(match clear.spin {
        _ if clear.perfect => coach::PERFECT_CLEAR.into(),
        Spin::Full if clear.is_other_spin => text::ANY_SPIN.into(),
        Spin::Full => of_spin(clear.lines).into(),
        _ if clear.combo > 1 => text::COMBO.of(clear.combo),
        Spin::Mini if clear.is_other_spin => text::ANY_MINI_SPIN.into(),
        Spin::Mini => text::MINI_SPIN.into(),
        Spin::None => lines.into(),
    })
}
