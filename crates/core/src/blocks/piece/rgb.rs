//! A colour as files write it.

use std::fmt;

/// `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u32);

/// The CSS names that count as colours. In a brick file any other word, such as `snow`, is the brick's name.
const NAMES: &str = "aqua beige black blue brown coral crimson cyan darkblue darkgreen darkorange darkred \
    fuchsia gold gray green grey indigo lavender lightblue lightgreen lime magenta maroon navy olive orange \
    pink purple red salmon silver skyblue teal turquoise violet white yellow";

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
    /// The English ones.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMES.split(' ')
    }

    /// Reads `#f80`, `#ff8800` or a common name in English or Chinese.
    pub fn parse(text: &str) -> Option<Rgb> {
        let text = crate::decode::narrowed(text).trim().to_ascii_lowercase();
        let css = translate_chinese_name(&text).unwrap_or(&text);

        // CSS also has codes of four and eight digits, which include an alpha.
        let is_code = css.strip_prefix('#').is_some_and(|digits| matches!(digits.len(), 3 | 6));
        if !is_code && !Rgb::names().any(|name| name == css) {
            return None;
        }
        let [red, green, blue, _] = csscolorparser::parse(css).ok()?.to_rgba8();
        Some(Rgb(u32::from_be_bytes([0, red, green, blue])))
    }
}

/// The name may end in 色, which means "colour".
fn translate_chinese_name(text: &str) -> Option<&'static str> {
    let name = text.trim_end_matches('色');
    let (_, english) = CHINESE_NAMES.iter().find(|(chinese, _)| *chinese == name)?;
    Some(english)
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
        for text in ["#ff88", "#+f0", "#+f+f+f", "#红", "reddish", "snow", "ace", ""] {
            assert_eq!(Rgb::parse(text), None);
        }
    }

    #[test]
    fn names_and_codes_keep_their_exact_values() {
        assert!(NAMES.split(' ').all(|name| Rgb::parse(name).is_some()));
        for (name, value) in [("green", 0x008000), ("turquoise", 0x40e0d0), ("棕", 0xa52a2a)] {
            assert_eq!(Rgb::parse(name), Some(Rgb(value)));
        }
        for level in 0..=255 {
            let grey = Rgb(level * 0x010101);
            assert_eq!(Rgb::parse(&grey.to_string()), Some(grey));
        }
    }
}
