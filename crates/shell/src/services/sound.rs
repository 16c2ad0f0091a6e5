//! What the screens want heard. The host's speaker collects it.

use crate::sound::{Cue, Mood, SoundRequest};
use crate::store::Settings;
use crate::store::settings::SoundSettings;
use crate::text::sound as text;
use crate::ui::Notices;

pub struct Sound {
    /// As they were at the last update.
    settings: SoundSettings,
    /// By the command line, which is not saved.
    is_muted_for_this_run: bool,
    /// The effects that the host has yet to collect.
    cues: Vec<Cue>,
    /// How many times the player has asked for the next tune.
    skips: u32,
    music_pack: String,
}

impl Sound {
    pub fn new(settings: SoundSettings) -> Sound {
        Sound {
            settings,
            is_muted_for_this_run: false,
            cues: Vec::new(),
            skips: 0,
            music_pack: String::new(),
        }
    }

    pub fn update(&mut self, settings: &Settings) {
        self.settings = settings.sound;
        // What is left of the old pack's tune is not played out.
        if self.music_pack != settings.music_pack {
            self.music_pack.clone_from(&settings.music_pack);
            self.skips += 1;
        }
    }

    pub fn play(&mut self, cue: Cue) {
        if !self.is_muted() && !self.cues.contains(&cue) {
            self.cues.push(cue);
        }
    }

    pub fn is_muted(&self) -> bool {
        self.settings.muted || self.is_muted_for_this_run
    }

    pub fn mute_for_this_run(&mut self) {
        self.is_muted_for_this_run = true;
    }

    pub fn toggle_mute(&mut self, settings: &mut SoundSettings, notices: &mut Notices) {
        settings.muted = !self.is_muted();
        self.is_muted_for_this_run = false;
        self.settings = *settings;
        notices.inform(if settings.muted { text::MUTED } else { text::UNMUTED });
    }

    pub fn skip_tune(&mut self, notices: &mut Notices) {
        self.skips += 1;
        notices.inform(text::NEXT_TUNE);
    }

    /// How things should sound, given the music that the top screen asks for.
    pub fn request(&self, mood: Option<Mood>) -> SoundRequest {
        let unless_muted = |volume| if self.is_muted() { 0 } else { volume };
        SoundRequest {
            mood,
            music_volume: unless_muted(self.settings.music_volume),
            effects_volume: unless_muted(self.settings.effects_volume),
            own_music: self.settings.own_music,
            shuffle: self.settings.shuffle,
            skips: self.skips,
        }
    }

    pub fn take_cues(&mut self) -> impl ExactSizeIterator<Item = Cue> {
        self.cues.drain(..)
    }
}
