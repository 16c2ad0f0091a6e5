//! The tones of each sound effect.

use super::Cue;
use super::synth::{REED, SQUARE, Tone, Wave};

pub fn tones(cue: Cue) -> Vec<Tone> {
    match cue {
        Cue::Move => vec![Tone::new(REED, 76.0, 0.03, 0.1)],
        Cue::Turn => vec![Tone::new(SQUARE, 74.0, 0.05, 0.11).with_slide(7.0)],
        Cue::Hold => arpeggio(Wave::Triangle, &[79.0, 72.0], 0.03, 0.3),
        Cue::Drop => vec![hiss(112.0, 0.07, 0.16).with_slide(-24.0)],
        Cue::Lock => vec![thud(54.0, 0.09, 0.5)],
        Cue::Clear(lines) => line_clear(lines as usize),
        Cue::Spin => vec![
            Tone::new(SQUARE, 60.0, 0.16, 0.17).with_slide(24.0),
            Tone::new(Wave::Bell, 91.0, 0.3, 0.2).with_delay(0.1),
        ],
        Cue::Combo(length) => vec![Tone::new(Wave::Bell, combo_pitch(length as usize), 0.28, 0.3)],
        Cue::Perfect => arpeggio(Wave::Bell, &[84.0, 88.0, 91.0, 96.0, 91.0, 96.0, 100.0], 0.07, 0.3),
        Cue::LevelUp => arpeggio(SQUARE, &[67.0, 74.0, 71.0, 79.0, 74.0, 83.0], 0.06, 0.16),
        Cue::Danger => {
            let beep = Tone::new(SQUARE, 82.0, 0.12, 0.13).with_slide(-3.0);
            vec![beep, beep.with_delay(0.16)]
        }
        Cue::Garbage => vec![thud(45.0, 0.22, 0.55), hiss(84.0, 0.18, 0.22).with_slide(-10.0)],
        Cue::GameOver => arpeggio(REED, &[69.0, 64.0, 65.0, 60.0, 62.0, 57.0, 45.0], 0.13, 0.2),
        Cue::Win => {
            let melody = arpeggio(REED, &[72.0, 79.0, 76.0, 81.0, 79.0, 84.0], 0.1, 0.18);
            let bass = arpeggio(Wave::Triangle, &[48.0, 53.0, 60.0], 0.22, 0.3);
            [melody, bass].concat()
        }
        Cue::PassedBest => arpeggio(Wave::Bell, &[79.0, 84.0, 88.0, 91.0, 96.0], 0.06, 0.28),
        Cue::NewBest => {
            let fanfare = arpeggio(SQUARE, &[67.0, 72.0, 76.0, 79.0, 76.0, 79.0, 84.0], 0.1, 0.13);
            let bells = arpeggio(Wave::Bell, &[84.0, 88.0, 91.0, 96.0], 0.2, 0.16);
            let bass = arpeggio(Wave::Triangle, &[48.0, 52.0, 55.0, 60.0], 0.2, 0.26);
            [fanfare, bells, bass].concat()
        }
        Cue::Stone(is_black) => {
            let pitch = if is_black { 77.0 } else { 81.0 };
            vec![hiss(116.0, 0.025, 0.25), Tone::new(Wave::Bell, pitch, 0.07, 0.4).with_slide(-3.0)]
        }
        Cue::Refusal => vec![Tone::new(REED, 46.0, 0.16, 0.18)],
        Cue::MenuMove => vec![Tone::new(Wave::Triangle, 81.0, 0.035, 0.17)],
        Cue::MenuSelect => arpeggio(Wave::Triangle, &[79.0, 86.0], 0.03, 0.22),
        Cue::MenuBack => arpeggio(Wave::Triangle, &[79.0, 72.0], 0.025, 0.18),
    }
}

/// Climbs one note for each line, and adds a crash from four lines on.
fn line_clear(lines: usize) -> Vec<Tone> {
    const PITCHES: [f32; 6] = [72.0, 76.0, 79.0, 84.0, 88.0, 91.0];

    let top = lines.min(PITCHES.len() - 1);
    let mut tones = arpeggio(REED, &PITCHES[..=top], 0.045, 0.2);
    if lines >= 4 {
        tones.push(thud(50.0, 0.3, 0.5));
        tones.push(hiss(122.0, 0.35, 0.1).with_slide(-12.0));
    }
    tones
}

/// Climbs the pentatonic scale, which suits all the tunes.
fn combo_pitch(length: usize) -> f32 {
    const SCALE: [f32; 5] = [0.0, 2.0, 4.0, 7.0, 9.0];
    const LOWEST_PITCH: f32 = 72.0;
    const MAX_DEGREE: usize = 14;

    let degree = length.min(MAX_DEGREE);
    let octave = degree / SCALE.len();
    LOWEST_PITCH + 12.0 * octave as f32 + SCALE[degree % SCALE.len()]
}

/// Notes that start `gap` seconds apart. Each overlaps the next, and the last rings longer.
fn arpeggio(wave: Wave, pitches: &[f32], gap: f32, level: f32) -> Vec<Tone> {
    let mut tones = Vec::with_capacity(pitches.len());
    for (index, &pitch) in pitches.iter().enumerate() {
        let is_last = index + 1 == pitches.len();
        let seconds = if is_last { gap * 4.0 } else { gap * 1.6 };
        tones.push(Tone::new(wave, pitch, seconds, level).with_delay(index as f32 * gap));
    }
    tones
}

fn hiss(pitch: f32, seconds: f32, level: f32) -> Tone {
    Tone::new(Wave::Noise, pitch, seconds, level)
}

fn thud(pitch: f32, seconds: f32, level: f32) -> Tone {
    Tone::new(Wave::Triangle, pitch, seconds, level).with_slide(-14.0)
}
