//! A windmill on a hill above fields, at dawn.

use super::painter::{FULL_WIDTH, Painter, Rgb, WIDTH, at, radii, size};
use super::sprites::{BALLOON, BIRD, COTTAGE, SHEEP};
use super::texture::{Skyline, ramp, ratio, skyline, tint, white_noise, wobble};
use crate::gfx::Point;

const LEAVES: [Rgb; 5] = [0x1c3c4c, 0x28584c, 0x488050, 0x88ac54, 0xdcd474];
const DARK_TIMBER: Rgb = 0x48283c;
const LIGHT_TIMBER: Rgb = 0x8c5444;
const LAMPLIGHT: Rgb = 0xffc848;

pub fn paint(painter: &mut Painter) {
    sky(painter);
    mountains(painter);
    fields(painter);
    river(painter);
    field_trees(painter);
    painter.sprite(at(290, 172), &COTTAGE);
    painter.smoke(at(283, 158), 0xffe8d8);
    hill(painter);
    foreground(painter);
    painter.sprite(at(228, 100), &BALLOON);
    for bird in [at(280, 92), at(290, 87), at(271, 85)] {
        painter.sprite(bird, &BIRD);
    }
}

fn sky(painter: &mut Painter) {
    painter.sky(142, 262, &[0x34488c, 0x485ca4, 0x6870b8, 0x9480c0, 0xc490bc, 0xeca0ac, 0xffbc9c, 0xffdca0]);
    painter.stars(30, 44);
    painter.sun(at(258, 118), 13, [0xfff0b0, 0xfffce4]);
    painter.cloud(at(40, 116), 70, 52, [0xb488bc, 0xe4a4b8, 0xffd8c0]);
    painter.cloud(at(300, 72), 40, 22, [0x9880c0, 0xd89cbc, 0xffd0b8]);
    painter.wisps(&[at(150, 58), at(196, 96), at(296, 104), at(20, 40)], [0xd898b8, 0xffd4b0]);
}

fn mountains(painter: &mut Painter) {
    for (x, y) in
        [(104, 114), (168, 116), (132, 104), (222, 120), (198, 110), (292, 120), (316, 108), (10, 114)]
    {
        painter.peak(at(x, y), 146, 10, [0x9880b8, 0xbc90b8, 0xc4a4d0, 0xffdcc8]);
    }
    painter.ridge(&skyline(&[126, 132, 128, 136, 130, 128, 134], 3), 30, 0xffd0a8, &[0x8880b4, 0xb098b8]);
    painter.mist(144, 9, 0xffd0b0);
}

/// A hedged patchwork in perspective.
fn fields(painter: &mut Painter) {
    const CROPS: [Rgb; 5] = [0x78a068, 0xa8b868, 0xe0c070, 0x609068, 0xc0c070];
    const HEDGE: Rgb = 0x48706c;
    const HAZE: Rgb = 0xc8a8b8;
    painter.land(&skyline(&[146, 142, 147, 141, 146, 143, 140], 0), 68, |pixel, depth| {
        let field = field_number(pixel.x, depth);
        let is_hedge = field != field_number(pixel.x + 1, depth + 1);
        let crop = CROPS[(white_noise(field, 3) * CROPS.len() as f32) as usize];
        let color = if is_hedge { HEDGE } else { crop };
        tint(color, HAZE, 0.6 - ratio(depth, 36), pixel)
    });
}

/// A number that is the same all over one field, and differs between neighbours.
fn field_number(x: i32, depth: i32) -> i32 {
    let row = ((depth as f32).sqrt() * 0.9) as i32;
    let column = ((x - 150) * 30 / (depth + 22) + 400 + row * 13).div_euclid(34);
    column * 16 + row
}

/// It reflects the sunrise.
fn river(painter: &mut Painter) {
    const WATER: [Rgb; 4] = [0xfff4c8, 0xffd8a0, 0xf4b0a8, 0xb898c8];
    const BANK: Rgb = 0x54786c;
    for y in 143..208 {
        let x = river_x(y);
        let half_width = (y - 141) / 4;
        painter.oval(at(x, y), radii(half_width + 2, 0), BANK);
        painter.oval(at(x, y), radii(half_width, 0), ramp(&WATER, ratio(y - 144, 60), at(0, y)));
        if y % 3 == 0 {
            let glint = at(x + wobble(y * 9, 0, half_width), y);
            painter.oval(glint, radii(half_width / 3, 0), WATER[0]);
        }
    }
}

fn river_x(y: i32) -> i32 {
    let nearness = (y - 140).max(0) as f32;
    let meander = (nearness.sqrt() * 2.1).sin() * (4.0 + nearness * 0.3);
    256 - (nearness * 0.3 + meander) as i32
}

fn field_trees(painter: &mut Painter) {
    for Point { x, y } in painter.random_points(30, 100..WIDTH, 146..182) {
        let is_by_river = (x - river_x(y + 3)).abs() <= 18;
        if is_by_river {
            continue;
        }
        let radius = 2 + (y - 146) / 12;
        painter.oval(at(x - radius, y + radius + 1), radii(radius + 2, 0), 0x609068);
        painter.rect(at(x, y), size(1, radius + 2), 0x484060);
        painter.foliage(at(x, y - 1), radii(radius, radius), &[0x3c646c, 0x548864, 0x88ac68, 0xd0cc88]);
    }
}

fn hill(painter: &mut Painter) {
    let crest = skyline(&[172, 164, 174, 194, 204, 200, 188], 0);
    painter.ridge(&crest, 76, 0xf0e088, &[0xa8bc58, 0x78a450, 0x54884c, 0x3c704c, 0x2c584c]);
    painter.grass(70, 0..110, 180..206, 0x48804c, &[]);
    painter.tree(at(14, 174), 30, 0x382838, &LEAVES);

    painter.oval(at(44, 173), radii(24, 2), 0x54884c);
    mill_tower(painter, at(56, 172));
    mill_sails(painter, at(58, 124));

    for sheep in [at(86, 185), at(70, 194), at(99, 196), at(28, 190)] {
        painter.oval(at(sheep.x - 3, sheep.y), radii(5, 1), 0x3c704c);
        painter.sprite(sheep, &SHEEP);
    }
}

fn mill_tower(painter: &mut Painter, Point { x, y }: Point) {
    const STONE: [Rgb; 4] = [0x685878, 0x988090, 0xd4b0a0, 0xffe4b8];
    const ROOF: [Rgb; 3] = [0x582c48, 0x983c48, 0xe07050];
    painter.trapezoid(x, y - 46..y, [8, 14], |pixel, lit| {
        let course = pixel.y / 2;
        let is_dark_stone = white_noise((pixel.x + course * 2) / 4, course) > 0.8;
        ramp(&STONE, if is_dark_stone { lit - 0.2 } else { lit }, pixel)
    });
    painter.trapezoid(x, y - 58..y - 45, [2, 11], |pixel, lit| ramp(&ROOF, lit, pixel));

    // The balcony.
    painter.rect(at(x - 17, y - 16), size(35, 2), DARK_TIMBER);
    painter.rect(at(x - 17, y - 20), size(35, 1), LIGHT_TIMBER);
    for post_x in (x - 17..x + 18).step_by(4) {
        painter.rect(at(post_x, y - 20), size(1, 4), DARK_TIMBER);
    }

    // The door and the window, each in a frame.
    painter.rect(at(x - 1, y - 11), size(7, 11), DARK_TIMBER);
    painter.rect(at(x, y - 10), size(5, 10), LIGHT_TIMBER);
    painter.rect(at(x - 1, y - 30), size(5, 5), DARK_TIMBER);
    painter.rect(at(x, y - 29), size(3, 4), LAMPLIGHT);
}

fn mill_sails(painter: &mut Painter, hub: Point) {
    painter.shade(hub.x - 42..hub.x + 42, hub.y - 42..hub.y + 42, |pixel, below| {
        let dx = pixel.x - hub.x;
        let dy = pixel.y - hub.y;
        // Turning by a slope of one in two keeps the stair-steps of the sails even.
        let u = 2 * dx + dy;
        let v = 2 * dy - dx;
        for (along, across) in [(u, v), (v, -u), (-u, -v), (-v, u)] {
            if let Some(color) = sail_color(along, across) {
                return color;
            }
        }
        below
    });
    painter.oval(hub, radii(2, 2), DARK_TIMBER);
    painter.dot(hub, LAMPLIGHT);
}

/// The colour at a position measured from the hub, or none outside the sail.
fn sail_color(along: i32, across: i32) -> Option<Rgb> {
    match (along, across) {
        (0..=88, -2..=1) => Some(DARK_TIMBER),
        (20..=86, 2..=21) if across > 19 || (along - 20) % 13 < 2 => Some(LIGHT_TIMBER),
        (20..=86, 2..=7) => Some(0xe8c4a8),
        (20..=86, 8..=21) => Some(0xfff4d8),
        _ => None,
    }
}

fn foreground(painter: &mut Painter) {
    let verge = skyline(&[202, 210, 222, 222, 210, 198], 1);
    fence(painter, &verge);
    painter.ridge(&verge, 44, 0x78a450, &[0x2c584c, 0x204448, 0x183440]);
    painter.foliage(at(316, 196), radii(16, 12), &LEAVES);
    painter.foliage(at(4, 204), radii(18, 9), &LEAVES);
    for (xs, top) in [(0..90, 208), (240..WIDTH, 208), (FULL_WIDTH, 224)] {
        painter.grass(46, xs, top..top + 16, 0x488050, &[0xfff0e0, 0xf07878, 0xb8a0f0]);
    }
}

fn fence(painter: &mut Painter, ground: &Skyline) {
    const POST_SPACING: i32 = 11;
    const LIT_WOOD: Rgb = 0xe0b078;
    for x in (218..WIDTH).step_by(POST_SPACING as usize) {
        let y = ground[x as usize];
        let next_x = x + POST_SPACING;
        let next_y = ground[next_x.min(WIDTH - 1) as usize];
        painter.line(at(x, y - 8), at(next_x, next_y - 8), LIT_WOOD);
        painter.line(at(x, y - 4), at(next_x, next_y - 4), 0x5c3c40);
        painter.rect(at(x, y - 11), size(2, 13), 0x4c3440);
        painter.rect(at(x + 2, y - 11), size(1, 13), LIT_WOOD);
    }
}
