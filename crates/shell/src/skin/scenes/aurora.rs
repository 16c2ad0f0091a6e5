//! The northern lights over a tent by a lake.

use super::painter::{Painter, Rgb, at, radii, size};
use super::sprites::FOX;
use super::texture::{noise, ramp, skyline, tint};
use crate::gfx::Point;

const PINE: [Rgb; 4] = [0x06101c, 0x0c2030, 0x285060, 0x68a8b0];

pub fn paint(painter: &mut Painter) {
    painter.sky(166, 160, &[0x080c28, 0x0c1438, 0x102048, 0x143458, 0x1c5068]);
    painter.stars(220, 150);
    curtain(painter, &[58, 76, 50, 62, 92, 70, 52], 44, [0x8050d0, 0x48c0d0]);
    curtain(painter, &[96, 116, 104, 78, 96, 120, 108, 80], 62, [0x3878c0, 0x60ffa8]);
    far_shore(painter);
    painter.water(171, 0x0c2040, 0x90f0d0);
    near_bank(painter);
}

/// Rays that rise from a bright lower edge through `knots`, and change colour as they fade.
fn curtain(painter: &mut Painter, knots: &[i32], height: i32, [high, low]: [Rgb; 2]) {
    for (x, bottom) in (0..).zip(skyline(knots, 2)) {
        let variation = 0.8 + 0.5 * noise(x, height, size(3, 1)) + 0.6 * noise(x, height, size(24, 1));
        let length = height as f32 * variation;
        painter.shade_column(x, bottom - length as i32..bottom + 4, |pixel, below| {
            let rise = (bottom - pixel.y) as f32 / length;
            let color = ramp(&[low, low, high, high], rise * 1.2, pixel);
            let strength = if rise < 0.0 { 0.3 + 4.0 * rise } else { 0.85 * (1.0 - rise).powi(2) + 0.08 };
            tint(below, color, strength, pixel)
        });
    }
}

fn far_shore(painter: &mut Painter) {
    for summit in [at(110, 134), at(196, 138), at(44, 120), at(288, 116), at(246, 134)] {
        painter.peak(summit, 170, 26, [0x142440, 0x203c58, 0x386088, 0x90d0cc]);
    }
    let shore = skyline(&[163, 166, 168, 166, 162], 1);
    painter.ridge(&shore, 10, PINE[1], &[PINE[1]]);
    painter.woods(&shore, 9, &PINE[..2]);
}

fn near_bank(painter: &mut Painter) {
    let bank = skyline(&[192, 196, 214, 226, 214, 194, 188], 2);
    painter.ridge(&bank, 56, 0xb0ecdc, &[0x68a8b0, 0x487c9c, 0x345884, 0x243c68]);
    for (foot, height) in [(at(34, 202), 44), (at(10, 210), 78), (at(312, 202), 62)] {
        painter.pine(foot, height, &PINE);
    }
    tent(painter, at(274, 203));
    painter.sprite(at(62, 206), &FOX);
}

/// It is lit from inside.
fn tent(painter: &mut Painter, Point { x, y }: Point) {
    const CLOTH: [Rgb; 3] = [0xffd070, 0xf09040, 0xb05038];
    const DOORWAY: Rgb = 0xfff4c0;
    const POLE: Rgb = 0x382030;
    let apex = at(x, y - 25);
    painter.glow(at(x - 4, y + 1), radii(40, 12), 0xffb860);
    painter.trapezoid(x, apex.y..y, [0, 17], |pixel, lit| ramp(&CLOTH, lit, pixel));
    painter.trapezoid(x - 3, y - 15..y, [0, 5], |_, _| DOORWAY);
    painter.line(apex, at(x + 3, apex.y - 5), POLE);
    painter.line(apex, at(x - 3, apex.y - 5), POLE);
}
