//! Colours and patterns that keep bricks apart for players who see colour differently.

use crate::gfx::{Canvas, Color, Rect, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Palette {
    /// Each brick keeps the colour of its set or skin.
    Standard,
    Protan,
    Deutan,
    Tritan,
}

impl Palette {
    pub const ALL: [Palette; 4] = [Palette::Standard, Palette::Protan, Palette::Deutan, Palette::Tritan];

    /// The name used in the settings file.
    pub fn id(self) -> &'static str {
        match self {
            Palette::Standard => "standard",
            Palette::Protan => "protan",
            Palette::Deutan => "deutan",
            Palette::Tritan => "tritan",
        }
    }

    /// The colour that replaces a brick's own. Each stays near the piece's usual hue, and is as far from
    /// the others as it can be under simulated colour blindness.
    pub(super) fn color(self, kind: u16) -> Option<Color> {
        let colors = match self {
            Palette::Standard => return None,
            Palette::Protan => [0xc44470, 0xb87c00, 0xfcfc38, 0x40c814, 0x40dcec, 0x6098fc, 0x941cd0],
            Palette::Deutan => [0xac1c4c, 0xcc6c00, 0xf8fc00, 0x68dc78, 0x18e0fc, 0x0050fc, 0xc464d8],
            Palette::Tritan => [0xfc1028, 0xbc9860, 0xf8e440, 0x08bc38, 0x3cfcfc, 0x1838fc, 0x9c04c4],
        };
        Some(Color(colors[usize::from(kind) % colors.len()]))
    }
}

/// Twelve patterns of 5x5 dots, side by side.
const PATTERNS: &str = include_str!("../../../../assets/skins/patterns.txt");

/// Paints the pattern for a kind of brick in the middle of a tile that fills the canvas.
pub(super) fn paint_pattern(canvas: &mut Canvas, side: i32, kind: u16, color: Color) {
    let dot = (side / 10).max(1);
    let origin = Rect::from_size(Size::square(side)).centred(Size::square(5 * dot));
    for (y, line) in (0..).zip(PATTERNS.lines()) {
        let row = line.split(' ').cycle().nth(kind.into()).unwrap_or_default();
        for (x, mark) in (0..).zip(row.chars()) {
            if mark == '#' {
                canvas.blend(Rect::new(origin.x + x * dot, origin.y + y * dot, dot, dot), color, 200);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::COLORS;

    type Matrix = [[f64; 3]; 3];

    /// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
    const SIMULATIONS: [(Palette, Matrix); 3] = [
        (Palette::Protan, [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
        (Palette::Deutan, [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
        (Palette::Tritan, [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
    ];
    /// Björn Ottosson's Oklab.
    const TO_CONES: Matrix = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]];
    const TO_LAB: Matrix = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];

    fn multiply(matrix: Matrix, vector: [f64; 3]) -> [f64; 3] {
        matrix.map(|row| row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2])
    }

    /// The colour as it is seen under a simulation, in Oklab.
    fn perceived(color: u32, simulation: Matrix) -> [f64; 3] {
        let linear = [16, 8, 0].map(|shift| (f64::from(color >> shift & 255) / 255.0).powf(2.2));
        let simulated = multiply(simulation, linear).map(|channel| channel.clamp(0.0, 1.0));
        multiply(TO_LAB, multiply(TO_CONES, simulated).map(f64::cbrt))
    }

    /// The perceived distance between the two colours that are most alike.
    fn min_distance(colors: [u32; 7], simulation: Matrix) -> f64 {
        let seen = colors.map(|color| perceived(color, simulation));
        let mut min = f64::MAX;
        for (index, a) in seen.iter().enumerate() {
            for b in &seen[..index] {
                let squared: f64 = (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum();
                min = min.min(squared.sqrt());
            }
        }
        min
    }

    #[test]
    fn each_palette_keeps_the_closest_two_pieces_much_further_apart() {
        for (palette, simulation) in SIMULATIONS {
            let colors = std::array::from_fn(|kind| palette.color(kind as u16).unwrap().0);
            let own = min_distance(colors, simulation);
            let standard = min_distance(std::array::from_fn(|kind| COLORS[kind].0), simulation);
            assert!(own > 2.0 * standard, "{palette:?}: {own} against {standard}");
        }
    }
}
