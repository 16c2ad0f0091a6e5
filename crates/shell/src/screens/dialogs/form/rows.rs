//! The kinds of row that a form is made of.

use std::ops::RangeInclusive;

use crate::screens::{Context, Route, Screen};
use crate::store::Settings;
use crate::text::{Msg, Phrase};
use crate::ui::{Row, Step};

/// What using a row does, given the step that `Menu::handle` reports.
pub type Change = Box<dyn FnOnce(&mut Context, Step)>;
pub type Rows = Vec<Row<Change>>;

pub fn row(label: impl Into<Phrase>, change: impl FnOnce(&mut Context, Step) + 'static) -> Row<Change> {
    Row::button(label, Box::new(change))
}

/// A row that leads to a screen of another folder.
pub fn link(label: Msg, route: Route) -> Row<Change> {
    row(label, move |cx, _| cx.go_to(route)).link(Phrase::default())
}

/// A row that leads to a screen of the form's own folder.
pub fn subscreen<S: Screen + 'static>(label: Msg, screen: fn() -> S) -> Row<Change> {
    row(label, move |cx, _| cx.open(screen())).link(Phrase::default())
}

pub fn toggle(label: Msg, on: bool, setting: fn(&mut Settings) -> &mut bool) -> Row<Change> {
    row(label, move |cx, _| *setting(&mut cx.settings) = !on).toggle(on)
}

/// The item after or before `current`, going round at the ends. The first, if `current` is not among them.
pub fn cycled<T: Clone + PartialEq>(items: &[T], current: &T, step: Step) -> T {
    let Some(index) = items.iter().position(|item| item == current) else { return items[0].clone() };
    let next = (index as i32 + step.offset()).rem_euclid(items.len() as i32);
    items[next as usize].clone()
}

/// The nearest offered value above or below, which also serves a value that was typed into a file.
pub fn nudged<T: Copy + PartialOrd>(offered: &[T], value: T, step: Step) -> T {
    let mut offered = offered.iter().copied();
    let next = if step == Step::Next {
        offered.find(|&other| other > value)
    } else {
        offered.rfind(|&other| other < value)
    };
    next.unwrap_or(value)
}

/// A number that goes round at the ends of its range.
pub fn number(
    label: Msg,
    value: u32,
    range: RangeInclusive<u32>,
    setting: impl FnOnce(&mut Settings) -> &mut u32 + 'static,
) -> Row<Change> {
    let change = move |cx: &mut Context, step| {
        let numbers: Vec<u32> = range.collect();
        *setting(&mut cx.settings) = cycled(&numbers, &value, step);
    };
    row(label, change).choice(Phrase::of(value))
}
