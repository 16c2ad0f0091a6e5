//! Mixes the effects with the music. Every change of volume is a short fade, and a limiter prevents clipping.

use std::sync::Arc;
use std::time::Duration;

use super::clips::{Clips, PlayingClip};
use super::music::Music;
use super::synth::{Frame, SAMPLE_RATE, SILENCE, Voice, mix_voices};
use super::{Cue, SoundRequest, effects};

const MAX_VOICES: usize = 48;
const MAX_PLAYING_CLIPS: usize = 16;
const BLOCK_FRAMES: usize = 256;
/// A cue that repeats within this time is dropped, because it would only sound louder.
const MIN_REPEAT_TIME: Duration = Duration::from_millis(20);
/// The most that a gain changes in one frame: a full fade takes 40 ms.
const MAX_GAIN_STEP: f32 = 1.0 / (0.04 * SAMPLE_RATE as f32);
/// The highest sample that the limiter lets through.
const CEILING: f32 = 0.9;
/// The share of its lost gain that the limiter recovers in one frame.
const LIMITER_RELEASE: f32 = 1.0 / (0.25 * SAMPLE_RATE as f32);
/// The step from this gain to 1 cannot be heard.
const LIMITER_AT_REST: f32 = 0.999;

pub struct Mixer {
    request: SoundRequest,
    frames_rendered: u64,
    recent_cues: Vec<RecentCue>,
    playing: Effects,
    /// Those of which no frame has been rendered.
    unstarted: Effects,
    /// The player's own effects, which take the place of ours.
    clips: Arc<Clips>,
    music: Music,
    music_gain: f32,
    effects_gain: f32,
    limiter_gain: f32,
}

struct RecentCue {
    cue: Cue,
    time: Duration,
}

#[derive(Default)]
struct Effects {
    voices: Vec<Voice>,
    clips: Vec<PlayingClip>,
}

impl Effects {
    fn is_empty(&self) -> bool {
        self.voices.is_empty() && self.clips.is_empty()
    }

    fn take_over(&mut self, other: &mut Effects) {
        self.voices.append(&mut other.voices);
        self.clips.append(&mut other.clips);
    }

    fn add_to(&mut self, frames: &mut [Frame]) {
        mix_voices(&mut self.voices, frames);
        self.clips.retain_mut(|clip| clip.mix_into(frames));
    }
}

impl Mixer {
    /// `first_tune` may be any number.
    pub fn new(first_tune: usize) -> Mixer {
        Mixer {
            request: SoundRequest::default(),
            frames_rendered: 0,
            recent_cues: Vec::new(),
            playing: Effects::default(),
            unstarted: Effects::default(),
            clips: Arc::default(),
            music: Music::new(first_tune),
            music_gain: 0.0,
            effects_gain: 0.0,
            limiter_gain: 1.0,
        }
    }

    pub fn set_request(&mut self, request: SoundRequest) {
        self.request = request;
        // With no effect playing, there is nothing to fade.
        if !self.has_effects() {
            self.effects_gain = volume_to_gain(request.effects_volume);
        }
    }

    pub fn set_clips(&mut self, clips: Arc<Clips>) {
        self.clips = clips;
    }

    fn has_effects(&self) -> bool {
        !self.playing.is_empty() || self.has_unstarted_effects()
    }

    pub fn has_unstarted_effects(&self) -> bool {
        !self.unstarted.is_empty()
    }

    /// If too many voices are playing the cue is dropped, because cutting a voice short would click.
    pub fn play(&mut self, cue: Cue, now: Duration) {
        self.recent_cues.retain(|recent| now < recent.time + MIN_REPEAT_TIME);
        let is_repeat = self.recent_cues.iter().any(|recent| recent.cue == cue);
        if is_repeat || self.request.effects_volume == 0 {
            return;
        }

        if let Some(clip) = self.clips.play(cue) {
            if self.playing.clips.len() + self.unstarted.clips.len() < MAX_PLAYING_CLIPS {
                self.recent_cues.push(RecentCue { cue, time: now });
                self.unstarted.clips.push(clip);
            }
            return;
        }
        let tones = effects::tones(cue);
        if self.playing.voices.len() + self.unstarted.voices.len() + tones.len() <= MAX_VOICES {
            self.recent_cues.push(RecentCue { cue, time: now });
            self.unstarted.voices.extend(tones.into_iter().map(Voice::new));
        }
    }

    /// Call this when there is no device, so that old effects do not play once there is one.
    pub fn clear_effects(&mut self) {
        self.playing = Effects::default();
        self.unstarted = Effects::default();
        self.recent_cues.clear();
    }

    /// While this is false, `render` gives only silence and need not be called.
    pub fn is_audible(&self) -> bool {
        self.has_effects() || self.music_gain > 0.0 || self.music.is_requested(&self.request)
    }

    pub fn frames_rendered(&self) -> u64 {
        self.frames_rendered
    }

    /// If more of the player's own music is needed, the number of skips that it should follow.
    pub fn stream_demand(&self) -> Option<u32> {
        self.music.stream_demand(&self.request)
    }

    /// Queues frames of the player's own music.
    pub fn extend_stream(&mut self, frames: &[Frame]) {
        self.music.extend_stream(frames);
    }

    /// For a device that is fed far ahead. `ahead` are the last frames that were rendered, and the new effects begin
    /// with the first of them instead of after the last.
    #[cfg(any(test, all(unix, not(target_os = "macos"))))]
    pub fn start_effects_within(&mut self, ahead: &mut [Frame]) {
        // What is there has been limited already.
        let mut further_gain = 1.0;
        for block in ahead.chunks_mut(BLOCK_FRAMES) {
            let mut effects = [SILENCE; BLOCK_FRAMES];
            self.unstarted.add_to(&mut effects[..block.len()]);
            for (sample, effect) in block.as_flattened_mut().iter_mut().zip(effects.as_flattened()) {
                *sample += effect * self.effects_gain;
            }
            limit(block, &mut further_gain);
        }
        self.limiter_gain *= further_gain;
        self.playing.take_over(&mut self.unstarted);
    }

    pub fn render(&mut self, frames: &mut [Frame]) {
        self.playing.take_over(&mut self.unstarted);
        for block in frames.chunks_mut(BLOCK_FRAMES) {
            self.render_block(block);
            self.frames_rendered += block.len() as u64;
        }
    }

    fn render_block(&mut self, block: &mut [Frame]) {
        let mut music = [SILENCE; BLOCK_FRAMES];
        let music_target = self.render_music(&mut music[..block.len()]);

        block.fill(SILENCE);
        self.playing.add_to(block);
        let effects_target = volume_to_gain(self.request.effects_volume);

        let is_fading = self.music_gain != music_target || self.effects_gain != effects_target;
        for (frame, music) in block.iter_mut().zip(&music) {
            if is_fading {
                self.music_gain = fade(self.music_gain, music_target);
                self.effects_gain = fade(self.effects_gain, effects_target);
            }
            frame[0] = frame[0] * self.effects_gain + music[0] * self.music_gain;
            frame[1] = frame[1] * self.effects_gain + music[1] * self.music_gain;
        }
        limit(block, &mut self.limiter_gain);
    }

    /// Returns the gain that the music should fade to.
    fn render_music(&mut self, frames: &mut [Frame]) -> f32 {
        let has_faded_out = self.music_gain == 0.0;
        self.music.update_selection(&self.request, has_faded_out);

        // Paused music is not rendered, so it keeps its place.
        let should_play = self.music.should_play(&self.request);
        if should_play || !has_faded_out {
            self.music.render(&self.request, frames);
        }
        if should_play { volume_to_gain(self.request.music_volume) } else { 0.0 }
    }
}

fn limit(block: &mut [Frame], gain: &mut f32) {
    // Nearly every block is left as it is, and this finds that out far faster.
    let loud_samples = block.as_flattened().iter().filter(|sample| sample.abs() > CEILING).count();
    if loud_samples == 0 && *gain > LIMITER_AT_REST {
        *gain = 1.0;
        return;
    }
    for [left, right] in block {
        let recovered = *gain + (1.0 - *gain) * LIMITER_RELEASE;
        *gain = recovered.min(CEILING / left.abs().max(right.abs()));
        *left *= *gain;
        *right *= *gain;
    }
}

/// Squared, so that equal steps of volume sound about equal.
fn volume_to_gain(volume: u32) -> f32 {
    (volume as f32 / SoundRequest::MAX_VOLUME as f32).powi(2)
}

/// The gain after one frame of fading towards `target`.
fn fade(gain: f32, target: f32) -> f32 {
    gain + (target - gain).clamp(-MAX_GAIN_STEP, MAX_GAIN_STEP)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Mood;
    use crate::sound::track::tests::sine_wav;

    const FULL_VOLUME: SoundRequest = SoundRequest {
        mood: None,
        music_volume: 10,
        effects_volume: 10,
        own_music: false,
        shuffle: false,
        skips: 0,
    };
    #[rustfmt::skip]
    const CUES: [Cue; 26] = [
        Cue::Move, Cue::Turn, Cue::Hold, Cue::Drop, Cue::Lock,
        Cue::Clear(1), Cue::Clear(2), Cue::Clear(3), Cue::Clear(4), Cue::Clear(9),
        Cue::Spin, Cue::Combo(1), Cue::Combo(99), Cue::Perfect, Cue::LevelUp, Cue::Danger, Cue::Garbage,
        Cue::GameOver, Cue::Win, Cue::PassedBest, Cue::NewBest,
        Cue::Stone(true), Cue::Refusal, Cue::MenuMove, Cue::MenuSelect, Cue::MenuBack,
    ];

    fn mixer(request: SoundRequest) -> Mixer {
        let mut mixer = Mixer::new(0);
        mixer.set_request(request);
        mixer
    }

    fn render(mixer: &mut Mixer, milliseconds: u32) -> Vec<Frame> {
        // Not silence, so that a frame that is left unwritten shows.
        let mut frames = vec![[9.0; 2]; (SAMPLE_RATE / 1000 * milliseconds) as usize];
        mixer.render(&mut frames);
        frames
    }

    fn peak(frames: &[Frame]) -> f32 {
        frames.as_flattened().iter().map(|sample| sample.abs()).fold(0.0, f32::max)
    }

    #[test]
    fn each_effect_is_distinct_starts_at_once_and_does_not_click() {
        let mut earlier_effects = Vec::new();
        for cue in CUES {
            let mut mixer = mixer(FULL_VOLUME);
            mixer.play(cue, Duration::ZERO);
            let frames = render(&mut mixer, 1500);
            let end = frames.iter().rposition(|frame| frame[0] != 0.0).unwrap();

            assert!(peak(&frames[..240]) > 0.03, "{cue:?} starts late");
            assert!(peak(&frames[..1]) < 0.01, "{cue:?} starts with a click");
            assert!(peak(&frames[end..]) < 0.01, "{cue:?} ends with a click");
            assert!(!mixer.is_audible(), "{cue:?} does not end");
            assert!(!earlier_effects.contains(&frames), "{cue:?} is the same as another");
            earlier_effects.push(frames);
        }
    }

    #[test]
    fn an_effect_that_starts_within_rendered_music_sounds_as_if_it_had_been_there() {
        let request = SoundRequest { mood: Some(Mood::Blocks), music_volume: 5, ..FULL_VOLUME };
        let mut in_time = mixer(request);
        let mut expected = render(&mut in_time, 320);
        in_time.play(Cue::LevelUp, Duration::ZERO);
        expected.extend(render(&mut in_time, 960));

        let mut late = mixer(request);
        let mut frames = render(&mut late, 480);
        late.play(Cue::LevelUp, Duration::ZERO);
        late.start_effects_within(&mut frames[320 * 48..]);
        frames.extend(render(&mut late, 800));
        assert!(frames.as_flattened().iter().zip(expected.as_flattened()).all(|(a, b)| (a - b).abs() < 1e-4));
    }

    #[test]
    fn loud_music_is_not_limited_twice_where_an_effect_starts() {
        let mut mixer = mixer(SoundRequest {
            mood: Some(Mood::Blocks),
            own_music: true,
            effects_volume: 1,
            ..FULL_VOLUME
        });
        render(&mut mixer, 10);
        mixer.extend_stream(&vec![[1.0; 2]; SAMPLE_RATE as usize]);
        let mut frames = render(&mut mixer, 300);
        mixer.play(Cue::Move, Duration::ZERO);
        mixer.start_effects_within(&mut frames[9600..]);
        frames.extend(render(&mut mixer, 50));
        assert!(frames[9000..].iter().all(|frame| (frame[0] - CEILING).abs() < 0.01));
    }

    #[test]
    fn a_cue_is_dropped_only_if_it_repeats_at_once() {
        let mut mixer = mixer(FULL_VOLUME);
        for milliseconds in [0, 5, 33, 66] {
            mixer.play(Cue::Move, Duration::from_millis(milliseconds));
        }
        assert_eq!(mixer.unstarted.voices.len(), 3);
    }

    #[test]
    fn nothing_clips_however_much_overlaps() {
        let mut mixer = mixer(SoundRequest { mood: Some(Mood::Hurried), ..FULL_VOLUME });
        let mut frames = Vec::new();
        for round in 0..100 {
            for cue in CUES {
                mixer.play(cue, Duration::from_millis(21 * round));
            }
            if round % 2 == 1 {
                let played = frames.len() - 500;
                mixer.start_effects_within(&mut frames[played..]);
            }
            frames.extend(render(&mut mixer, 21));
        }
        let loudest = peak(&frames);
        assert!((0.8..=CEILING + 1e-6).contains(&loudest), "{loudest}");
    }

    #[test]
    fn a_pause_a_skip_and_an_empty_stream_fade_and_paused_music_keeps_its_place() {
        const HALF_SECOND: usize = SAMPLE_RATE as usize / 2;
        let playing = SoundRequest { mood: Some(Mood::Blocks), own_music: true, ..FULL_VOLUME };
        let paused = FULL_VOLUME;
        let skipped = SoundRequest { skips: 1, ..playing };

        let mut mixer = mixer(playing);
        let mut frames = Vec::new();
        for (request, frames_added, ends_loud) in [
            (playing, HALF_SECOND, true),
            (paused, 0, false),
            (playing, 0, true),
            (skipped, 0, false),
            (playing, HALF_SECOND, true),
            (playing, 0, true),
            (playing, 0, false),
        ] {
            mixer.set_request(request);
            frames.extend(render(&mut mixer, 10));
            mixer.extend_stream(&vec![[0.5; 2]; frames_added]);
            frames.extend(render(&mut mixer, 170));

            assert_eq!(frames.last().unwrap()[0] > 0.49, ends_loud);
            assert_eq!(mixer.is_audible(), request.mood.is_some());
        }
        assert!(frames.windows(2).all(|pair| (pair[0][0] - pair[1][0]).abs() < 0.001));
    }

    #[test]
    fn a_file_takes_the_place_of_its_effect_and_of_no_other() {
        let mut clips = Clips::default();
        clips.add("clear", sine_wav(440.0, 8000, 1)).unwrap();
        assert!(clips.add("move", b"not a sound".to_vec()).is_err());
        let clips = Arc::new(clips);
        let heard = |cue, clips: &Arc<Clips>| {
            let mut mixer = mixer(FULL_VOLUME);
            mixer.set_clips(Arc::clone(clips));
            mixer.play(cue, Duration::ZERO);
            let frames = render(&mut mixer, 1500);
            assert!(!mixer.is_audible());
            frames
        };
        let cycles = heard(Cue::Clear(3), &clips)
            .windows(2)
            .filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0)
            .count();
        assert!(cycles.abs_diff(440) < 5, "{cycles}");
        assert_eq!(heard(Cue::Move, &clips), heard(Cue::Move, &Arc::default()));
    }

    #[test]
    fn every_effect_can_have_a_file() {
        for stem in CUES.iter().flat_map(|cue| cue.file_stems()) {
            assert_eq!(Cue::file_stem_like(&stem.to_uppercase().replace('_', " ")), Some(*stem));
        }
    }

    #[test]
    fn music_at_volume_zero_is_silent() {
        let mut mixer = mixer(SoundRequest { mood: Some(Mood::Calm), music_volume: 0, ..FULL_VOLUME });
        assert!(!mixer.is_audible());
        assert_eq!(peak(&render(&mut mixer, 50)), 0.0);
    }

    #[test]
    fn effects_at_volume_zero_are_silent() {
        let mut mixer = mixer(SoundRequest { effects_volume: 0, ..FULL_VOLUME });
        mixer.play(Cue::Win, Duration::ZERO);
        assert!(!mixer.is_audible());
    }
}
