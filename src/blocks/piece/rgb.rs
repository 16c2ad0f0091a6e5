//! A colour as files write it.

use std::fmt;

/// `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u32);

/// Common names, with the values that the web gives them.
const NAMES: [(&str, u32); 38] = [
    ("aqua", 0x00ffff),
    ("beige", 0xf5f5dc),
    ("black", 0x000000),
    ("blue", 0x0000ff),
    ("brown", 0xa52a2a),
    ("coral", 0xff7f50),
    ("crimson", 0xdc143c),
    ("cyan", 0x00ffff),
    ("darkblue", 0x00008b),
    ("darkgreen", 0x006400),
    ("darkorange", 0xff8c00),
    ("darkred", 0x8b0000),
    ("fuchsia", 0xff00ff),
    ("gold", 0xffd700),
    ("gray", 0x808080),
    ("green", 0x008000),
    ("grey", 0x808080),
    ("indigo", 0x4b0082),
    ("lavender", 0xe6e6fa),
    ("lightblue", 0xadd8e6),
    ("lightgreen", 0x90ee90),
    ("lime", 0x00ff00),
    ("magenta", 0xff00ff),
    ("maroon", 0x800000),
    ("navy", 0x000080),
    ("olive", 0x808000),
    ("orange", 0xffa500),
    ("pink", 0xffc0cb),
    ("purple", 0x800080),
    ("red", 0xff0000),
    ("salmon", 0xfa8072),
    ("silver", 0xc0c0c0),
    ("skyblue", 0x87ceeb),
    ("teal", 0x008080),
    ("turquoise", 0x40e0d0),
    ("violet", 0xee82ee),
    ("white", 0xffffff),
    ("yellow", 0xffff00),
];

const CHINESE_NAMES: [(&str, &str); 13] = [
    ("红", "red"),
    ("橙", "orange"),
    ("黄", "yellow"),
    ("绿", "green"),
    ("青", "cyan"),
    ("蓝", "blue"),
    ("紫", "purple"),
    ("粉", "pink"),
    ("棕", "brown"),
    ("金", "gold"),
    ("黑", "black"),
    ("白", "white"),
    ("灰", "grey"),
];

impl Rgb {
    /// Reads `#f80`, `#ff8800` or a common name in English or Chinese.
    pub fn parse(text: &str) -> Option<Rgb> {
        let text = crate::decode::narrowed(text).trim().to_ascii_lowercase();
        let Some(digits) = text.strip_prefix('#') else {
            let chinese = CHINESE_NAMES.iter().find(|(name, _)| *name == text.trim_end_matches('色'));
            let name = chinese.map_or(text.as_str(), |(_, english)| english);
            return NAMES.iter().find(|(known, _)| *known == name).map(|&(_, value)| Rgb(value));
        };
        let values: Vec<u32> = digits.chars().map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
        match values.len() {
            3 => Some(Rgb(values.iter().fold(0, |rgb, digit| (rgb << 8) + digit * 0x11))),
            6 => Some(Rgb(values.iter().fold(0, |rgb, digit| (rgb << 4) + digit))),
            _ => None,
        }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_written_form_is_read() {
        for text in ["#f80", "#FF8800", " ＃ｆ８０ "] {
            assert_eq!(Rgb::parse(text), Some(Rgb(0xff8800)));
        }
        assert_eq!(Rgb::parse("RED"), Rgb::parse("红色"));
        for text in ["#ff88", "#+f0", "reddish", ""] {
            assert_eq!(Rgb::parse(text), None);
        }
    }
}
