//! Effects and music, brought together. Every change of level is a short slope, and nothing can clip.

use std::collections::VecDeque;

use super::synth::{Frame, RATE, Voice, play};
use super::tune::{CALM, FOR_BLOCKS, Tune};
use super::{Cue, Mood, Wish, effects};

const MOST_VOICES: usize = 48;
const CEILING: f32 = 0.9;
/// In a frame: the most that a volume moves, and the share of its lost gain that the limiter wins back.
const SLOPE: f32 = 1.0 / (0.04 * RATE as f32);
const RECOVERY: f32 = 1.0 / (0.25 * RATE as f32);
const HURRY: f32 = 1.25;
/// A cue that comes again this soon would only be louder.
const ECHO_FRAMES: u64 = RATE as u64 / 50;
const PLAYS_OF_A_TUNE: u32 = 2;
const BLOCK: usize = 256;

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Blocks(usize),
    Calm,
    /// The player's own, by the count of skips.
    Stream(u32),
}

pub struct Mixer {
    wish: Wish,
    /// The frames rendered so far.
    now: u64,
    recent: Vec<(Cue, u64)>,
    voices: Vec<Voice>,
    /// How far the tunes for blocks have been gone through, skips aside.
    turn: usize,
    piece: Option<Piece>,
    tune: Option<Tune>,
    stream: VecDeque<Frame>,
    music_gain: f32,
    effects_gain: f32,
    limiter: f32,
}

/// The ear takes equal steps of the square for equal steps of loudness.
fn gain_of(volume: u32) -> f32 {
    (volume as f32 / Wish::LOUDEST as f32).powi(2)
}

impl Mixer {
    /// `first_tune` may be any number.
    pub fn new(first_tune: usize) -> Mixer {
        Mixer {
            wish: Wish::default(),
            now: 0,
            recent: Vec::new(),
            voices: Vec::new(),
            turn: first_tune % FOR_BLOCKS.len(),
            piece: None,
            tune: None,
            stream: VecDeque::new(),
            music_gain: 0.0,
            effects_gain: 0.0,
            limiter: 1.0,
        }
    }

    pub fn set(&mut self, wish: Wish) {
        self.wish = wish;
        if self.voices.is_empty() {
            self.effects_gain = gain_of(wish.effects_volume);
        }
    }

    /// With too many sounding already it is left out, since cutting one short would click.
    pub fn cue(&mut self, cue: Cue) {
        self.recent.retain(|&(_, then)| self.now - then < ECHO_FRAMES);
        let (tones, is_echo) = (effects::tones(cue), self.recent.iter().any(|&(other, _)| other == cue));
        if self.wish.effects_volume > 0 && !is_echo && self.voices.len() + tones.len() <= MOST_VOICES {
            self.recent.push((cue, self.now));
            self.voices.extend(tones.into_iter().map(Voice::new));
        }
    }

    /// For when nothing has been playing them, and they would come late.
    pub fn drop_cues(&mut self) {
        self.voices.clear();
        self.recent.clear();
    }

    /// While this is false, rendering gives only zeros, and may stop.
    pub fn is_audible(&self) -> bool {
        !self.voices.is_empty() || self.music_gain > 0.0 || self.wanted_piece().is_some()
    }

    pub fn frames_rendered(&self) -> u64 {
        self.now
    }

    /// While it is short of the player's own music: the count of skips that it has taken in.
    pub fn hunger(&self) -> Option<u32> {
        let Some(Piece::Stream(skips)) = self.piece.filter(|&piece| Some(piece) == self.wanted_piece())
        else {
            return None;
        };
        (self.stream.len() < RATE as usize / 2).then_some(skips)
    }

    pub fn feed(&mut self, frames: &[Frame]) {
        self.stream.extend(frames);
    }

    fn wanted_piece(&self) -> Option<Piece> {
        Some(match self.wish.mood.filter(|_| self.wish.music_volume > 0)? {
            _ if self.wish.own_music => Piece::Stream(self.wish.skips),
            Mood::Calm => Piece::Calm,
            Mood::Blocks | Mood::Hurried => {
                Piece::Blocks((self.turn + self.wish.skips as usize) % FOR_BLOCKS.len())
            }
        })
    }

    pub fn render(&mut self, frames: &mut [Frame]) {
        for block in frames.chunks_mut(BLOCK) {
            let mut music = [[0.0; 2]; BLOCK];
            let music_goal = self.render_music(&mut music[..block.len()]);
            block.fill([0.0; 2]);
            play(&mut self.voices, block);
            for (frame, music) in block.iter_mut().zip(music) {
                self.music_gain += (music_goal - self.music_gain).clamp(-SLOPE, SLOPE);
                self.effects_gain +=
                    (gain_of(self.wish.effects_volume) - self.effects_gain).clamp(-SLOPE, SLOPE);
                let [left, right] =
                    [0, 1].map(|side| frame[side] * self.effects_gain + music[side] * self.music_gain);
                self.limiter = (self.limiter + (1.0 - self.limiter) * RECOVERY)
                    .min(CEILING / left.abs().max(right.abs()));
                *frame = [left * self.limiter, right * self.limiter];
            }
            self.now += block.len() as u64;
        }
    }

    /// Returns the gain that it should have. One piece fades out before another begins.
    fn render_music(&mut self, frames: &mut [Frame]) -> f32 {
        if let Some(tune) = self.tune.as_mut().filter(|tune| tune.times_played >= PLAYS_OF_A_TUNE) {
            (tune.times_played, self.turn) = (0, self.turn + 1);
        }
        let wanted = self.wanted_piece();
        if wanted.is_some() && wanted != self.piece && self.music_gain == 0.0 {
            self.stream.clear();
            self.piece = wanted;
            self.tune = match wanted {
                Some(Piece::Blocks(index)) => Some(Tune::new(FOR_BLOCKS[index])),
                Some(Piece::Calm) => Some(Tune::new(CALM)),
                _ => None,
            };
        }
        // A stream that is running dry fades too.
        let is_on = wanted.is_some()
            && wanted == self.piece
            && (self.tune.is_some() || self.stream.len() > RATE as usize / 20);
        match &mut self.tune {
            _ if !is_on && self.music_gain == 0.0 => {}
            Some(tune) => {
                tune.add_to(frames, if self.wish.mood == Some(Mood::Hurried) { HURRY } else { 1.0 })
            }
            None => frames.fill_with(|| self.stream.pop_front().unwrap_or_default()),
        }
        if is_on { gain_of(self.wish.music_volume) } else { 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOUD: Wish =
        Wish { mood: None, music_volume: 10, effects_volume: 10, own_music: false, shuffle: false, skips: 0 };
    #[rustfmt::skip]
    const CUES: [Cue; 24] = [
        Cue::Move, Cue::Turn, Cue::Hold, Cue::Drop, Cue::Lock, Cue::Clear(1), Cue::Clear(2), Cue::Clear(3), Cue::Clear(4),
        Cue::Clear(9), Cue::Spin, Cue::Combo(1), Cue::Combo(99), Cue::Perfect, Cue::LevelUp, Cue::Danger, Cue::Garbage,
        Cue::GameOver, Cue::Win, Cue::Stone(true), Cue::Refusal, Cue::MenuMove, Cue::MenuSelect, Cue::MenuBack,
    ];

    fn mixer(wish: Wish) -> Mixer {
        let mut mixer = Mixer::new(0);
        mixer.set(wish);
        mixer
    }

    fn rendered(mixer: &mut Mixer, milliseconds: u32) -> Vec<Frame> {
        let mut frames = vec![[9.0; 2]; (RATE / 1000 * milliseconds) as usize];
        mixer.render(&mut frames);
        frames
    }

    fn peak(frames: &[Frame]) -> f32 {
        frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn each_effect_is_its_own_begins_at_once_from_nothing_and_ends_in_silence() {
        let mut heard = Vec::new();
        for cue in CUES {
            let mut mixer = mixer(LOUD);
            mixer.cue(cue);
            let frames = rendered(&mut mixer, 1500);
            let end = frames.iter().rposition(|frame| frame[0] != 0.0).unwrap();
            assert!(
                peak(&frames[..240]) > 0.03 && peak(&frames[..1]) < 0.01 && peak(&frames[end..]) < 0.01,
                "{cue:?}"
            );
            assert!(!mixer.is_audible() && !heard.contains(&frames), "{cue:?}");
            heard.push(frames);
        }
    }

    #[test]
    fn nothing_clips_however_much_overlaps() {
        let mut mixer = mixer(Wish { mood: Some(Mood::Hurried), ..LOUD });
        let loudest = (0..100)
            .map(|_| (CUES.map(|cue| mixer.cue(cue)), peak(&rendered(&mut mixer, 21))).1)
            .fold(0.0, f32::max);
        assert!((0.8..=CEILING + 1e-6).contains(&loudest), "{loudest}");
    }

    #[test]
    fn a_pause_a_skip_and_a_dry_stream_fade_and_a_paused_piece_keeps_its_place() {
        let own = Wish { mood: Some(Mood::Blocks), own_music: true, ..LOUD };
        let (mut mixer, mut frames) = (mixer(own), Vec::new());
        for (wish, is_fed, ends_loud) in [
            (own, true, true),
            (LOUD, false, false),
            (own, false, true),
            (Wish { skips: 1, ..own }, false, false),
            (own, true, true),
            (own, false, true),
            (own, false, false),
        ] {
            mixer.set(wish);
            frames.extend(rendered(&mut mixer, 10));
            mixer.feed(&vec![[0.5; 2]; if is_fed { RATE as usize / 2 } else { 0 }]);
            frames.extend(rendered(&mut mixer, 170));
            assert_eq!(
                (frames.last().unwrap()[0] > 0.49, mixer.is_audible()),
                (ends_loud, wish.mood.is_some())
            );
        }
        assert!(frames.windows(2).all(|pair| (pair[0][0] - pair[1][0]).abs() < 0.001));
    }

    #[test]
    fn a_high_stack_quickens_the_tune_and_each_volume_is_its_own() {
        let steps_to_loop = |mood| {
            let mut mixer = mixer(Wish { mood: Some(mood), ..LOUD });
            (1..).find(|_| (rendered(&mut mixer, 1000), mixer.tune.as_ref().unwrap().times_played > 0).1)
        };
        assert_eq!([Mood::Blocks, Mood::Hurried].map(steps_to_loop), [Some(80), Some(64)]);
        let mut no_music = mixer(Wish { mood: Some(Mood::Calm), music_volume: 0, ..LOUD });
        let mut no_effects = mixer(Wish { effects_volume: 0, ..LOUD });
        no_effects.cue(Cue::Win);
        assert!(
            !no_music.is_audible() && !no_effects.is_audible() && peak(&rendered(&mut no_music, 50)) == 0.0
        );
    }
}
