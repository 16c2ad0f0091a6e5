//! Reads the text in which the built-in tunes are written.
//!
//! ```text
//! tempo 72                    beats a minute; a beat is two steps
//! voice bell                  the lead's wave: square, reed, thin or bell
//! order A B A                 the parts, as they are played
//!
//! part A
//! chords D Bm                 one for each bar of eight steps
//! lead a4 - d5 - c#5 - . .    notes with their octaves
//! bass 1 - - - - - 5 -        the chord's 1, 3, 5 or 8
//! arp 1 . 5 . 8 . 3 .         the same, higher
//! drums k . h . s . h .       kick, snare and hat
//! ```
//!
//! `-` holds a note, `.` rests, and `|` is ignored. Lines of one name in one part are joined. A line that is
//! shorter than its part repeats.

use std::collections::HashMap;

use super::synth::{REED, SQUARE, THIN, Tone, Wave};

const STEPS_PER_BAR: usize = 8;
const STEPS_PER_BEAT: f32 = 2.0;

const HOLD: &str = "-";
const REST: &str = ".";
const BAR_LINE: &str = "|";
/// The name under which the lines before the first part are kept.
const HEADER: &str = "";

const OCTAVE: i32 = 12;
const C2: i32 = 36;
const C4: i32 = 60;

/// A tune as a list of equal steps.
pub struct Sequence {
    pub step_seconds: f32,
    /// The notes that begin on each step.
    pub steps: Vec<Vec<Note>>,
}

impl Sequence {
    pub fn parse(source: &str) -> Option<Sequence> {
        let lines = Lines::read(source);
        let lead_wave = parse_wave(lines.setting("voice")?)?;
        let tempo: f32 = lines.setting("tempo")?.parse().ok()?;

        let mut steps = Vec::new();
        for part in lines.words(HEADER, "order")? {
            let chords = lines.words(part, "chords")?;
            let start = steps.len();
            steps.resize(start + chords.len() * STEPS_PER_BAR, Vec::new());
            for (name, instrument) in INSTRUMENTS {
                if let Some(words) = lines.words(part, name) {
                    add_line(&mut steps[start..], instrument, words, chords, lead_wave)?;
                }
            }
        }
        Some(Sequence { step_seconds: 60.0 / STEPS_PER_BEAT / tempo, steps })
    }
}

#[derive(Clone, Copy)]
pub struct Note {
    /// Its `seconds` are not set, because they depend on the speed of play.
    tone: Tone,
    steps: f32,
}

impl Note {
    pub fn tone(self, step_seconds: f32) -> Tone {
        Tone { seconds: self.steps * step_seconds, ..self.tone }
    }
}

/// The words of each line, by the part that it is in and the name that it begins with.
struct Lines<'a>(HashMap<(&'a str, &'a str), Vec<&'a str>>);

impl<'a> Lines<'a> {
    fn read(source: &'a str) -> Self {
        let mut lines: HashMap<_, Vec<_>> = HashMap::new();
        let mut part = HEADER;
        for line in source.lines() {
            let Some((name, rest)) = line.split_once(' ') else { continue };
            if name == "part" {
                part = rest.trim();
            }
            let words = rest.split_whitespace().filter(|&word| word != BAR_LINE);
            lines.entry((part, name)).or_default().extend(words);
        }
        Lines(lines)
    }

    fn words(&self, part: &'a str, name: &'a str) -> Option<&[&'a str]> {
        self.0.get(&(part, name)).map(Vec::as_slice)
    }

    fn setting(&self, name: &'a str) -> Option<&'a str> {
        self.words(HEADER, name)?.first().copied()
    }
}

#[derive(Clone, Copy)]
enum Instrument {
    Lead,
    Bass,
    Arpeggio,
    Drums,
}

const INSTRUMENTS: [(&str, Instrument); 4] = [
    ("lead", Instrument::Lead),
    ("bass", Instrument::Bass),
    ("arp", Instrument::Arpeggio),
    ("drums", Instrument::Drums),
];

/// Adds one instrument's notes to the steps of a part. `None` if the line is not valid.
fn add_line(
    steps: &mut [Vec<Note>],
    instrument: Instrument,
    words: &[&str],
    chords: &[&str],
    lead_wave: Wave,
) -> Option<()> {
    // A bar that is a step short would put everything after it out of time.
    if !words.len().is_multiple_of(STEPS_PER_BAR) || !steps.len().is_multiple_of(words.len()) {
        return None;
    }

    for (step, notes) in steps.iter_mut().enumerate() {
        let (&word, following) = words[step % words.len()..].split_first()?;
        if word == HOLD || word == REST {
            continue;
        }
        let holds = following.iter().take_while(|&&word| word == HOLD).count();
        let chord = Chord::parse(chords[step / STEPS_PER_BAR])?;
        notes.push(match instrument {
            Instrument::Lead => held_note(lead_tone(word, lead_wave)?, holds),
            Instrument::Bass => held_note(bass_tone(word, chord, lead_wave)?, holds),
            Instrument::Arpeggio => held_note(arpeggio_tone(word, chord, lead_wave)?, holds),
            Instrument::Drums => drum_note(word)?,
        });
    }
    Some(())
}

fn held_note(tone: Tone, holds: usize) -> Note {
    // A bell rings into the following notes. Other waves leave a short gap.
    let unheld_steps = if tone.wave == Wave::Bell { 2.5 } else { 0.92 };
    Note { tone, steps: holds as f32 + unheld_steps }
}

fn lead_tone(word: &str, wave: Wave) -> Option<Tone> {
    let (semitones, octave) = split_pitch_class(word)?;
    let octave: i32 = octave.parse().ok()?;
    let pitch = C4 + OCTAVE * (octave - 4) + semitones;
    let tone = match wave {
        Wave::Bell => untimed_tone(wave, pitch, 0.34).with_sustain(0.08),
        _ => untimed_tone(wave, pitch, 0.19).with_sustain(0.45),
    };
    Some(tone.with_pan(0.15))
}

fn bass_tone(degree: &str, chord: Chord, lead_wave: Wave) -> Option<Tone> {
    let pitch = C2 + chord.semitones(degree)?;
    let level = if lead_wave == Wave::Bell { 0.16 } else { 0.3 };
    Some(untimed_tone(Wave::Triangle, pitch, level).with_sustain(0.5))
}

fn arpeggio_tone(degree: &str, chord: Chord, lead_wave: Wave) -> Option<Tone> {
    let mut pitch = C4 + chord.semitones(degree)?;
    // High roots go down an octave, so that every chord stays near middle C.
    if chord.root > OCTAVE / 2 {
        pitch -= OCTAVE;
    }
    let tone = match lead_wave {
        Wave::Bell => untimed_tone(Wave::Bell, pitch, 0.14),
        _ => untimed_tone(SQUARE, pitch, 0.07),
    };
    Some(tone.with_pan(-0.45))
}

fn drum_note(word: &str) -> Option<Note> {
    match word {
        "k" => Some(Note { tone: untimed_tone(Wave::Triangle, 55, 0.42).with_slide(-26.0), steps: 0.5 }),
        "s" => Some(Note { tone: untimed_tone(Wave::Noise, 112, 0.17).with_slide(-6.0), steps: 0.55 }),
        "h" => Some(Note { tone: untimed_tone(Wave::Noise, 132, 0.07).with_pan(0.35), steps: 0.18 }),
        _ => None,
    }
}

fn untimed_tone(wave: Wave, pitch: i32, level: f32) -> Tone {
    Tone::new(wave, pitch as f32, 0.0, level)
}

#[derive(Clone, Copy)]
struct Chord {
    /// In semitones above C.
    root: i32,
    is_minor: bool,
}

impl Chord {
    fn parse(name: &str) -> Option<Chord> {
        let (root, quality) = split_pitch_class(name)?;
        Some(Chord { root, is_minor: quality == "m" })
    }

    /// How far above C one of the chord's notes is.
    fn semitones(self, degree: &str) -> Option<i32> {
        let interval = match degree {
            "1" => 0,
            "3" if self.is_minor => 3,
            "3" => 4,
            "5" => 7,
            "8" => OCTAVE,
            _ => return None,
        };
        Some(self.root + interval)
    }
}

fn parse_wave(name: &str) -> Option<Wave> {
    match name {
        "square" => Some(SQUARE),
        "reed" => Some(REED),
        "thin" => Some(THIN),
        "bell" => Some(Wave::Bell),
        _ => None,
    }
}

/// Reads a name such as `f#` or `Bb` from the start of a word. Returns its semitones above C, and the rest.
fn split_pitch_class(word: &str) -> Option<(i32, &str)> {
    /// Each letter's index is its semitones above C.
    const LETTERS: &str = "c d ef g a b";

    let letter = word.chars().next()?.to_ascii_lowercase();
    let natural = LETTERS.find(letter)? as i32;
    let rest = &word[1..];
    if let Some(rest) = rest.strip_prefix('#') {
        Some((natural + 1, rest))
    } else if let Some(rest) = rest.strip_prefix('b') {
        Some((natural - 1, rest))
    } else {
        Some((natural, rest))
    }
}
