//! What each cue sounds like.

use super::Cue;
use super::synth::{REED, SQUARE, Tone, Wave};

/// Rising runs use the five-note scale, which sits with any of the tunes.
const SCALE: [f32; 5] = [0.0, 2.0, 4.0, 7.0, 9.0];

fn run(wave: Wave, pitches: &[f32], gap: f32, level: f32) -> Vec<Tone> {
    let note = |(index, &pitch): (usize, &f32)| {
        let seconds = gap * if index + 1 == pitches.len() { 4.0 } else { 1.6 };
        Tone::new(wave, pitch, seconds, level).after(index as f32 * gap)
    };
    pitches.iter().enumerate().map(note).collect()
}

pub fn tones(cue: Cue) -> Vec<Tone> {
    let hiss = |pitch, seconds, level| Tone::new(Wave::Noise, pitch, seconds, level);
    let thud = |pitch, seconds, level| Tone::new(Wave::Triangle, pitch, seconds, level).sliding(-14.0);
    match cue {
        Cue::Move => vec![Tone::new(REED, 76.0, 0.03, 0.1)],
        Cue::Turn => vec![Tone::new(SQUARE, 74.0, 0.05, 0.11).sliding(7.0)],
        Cue::Hold => run(Wave::Triangle, &[79.0, 72.0], 0.03, 0.3),
        Cue::Drop => vec![hiss(112.0, 0.07, 0.16).sliding(-24.0)],
        Cue::Lock => vec![thud(54.0, 0.09, 0.5)],
        Cue::Clear(lines) => {
            let mut tones =
                run(REED, &[72.0, 76.0, 79.0, 84.0, 88.0, 91.0][..=lines.min(5) as usize], 0.045, 0.2);
            tones.extend(
                (lines >= 4)
                    .then(|| [thud(50.0, 0.3, 0.5), hiss(122.0, 0.35, 0.1).sliding(-12.0)])
                    .into_iter()
                    .flatten(),
            );
            tones
        }
        Cue::Spin => vec![
            Tone::new(SQUARE, 60.0, 0.16, 0.17).sliding(24.0),
            Tone::new(Wave::Bell, 91.0, 0.3, 0.2).after(0.1),
        ],
        Cue::Combo(count) => {
            let step = count.min(14) as usize;
            vec![Tone::new(Wave::Bell, 72.0 + 12.0 * (step / 5) as f32 + SCALE[step % 5], 0.28, 0.3)]
        }
        Cue::Perfect => run(Wave::Bell, &[84.0, 88.0, 91.0, 96.0, 91.0, 96.0, 100.0], 0.07, 0.3),
        Cue::LevelUp => run(SQUARE, &[67.0, 74.0, 71.0, 79.0, 74.0, 83.0], 0.06, 0.16),
        Cue::Danger => {
            [0.0, 0.16].map(|delay| Tone::new(SQUARE, 82.0, 0.12, 0.13).sliding(-3.0).after(delay)).to_vec()
        }
        Cue::Garbage => vec![thud(45.0, 0.22, 0.55), hiss(84.0, 0.18, 0.22).sliding(-10.0)],
        Cue::GameOver => run(REED, &[69.0, 64.0, 65.0, 60.0, 62.0, 57.0, 45.0], 0.13, 0.2),
        Cue::Win => [
            run(REED, &[72.0, 79.0, 76.0, 81.0, 79.0, 84.0], 0.1, 0.18),
            run(Wave::Triangle, &[48.0, 53.0, 60.0], 0.22, 0.3),
        ]
        .concat(),
        Cue::Stone(is_black) => vec![
            hiss(116.0, 0.025, 0.25),
            Tone::new(Wave::Bell, if is_black { 77.0 } else { 81.0 }, 0.07, 0.4).sliding(-3.0),
        ],
        Cue::Refusal => vec![Tone::new(REED, 46.0, 0.16, 0.18)],
        Cue::MenuMove => vec![Tone::new(Wave::Triangle, 81.0, 0.035, 0.17)],
        Cue::MenuSelect => run(Wave::Triangle, &[79.0, 86.0], 0.03, 0.22),
        Cue::MenuBack => run(Wave::Triangle, &[79.0, 72.0], 0.025, 0.18),
    }
}
