//! Which language the screens speak.

use crate::store::Settings;
use crate::text::Language;
use crate::ui::Ui;

pub struct Locale {
    system: Language,
    /// The setting at the last update. A language from the command line holds until this changes.
    setting: Option<Language>,
}

impl Locale {
    pub fn new(system: Language, settings: &Settings) -> Locale {
        Locale { system, setting: settings.language }
    }

    pub fn language(&self) -> Language {
        self.setting.unwrap_or(self.system)
    }

    /// Choosing the system's own language goes back to following the system.
    pub fn choose(&self, language: Language, settings: &mut Settings, ui: &mut Ui) {
        ui.language = language;
        settings.language = if language == self.system { None } else { Some(language) };
    }

    pub fn update(&mut self, settings: &Settings, ui: &mut Ui) {
        if self.setting != settings.language {
            self.setting = settings.language;
            ui.language = self.language();
        }
    }
}
