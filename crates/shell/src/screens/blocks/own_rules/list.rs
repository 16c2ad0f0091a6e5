//! The cards of the own rule sets: choosing, making, importing, renaming and deleting them.

use std::collections::HashMap;

use super::editor::RuleEditor;
use crate::blocks::rule_file::EXAMPLES;
use crate::blocks::{Mode, Rules, Setup};
use crate::gfx::{Canvas, Rect};
use crate::input::{Event, Key};
use crate::screens::blocks::view::{names, rule_pictures, rule_preview};
use crate::screens::dialogs::confirm::Confirm;
use crate::screens::dialogs::file_cards::{paint_action, paint_unreadable};
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::{Context, Navigation, Route, Screen};
use crate::skin::Icon;
use crate::store::blocks::own_rules::{self, OwnRules};
use crate::store::{Folder, Problem, paths};
use crate::text::blocks::rules as text;
use crate::text::{Phrase, bricks, common, look};
use crate::ui::{Card, CardPage, Choices, Hints};

#[derive(Clone, PartialEq)]
enum Choice {
    Use(String),
    New,
    Import,
    ShowFolder,
    // These act on the chosen rules.
    Edit,
    Rename,
    Delete,
}

pub struct RuleList {
    files: Vec<String>,
    page: CardPage<Choice>,
    /// Those whose cards have been in view.
    loaded: HashMap<String, Result<OwnRules, Problem>>,
    /// As last seen in the settings. When they name other rules, the highlight moves to those.
    chosen_name: String,
}

impl RuleList {
    pub fn new(cx: &Context) -> RuleList {
        let chosen_name = cx.settings.own_rules.clone();
        let page = CardPage::new(Choice::Use(chosen_name.clone()));
        let mut list = RuleList { files: Vec::new(), page, loaded: HashMap::new(), chosen_name };
        list.relist(cx);
        list.load_shown(cx);
        list
    }

    /// The chosen rules are listed even if their file is not saved yet.
    fn relist(&mut self, cx: &Context) {
        self.loaded.clear();
        self.files = own_rules::list(&cx.store);
        let chosen = &cx.settings.own_rules;
        if own_rules::example(chosen).is_none() && !self.files.contains(chosen) {
            self.files.push(chosen.clone());
        }
    }

    fn load_shown(&mut self, cx: &Context) {
        let choices = self.choices(cx);
        let shown = &choices.cards[self.page.layout(&choices, &cx.ui).grid.shown()];
        for choice in shown {
            if let Choice::Use(name) = choice {
                self.loaded.entry(name.clone()).or_insert_with(|| own_rules::load(&cx.store, name));
            }
        }
    }

    /// The chosen rules come from memory, because their file may not be saved yet.
    fn get<'a>(&'a self, name: &str, cx: &'a Context) -> Option<Result<&'a OwnRules, &'a Problem>> {
        match cx.rules.own() {
            Some(own) if own.ruleset.origin.name == name => Some(Ok(own)),
            _ => self.loaded.get(name).map(Result::as_ref),
        }
    }

    /// The ways to add rules come before the files, so that they are in view however many those are.
    fn choices(&self, cx: &Context) -> Choices<Choice> {
        let mut cards: Vec<_> = EXAMPLES.iter().map(|&(name, _)| Choice::Use(name.to_owned())).collect();
        cards.extend([Choice::New, Choice::Import, Choice::ShowFolder]);
        cards.extend(self.files.iter().cloned().map(Choice::Use));
        let buttons = if own_rules::example(&cx.settings.own_rules).is_some() {
            vec![(bricks::EDIT_COPY, Choice::Edit)]
        } else {
            vec![
                (bricks::EDIT, Choice::Edit),
                (common::RENAME, Choice::Rename),
                (text::DELETE, Choice::Delete),
            ]
        };
        Choices { title: text::OWN_RULES.into(), buttons, cards, ..Choices::default() }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        let chosen = cx.settings.own_rules.clone();
        match choice {
            Choice::Use(name) => match self.get(&name, cx) {
                Some(Err(problem)) => cx.notices.warn(problem.clone()),
                _ => cx.settings.choose_own_rules(name),
            },
            Choice::New => {
                let editor = RuleEditor::starting_from(cx.settings.rules, cx);
                cx.open(editor);
            }
            Choice::Import => {
                cx.open(Prompt::for_file(text::IMPORT, |path, cx| {
                    Ok(Accepted::Writing(cx.rules.import(path)))
                }));
            }
            Choice::ShowFolder => cx.files.show_folder(cx.store.folder(Folder::Rules)),
            // A change would be saved under the old name.
            _ if cx.rules.is_renaming() => cx.notices.inform(text::STILL_RENAMING),
            Choice::Edit => {
                if cx.has_playable_rules() {
                    cx.go_to(Route::RuleEditor);
                }
            }
            Choice::Rename => cx.open(rename_prompt(chosen)),
            Choice::Delete => {
                let delete = |cx: &mut Context| cx.rules.delete(&mut cx.settings, &mut cx.autosave);
                cx.open(Confirm::deletion(
                    text::DELETE,
                    text::DELETE_QUESTION.of(paths::title(&chosen)),
                    delete,
                ));
            }
        }
    }

    fn help(&self, cx: &Context) -> Phrase {
        match self.page.highlighted() {
            Choice::Use(name) if let Some(title) = names::of_example(name) => title.help.into(),
            Choice::Use(name) => match self.get(name, cx) {
                Some(Ok(OwnRules { file, .. })) => match file.base {
                    Some(base) => text::FILE_HELP
                        .with([names::of_rules(base).name.into(), Phrase::of(file.change_count())]),
                    None => text::WHOLE_FILE_HELP.into(),
                },
                Some(Err(problem)) => problem.short_message(),
                None => Phrase::default(),
            },
            Choice::New => text::NEW_HELP.into(),
            Choice::Import => text::IMPORT_HELP.into(),
            Choice::ShowFolder => Phrase::of(cx.store.folder(Folder::Rules).display()),
            Choice::Edit => text::CHANGE_HELP.into(),
            Choice::Rename => look::RENAME_ADVICE.into(),
            Choice::Delete => text::DELETE_HELP.into(),
        }
    }

    fn paint_card(&self, canvas: &mut Canvas, area: Rect, choice: &Choice, cx: &Context) {
        let ui = &cx.ui;
        let focused = choice == self.page.highlighted();
        let name = match choice {
            Choice::Use(name) => name,
            Choice::New => return paint_action(canvas, area, text::NEW, Icon::PENCIL, focused, ui),
            Choice::Import => return paint_action(canvas, area, text::IMPORT, Icon::IMPORT, focused, ui),
            _ => return paint_action(canvas, area, common::OPEN_FOLDER, Icon::FOLDER, focused, ui),
        };
        let chosen = cx.settings.use_own_rules && *name == cx.settings.own_rules;
        let card = Card { name: names::own_title(name, ui), note: "", chosen, focused };
        card.paint(canvas, area, ui, |canvas, picture| match self.get(name, cx) {
            Some(Ok(own)) => rule_pictures::paint_own(canvas, picture, own, cx),
            Some(Err(_)) => paint_unreadable(canvas, picture, ui),
            None => {}
        });
    }

    fn previewed(&self, cx: &Context) -> Setup {
        let name = if let Choice::Use(name) = self.page.highlighted() { name } else { &self.chosen_name };
        let rules = match self.get(name, cx) {
            Some(Ok(own)) => &own.ruleset,
            _ => Rules::Modern.ruleset(),
        };
        cx.settings.blocks_setup(rules, Mode::ENDLESS, cx.bricks.chosen_if_allowed(rules), 0)
    }
}

impl Screen for RuleList {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }
        if let Some((choice, _)) = self.page.handle(event, &self.choices(cx), &mut cx.ui) {
            self.choose(choice, cx);
            cx.update();
        }

        let mut highlighted = self.page.highlighted().clone();
        if self.chosen_name != cx.settings.own_rules {
            self.chosen_name.clone_from(&cx.settings.own_rules);
            highlighted = Choice::Use(self.chosen_name.clone());
        }
        if matches!(event, Event::Refresh | Event::FocusGained) {
            self.relist(cx);
        }
        self.page.highlight(highlighted, &self.choices(cx));
        self.load_shown(cx);
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let choices = self.choices(cx);
        let layout = self.page.layout(&choices, ui);
        self.page.paint(canvas, &choices, &layout, &ui.phrase(&self.help(cx)), ui);
        for (index, area) in layout.grid.cards() {
            self.paint_card(canvas, area, &choices.cards[index], cx);
        }
        let Some(area) = layout.page.preview else { return };
        match self.page.highlighted() {
            Choice::Use(name) if matches!(self.get(name, cx), Some(Err(_))) => {
                paint_unreadable(canvas, area, ui)
            }
            _ => rule_preview::paint(canvas, area, self.previewed(cx), cx),
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        self.page.hints(&self.choices(cx))
    }
}

fn rename_prompt(old: String) -> Prompt {
    let old_title = paths::title(&old).to_owned();
    Prompt::for_text(common::RENAME, look::RENAME_ADVICE, &old_title.clone(), move |title, cx| {
        if title == old_title {
            return Ok(Accepted::Done);
        }
        let name = format!("{}.{}", paths::checked_title(&title)?, own_rules::EXTENSION);
        Ok(Accepted::Writing(cx.rules.rename(&old, name, &cx.autosave).ok_or(text::NOT_SAVED_YET)?))
    })
}
