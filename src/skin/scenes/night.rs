//! The night scenes: a city, the northern lights and the view from the moon.

use std::ops::Range;

use super::sheet::{ACROSS, HEIGHT, Ink, Sheet, Spot, WIDTH};
use super::sprites::{ASTRONAUT, CAT, FOX, LANDER, SAILBOAT};
use super::texture::{UNDITHERED, grain, mix, noise, ramp, ratio, skyline, tint};

const WATERFRONT: i32 = 176;

pub fn city(sheet: &mut Sheet) {
    sheet.sky(WATERFRONT, 160, &[0x0c1030, 0x181848, 0x2c2060, 0x482874, 0x743484, 0xac4888, 0xe07088]);
    sheet.stars(90, 100);
    sheet.sun((66, 72), 14, [0x7060b8, 0xfff0d8]);
    for (centre, radius) in [((61, 67), 3), ((71, 77), 4), ((70, 65), 1), ((60, 78), 2)] {
        sheet.oval(centre, (radius, radius), 0xe4d0c8);
    }
    sheet.wisps(&[(84, 84), (230, 58), (306, 80)], [0x40286c, 0x804890]);
    towers(sheet, 40..76, [0x50307c, 0x643888], &[0x905898]);
    sheet.taper(262, 70..WATERFRONT, (0, 5), |at, lit| ramp(&[0x282058, 0x8858a8], lit, at));
    sheet.glow((262, 94), (20, 16), 0xff70b0);
    sheet.rock((262, 94), (8, 5), &[0x282058, 0x583888, 0xb070b8]);
    sheet.oval((262, 94), (9, 0), 0x80f0f8);
    sheet.dot((262, 69), 0xff6060);
    towers(sheet, 24..62, [0x282058, 0x403074], &[0x8870b8, 0xd89880]);
    towers(sheet, 12..42, [0x141434, 0x282858], &[0xffd070, 0xffd070, 0xf09858, 0x70d8f0]);
    for (x, y, ink) in [(22, 148, 0xff60a8), (92, 152, 0x58e8f0), (232, 150, 0xffb838), (296, 146, 0x58e8f0)]
    {
        sheet.glow((x + 2, y + 8), (13, 17), ink);
        sheet.block((x, y), (5, 17), ink);
        sheet.paint(x + 1..x + 4, y + 1..y + 16, |(x, y), _| if grain(x, y) > 0.6 { ink } else { 0x141434 });
    }
    sheet.block((0, WATERFRONT - 3), (WIDTH, 3), 0x0c0c24);
    for x in ACROSS.step_by(8) {
        sheet.dot((x, WATERFRONT - 3), 0xffe8a8);
    }
    sheet.water(WATERFRONT, 0x101440, 0xb070b8);
    for (x, ink) in [(24, 0xc85098), (94, 0x48a8c8), (234, 0xc89040), (298, 0x48a8c8)] {
        sheet.glitter(x, WATERFRONT + 2..206, 3, &[ink]);
    }
    sheet.sprite((262, 198), &SAILBOAT);
    brick_wall(sheet, 204);
    sheet.sprite((62, 204), &CAT);
}

fn brick_wall(sheet: &mut Sheet, top: i32) {
    sheet.paint(ACROSS, top..HEIGHT, |(x, y), _| {
        let along = x + y / 4 * 5;
        let brick = ramp(&[0x181838, 0x282048], grain(along / 10, y / 4), UNDITHERED);
        if y % 4 == 0 || along % 10 == 0 { 0x0c0c24 } else { brick }
    });
    sheet.block((0, top), (WIDTH, 4), 0x403074);
    sheet.block((0, top), (WIDTH, 1), 0x8870b8);
}

/// One rank of buildings along the whole waterfront.
fn towers(sheet: &mut Sheet, heights: Range<i32>, [wall, edge]: [Ink; 2], lamps: &[Ink]) {
    let mut left = -4;
    while left < WIDTH {
        let (width, lamp) = (3 * sheet.roll(4..8) + 1, sheet.pick(lamps));
        let top = WATERFRONT - sheet.roll(heights.clone());
        sheet.block((left + 3, top - 3), (width / 2, 3), wall);
        let mast = sheet.roll(-8..12);
        sheet.block((left + 5, top - mast), (1, mast), wall);
        sheet.paint(left..left + width, top..WATERFRONT, |(x, y), _| match (x - left, y - top) {
            (0, _) | (_, 0) => edge,
            (across, down) if across % 3 == 1 || down % 4 < 2 + width % 2 => wall,
            (across, down) if grain(left + (across + 1) / 3, top + down / 4) > 0.58 => lamp,
            _ => mix(wall, edge, 128),
        });
        left += width + sheet.roll(0..6);
    }
}

pub fn aurora(sheet: &mut Sheet) {
    const PINE: [Ink; 4] = [0x06101c, 0x0c2030, 0x285060, 0x68a8b0];
    sheet.sky(166, 160, &[0x080c28, 0x0c1438, 0x102048, 0x143458, 0x1c5068]);
    sheet.stars(220, 150);
    curtain(sheet, &[58, 76, 50, 62, 92, 70, 52], 44, [0x8050d0, 0x48c0d0]);
    curtain(sheet, &[96, 116, 104, 78, 96, 120, 108, 80], 62, [0x3878c0, 0x60ffa8]);
    for summit in [(110, 134), (196, 138), (44, 120), (288, 116), (246, 134)] {
        sheet.peak(summit, 170, 26, [0x142440, 0x203c58, 0x386088, 0x90d0cc]);
    }
    let shore = skyline(&[163, 166, 168, 166, 162], 1);
    sheet.ridge(&shore, 10, PINE[1], &[PINE[1]]);
    sheet.woods(&shore, 9, &PINE[..2]);
    sheet.water(171, 0x0c2040, 0x90f0d0);
    let bank = skyline(&[192, 196, 214, 226, 214, 194, 188], 2);
    sheet.ridge(&bank, 56, 0xb0ecdc, &[0x68a8b0, 0x487c9c, 0x345884, 0x243c68]);
    for (foot, height) in [((34, 202), 44), ((10, 210), 78), ((312, 202), 62)] {
        sheet.pine(foot, height, &PINE);
    }
    sheet.glow((270, 204), (40, 12), 0xffb860);
    sheet.taper(274, 178..203, (0, 17), |at, lit| ramp(&[0xffd070, 0xf09040, 0xb05038], lit, at));
    sheet.taper(271, 188..203, (0, 5), |_, _| 0xfff4c0);
    sheet.line((274, 178), (277, 173), 0x382030);
    sheet.line((274, 178), (271, 173), 0x382030);
    sheet.sprite((62, 206), &FOX);
}

/// Rays that rise from a bright hem and change colour as they fade.
fn curtain(sheet: &mut Sheet, hem: &[i32], height: i32, [high, low]: [Ink; 2]) {
    for (x, bottom) in (0..).zip(skyline(hem, 2)) {
        let length = height as f32 * (0.8 + 0.5 * noise(x, height, (3, 1)) + 0.6 * noise(x, height, (24, 1)));
        sheet.paint(x..x + 1, bottom - length as i32..bottom + 4, |at, below| {
            let rise = (bottom - at.1) as f32 / length;
            let strength = if rise < 0.0 { 0.3 + 4.0 * rise } else { 0.85 * (1.0 - rise).powi(2) + 0.08 };
            tint(below, ramp(&[low, low, high, high], rise * 1.2, at), strength, at)
        });
    }
}

pub fn moon(sheet: &mut Sheet) {
    const SPACE: [Ink; 5] = [0x0a0e26, 0x141838, 0x242454, 0x3c3070, 0x64488c];
    const DUST: [Ink; 5] = [0x282844, 0x444464, 0x686888, 0x9494ac, 0xccccd8];
    sheet.light = -1;
    sheet.block((0, 0), (WIDTH, 170), SPACE[0]);
    for x in ACROSS {
        let middle = 124 - x / 3;
        sheet.paint(x..x + 1, middle - 44..middle + 44, |at, _| {
            let clouds = noise(x, at.1 + x / 3, (32, 16)) + 0.5 * noise(x, at.1, (8, 4));
            let density = (1.0 - ratio((at.1 - middle).abs(), 44)) * (0.75 + 0.7 * clouds);
            ramp(&SPACE, density, at)
        });
    }
    sheet.stars(340, 165);
    earth(sheet, (264, 108), 30);
    for summit in [(54, 140), (20, 130), (82, 144), (160, 150), (180, 144), (292, 150), (316, 142)] {
        sheet.peak(summit, 172, 0, [DUST[0], DUST[2], DUST[0], DUST[2]]);
    }
    sheet.ridge(&skyline(&[160, 156, 162, 158, 164, 158], 3), 30, DUST[3], &[DUST[1], DUST[2]]);
    sheet.ridge(&skyline(&[174, 170, 176, 174, 170], 2), 74, DUST[4], &[DUST[3], DUST[2], DUST[1]]);
    sheet.specks(320, ACROSS, 178..240, &DUST[1..4]);
    for (x, y, radius) in [
        (256, 196, 28),
        (302, 181, 11),
        (216, 180, 8),
        (22, 208, 17),
        (150, 206, 22),
        (300, 224, 18),
        (90, 226, 12),
    ] {
        sheet.oval((x, y + 1), (radius + 3, radius / 4 + 2), DUST[2]);
        sheet.shaded_oval((x - 1, y), (radius + 2, radius / 4 + 1), |at, u, v| {
            ramp(&DUST[2..], 0.6 - 0.4 * (u + v), at)
        });
        sheet.shaded_oval((x, y), (radius, radius / 4), |at, u, v| {
            ramp(&DUST[..4], 0.3 + 0.45 * u + 0.4 * v, at)
        });
    }
    for (x, y) in sheet.scatter(16, ACROSS, 206..240) {
        let size = sheet.roll(2..5);
        sheet.oval((x + size, y + size / 2), (size + 2, 1), DUST[0]);
        sheet.rock((x, y), (size, size - 1), &DUST);
    }
    sheet.oval((48, 191), (18, 2), DUST[1]);
    sheet.sprite((42, 192), &LANDER);
    sheet.oval((84, 198), (7, 1), DUST[1]);
    sheet.sprite((80, 198), &ASTRONAUT);
    sheet.block((94, 178), (1, 19), 0xf0f0f8);
    for (corner, ink) in [((95, 178), 0xec4c54), ((99, 178), 0xf5d040), ((95, 182), 0x38c8e0)] {
        sheet.block(corner, (4, 4), ink);
    }
}

fn earth(sheet: &mut Sheet, centre: Spot, radius: i32) {
    sheet.glow(centre, (radius * 3 / 2, radius * 3 / 2), 0x3868d8);
    sheet.shaded_oval(centre, (radius, radius), |(x, y), u, v| {
        let facing = (1.0 - u * u - v * v).max(0.0).sqrt();
        // Features crowd together towards the limb, which makes the disc read as a ball.
        let [east, south] = [u, v].map(|offset| (offset * 90.0 / (1.0 + facing)) as i32);
        let land = noise(east, south, (24, 24)) + 0.4 * noise(east, south, (8, 8));
        let cloud = noise(east + south + 99, south, (28, 9)) + 0.4 * noise(east, south, (6, 4));
        let inks = match (cloud > 0.2, land > 0.08) {
            (true, _) => [0x182048, 0x5868a8, 0xb8ccf0, 0xffffff],
            (_, true) => [0x101c38, 0x205050, 0x409058, 0x90c868],
            _ => [0x0c1438, 0x183480, 0x2860c8, 0x4898f0],
        };
        ramp(&inks, 0.3 - 0.65 * u - 0.25 * v + 0.5 * facing, (x, y))
    });
}
