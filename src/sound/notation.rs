//! The text in which tunes are written.
//!
//! A tune has a `tempo`, a lead `voice`, and an `order` of parts. In a `part`, `chords` names one for each bar
//! of eight steps. `lead` gives notes such as `c#5`; `bass` and `arp` give the chord's 1, 3, 5 or 8; `drums`
//! are `k`ick, `s`nare and `h`at. `-` holds a note and `.` rests. A line that is shorter than its part repeats.

use std::collections::HashMap;

use super::synth::{REED, SQUARE, Tone, Wave};

const STEPS_PER_BAR: usize = 8;

pub struct Score {
    pub step_seconds: f32,
    /// The notes that begin on each step.
    pub steps: Vec<Vec<Note>>,
}

#[derive(Clone, Copy)]
pub struct Note {
    /// It has no length until the speed of play is known.
    untimed: Tone,
    steps: f32,
}

impl Note {
    pub fn tone(self, step_seconds: f32) -> Tone {
        Tone { seconds: self.steps * step_seconds, ..self.untimed }
    }
}

/// The semitones above C of a name such as `f#` or `Bb`, and what follows it.
fn pitch_class(name: &str) -> Option<(i32, &str)> {
    let semitones = "c d ef g a b".find(name.chars().next()?.to_ascii_lowercase())? as i32;
    Some(match name[1..].split_at_checked(1) {
        Some(("#", rest)) => (semitones + 1, rest),
        Some(("b", rest)) => (semitones - 1, rest),
        _ => (semitones, &name[1..]),
    })
}

fn pitched(line: &str, word: &str, chord: &str, lead: Wave) -> Option<Tone> {
    let (root, quality) = pitch_class(chord)?;
    let in_chord = || {
        Some(
            root + [0, 4 - i32::from(quality == "m"), 7, 12]
                [["1", "3", "5", "8"].iter().position(|&degree| degree == word)?],
        )
    };
    let is_calm = lead == Wave::Bell;
    Some(match line {
        "lead" => {
            let (semitones, octave) = pitch_class(word)?;
            let pitch = (semitones + 12 * (octave.parse::<i32>().ok()? + 1)) as f32;
            let (level, sustain) = if is_calm { (0.34, 0.08) } else { (0.19, 0.45) };
            Tone { sustain, pan: 0.15, ..Tone::new(lead, pitch, 0.0, level) }
        }
        "bass" => Tone {
            sustain: 0.5,
            ..Tone::new(Wave::Triangle, (36 + in_chord()?) as f32, 0.0, if is_calm { 0.16 } else { 0.3 })
        },
        "arp" => Tone {
            pan: -0.45,
            ..Tone::new(
                if is_calm { lead } else { SQUARE },
                (60 + in_chord()? - 12 * i32::from(root > 6)) as f32,
                0.0,
                if is_calm { 0.14 } else { 0.07 },
            )
        },
        _ => return None,
    })
}

/// A bell rings on, and other notes leave a breath before the next.
fn held_note(untimed: Tone, held_steps: f32) -> Note {
    Note { untimed, steps: held_steps + if untimed.wave == Wave::Bell { 2.5 } else { 0.92 } }
}

fn drum(word: &str) -> Option<Note> {
    let (untimed, steps) = match word {
        "k" => (Tone::new(Wave::Triangle, 55.0, 0.0, 0.42).sliding(-26.0), 0.5),
        "s" => (Tone::new(Wave::Noise, 112.0, 0.0, 0.17).sliding(-6.0), 0.55),
        "h" => (Tone { pan: 0.35, ..Tone::new(Wave::Noise, 132.0, 0.0, 0.07) }, 0.18),
        _ => return None,
    };
    Some(Note { untimed, steps })
}

impl Score {
    pub fn parse(source: &str) -> Option<Score> {
        let (mut lines, mut part) = (HashMap::<_, Vec<&str>>::new(), "");
        for (name, rest) in source.lines().filter_map(|line| line.split_once(' ')) {
            part = if name == "part" { rest.trim() } else { part };
            lines
                .entry((part, name))
                .or_default()
                .extend(rest.split_whitespace().filter(|&word| word != "|"));
        }
        let voices = [("square", SQUARE), ("reed", REED), ("thin", Wave::Pulse(0.16)), ("bell", Wave::Bell)];
        let setting = |name| lines.get(&("", name))?.first().copied();
        let (_, lead) = voices.into_iter().find(|&(name, _)| Some(name) == setting("voice"))?;
        let mut steps = Vec::new();
        for &part in lines.get(&("", "order"))? {
            let (chords, start) = (lines.get(&(part, "chords"))?, steps.len());
            steps.resize(start + chords.len() * STEPS_PER_BAR, Vec::new());
            for (line, words) in ["lead", "bass", "arp", "drums"]
                .into_iter()
                .filter_map(|line| Some((line, lines.get(&(part, line))?)))
            {
                // A bar that is a step short would put all after it out of time.
                (words.len().is_multiple_of(STEPS_PER_BAR)
                    && (steps.len() - start).is_multiple_of(words.len()))
                .then_some(())?;
                for (step, notes) in steps[start..].iter_mut().enumerate() {
                    let (word, rest) = words[step % words.len()..].split_first()?;
                    if !["-", "."].contains(word) {
                        let held = rest.iter().take_while(|&&word| word == "-").count() as f32;
                        notes.push(match line {
                            "drums" => drum(word)?,
                            _ => held_note(pitched(line, word, chords[step / STEPS_PER_BAR], lead)?, held),
                        });
                    }
                }
            }
        }
        let step_seconds = 30.0 / setting("tempo")?.parse::<f32>().ok()?;
        Some(Score { step_seconds, steps })
    }
}
