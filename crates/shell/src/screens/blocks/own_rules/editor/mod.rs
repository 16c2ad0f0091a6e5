//! Changing rules, beside a field on which each change can be played at once.

mod pages;
mod rows;

use std::sync::Arc;

use rows::Rows;

use crate::blocks::rule_file::RuleFile;
use crate::blocks::{Action, Mode, Rules, Ruleset, Setup};
use crate::gfx::{Canvas, Rect};
use crate::input::{Event, Key, PadUse};
use crate::screens::blocks::input::controls::Keys;
use crate::screens::blocks::test_field::TestField;
use crate::screens::blocks::view::figures::{Figure, labelled, paint_in_line};
use crate::screens::blocks::view::layout::{Layout, cut_panel};
use crate::screens::blocks::view::panels;
use crate::screens::{Context, Navigation, Screen};
use crate::store::blocks::own_rules;
use crate::store::paths;
use crate::text::blocks::{self, rules as text};
use crate::ui::{Hints, Menu, Page, Step, Tabs, Ui};

// Lengths in unscaled pixels.
const FIGURES_HEIGHT: i32 = 20;
const QUEUE_WIDTH: i32 = 60;
const PANEL_TRIM_HEIGHT: i32 = 30;
const BRICK_HEIGHT: i32 = 28;

pub struct RuleEditor {
    file: RuleFile,
    rules: Arc<Ruleset>,
    /// The first change makes a new file. Until then the settings do not name these rules.
    is_copy: bool,
    tab: usize,
    /// They are slow to make, so painting uses these.
    rows: Rows,
    menu: Menu,
    /// The steps just made on one row, each with the file before it. Stepping back restores that file, and with it
    /// any typed value that the row does not offer.
    trail: Vec<(Step, RuleFile)>,
    field: TestField,
}

fn test_setup(rules: &Arc<Ruleset>, cx: &Context) -> Setup {
    let setup = cx.settings.blocks_setup(rules, Mode::ENDLESS, cx.bricks.chosen_if_allowed(rules), 0);
    Setup { level: rules.first_level, trainer: false, ..setup }
}

impl RuleEditor {
    /// Built-in rules and examples stay as they are, and the changes go to a copy.
    pub fn of_chosen_rules(cx: &mut Context) -> RuleEditor {
        match cx.rules.own().cloned() {
            Some(own) => RuleEditor::new(own.file, own_rules::example(&cx.settings.own_rules).is_some(), cx),
            None => RuleEditor::starting_from(cx.settings.rules, cx),
        }
    }

    pub fn starting_from(base: Rules, cx: &mut Context) -> RuleEditor {
        RuleEditor::new(RuleFile::starting_from(base), true, cx)
    }

    /// The file must be valid.
    fn new(file: RuleFile, is_copy: bool, cx: &mut Context) -> RuleEditor {
        let rules = file.ruleset("").expect("it has been checked");
        let field = TestField::new(test_setup(&rules, cx), Keys::Usual, cx);
        RuleEditor {
            rows: pages::rows(0, &file, &rules),
            file,
            rules,
            is_copy,
            tab: 0,
            menu: Menu::default(),
            trail: Vec::new(),
            field,
        }
    }

    fn step(&mut self, step: Step, cx: &mut Context) {
        if let Some((_, before)) = self.trail.pop_if(|(last, _)| last.offset() == -step.offset()) {
            return self.save(before, cx);
        }
        let mut file = self.file.clone();
        (self.rows[self.menu.index()].action)(&mut file, step);
        if file != self.file {
            self.trail.push((step, self.file.clone()));
            self.save(file, cx);
        }
    }

    fn save(&mut self, file: RuleFile, cx: &mut Context) {
        // Another program may have left a fault in the file, which is for the player to mend there.
        if !self.is_copy && !cx.has_playable_rules() {
            return;
        }
        let title = self.is_copy.then(|| cx.ui.say(text::MY_RULES));
        if let Err(error) = cx.rules.save(file, title, &mut cx.settings, &mut cx.autosave) {
            return cx.notices.warn(own_rules::explain(error.cause));
        }
        if std::mem::take(&mut self.is_copy) {
            cx.notices.inform(text::SAVED_AS.of(paths::title(&cx.settings.own_rules)));
        }
    }

    /// Takes in a change, whether it was made here or in another program. Returns whether there was one.
    fn follow_library(&mut self, cx: &mut Context) -> bool {
        let Some(own) = cx.rules.own().filter(|own| !self.is_copy && own.file != self.file).cloned() else {
            return false;
        };
        (self.file, self.rules) = (own.file, own.ruleset);
        self.field = TestField::new(test_setup(&self.rules, cx), Keys::Usual, cx);
        self.show_tab(self.tab);
        true
    }

    fn show_tab(&mut self, tab: usize) {
        self.rows = pages::rows(tab, &self.file, &self.rules);
        self.menu.select_index(if tab == self.tab { self.menu.index().min(self.rows.len() - 1) } else { 0 });
        self.tab = tab;
    }

    fn tabs(&self, page: &Page, ui: &Ui) -> Tabs<'static> {
        Tabs::beside_title(page.title, text::EDITOR, &pages::TITLES, self.tab, ui)
    }

    fn paint_test(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let ui = &cx.ui;
        let game = self.field.game();
        let mut inside = self.field.paint_frame(canvas, area, ui);
        let figures = [
            labelled(blocks::SCORE, Figure::Count(game.tally().score)),
            labelled(text::SENT, game.tally().attack),
        ];
        paint_in_line(canvas, inside.cut_top(ui.px(FIGURES_HEIGHT)), figures.into_iter(), ui);

        let has_hold = game.rules().allows(Action::Hold);
        let previews = game.rules().previews as i32;
        let gap = ui.px(3);
        let mut column =
            inside.cut_right_and_gap(if has_hold || previews > 0 { ui.px(QUEUE_WIDTH) } else { 0 }, gap);
        let height =
            |bricks: i32| if bricks > 0 { ui.px(PANEL_TRIM_HEIGHT + bricks * BRICK_HEIGHT) } else { 0 };
        let hold = cut_panel(&mut column, height(has_hold.into()), gap);
        let next = column.cut_top(height(previews));
        let well = self.field.paint_field(canvas, inside, cx);
        panels::paint_bricks(canvas, &Layout { well, hold, next, ..Layout::default() }, game, cx);
    }
}

impl Screen for RuleEditor {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let page = Page::with_preview(&cx.ui);
        if self.field.handle(event, &page, true, cx) {
            return;
        }
        let place = (self.tab, self.menu.index());
        if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if let Some(tab) = self.tabs(&page, &cx.ui).handle(event, &mut cx.ui) {
            self.show_tab(tab);
        } else if let Some(step) =
            self.menu.handle_lazily(event, self.rows.len(), |index| &self.rows[index], page.menu, &mut cx.ui)
        {
            if place != (self.tab, self.menu.index()) {
                self.trail.clear();
            }
            self.step(step, cx);
            self.follow_library(cx);
            return;
        }
        if self.follow_library(cx) || place != (self.tab, self.menu.index()) {
            self.trail.clear();
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.field.tick(cx);
    }

    fn ticks_to_change(&self) -> Option<u32> {
        self.field.ticks_to_change()
    }

    fn pad_use(&self) -> PadUse {
        if self.field.is_tried() { PadUse::Blocks } else { PadUse::Menu }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let page = Page::with_preview(ui);
        page.paint(canvas, ui.say(text::EDITOR), &self.menu, &self.rows, ui);
        self.tabs(&page, ui).paint(canvas, ui);
        if let Some(area) = self.field.area(&page, ui) {
            self.paint_test(canvas, area, cx);
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        self.field.hints(Some(Tabs::hint()), cx)
    }
}
