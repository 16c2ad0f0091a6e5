//! A loop that is written out in full. The build is optimised for size, so the compiler unrolls none.

/// `unrolled!(name in [a, b] { ... })` runs the block once for each value, which is a constant in it.
macro_rules! unrolled {
    ($name:pat in [$($value:expr),+] $body:block) => {
        $({
            let $name = $value;
            $body
        })+
    };
}

pub(crate) use unrolled;
