//! The kinds of row that the rule editor is made of.

use crate::blocks::rule_file::{RuleFile, Value};
use crate::screens::dialogs::form::{cycled, nudged};
use crate::text::blocks::rules as text;
use crate::text::{Msg, Phrase};
use crate::ui::{Row, Step};

/// What using a row does to the file.
pub type Edit = Box<dyn Fn(&mut RuleFile, Step)>;
pub type Rows = Vec<Row<Edit>>;

pub fn row(label: Msg, edit: impl Fn(&mut RuleFile, Step) + 'static) -> Row<Edit> {
    Row::button(label, Box::new(edit))
}

pub fn toggle(label: Msg, key: &'static str, is_on: bool) -> Row<Edit> {
    row(label, move |file, _| file.set(key, !is_on)).toggle(is_on)
}

/// It steps through the offered numbers, and stops at their ends.
pub fn number(
    label: Msg,
    value: u32,
    offered: impl IntoIterator<Item = u32>,
    set: impl Fn(&mut RuleFile, u32) + 'static,
) -> Row<Edit> {
    let offered: Vec<u32> = offered.into_iter().collect();
    let edit = move |file: &mut RuleFile, step| {
        let next = nudged(&offered, value, step);
        if next != value {
            set(file, next);
        }
    };
    row(label, edit).choice(Phrase::of(value))
}

/// A row for each of the first entries of a table, whose last entry holds for all beyond it.
pub fn table_rows(labels: &[Msg], key: &'static str, table: &[u32], offered: &[u32], help: Msg) -> Rows {
    let mut table = table.to_vec();
    table.resize(table.len().max(labels.len()), table[table.len() - 1]);
    let mut rows = Vec::new();
    for (index, &label) in labels.iter().enumerate() {
        let present = table.clone();
        let set = move |file: &mut RuleFile, number| {
            let mut table = present.clone();
            table[index] = number;
            file.set(key, table);
        };
        rows.push(number(label, table[index], offered.iter().copied(), set).help(help));
    }
    rows
}

/// It goes round the options. `chosen` is none if the file has something that they do not offer.
pub fn choice<T: Clone + PartialEq + 'static>(
    label: Msg,
    options: Vec<(T, Phrase)>,
    chosen: Option<T>,
    set: impl Fn(&mut RuleFile, T) + 'static,
) -> Row<Edit> {
    let shown = options.iter().find(|(option, _)| Some(option) == chosen.as_ref());
    let shown = shown.map_or(text::AS_TYPED.into(), |(_, name)| name.clone());
    let values: Vec<Option<T>> = options.into_iter().map(|(option, _)| Some(option)).collect();
    let edit = move |file: &mut RuleFile, step| {
        if let Some(next) = cycled(&values, &chosen, step) {
            set(file, next);
        }
    };
    row(label, edit).choice(shown)
}

/// A key that takes a word. Each option has what the rules then hold, its value in the file, and its name.
pub fn word<T: PartialEq>(
    label: Msg,
    key: &'static str,
    present: T,
    options: &[(T, Value, Msg)],
) -> Row<Edit> {
    let chosen = options.iter().find(|(meaning, ..)| *meaning == present).map(|(_, value, _)| value.clone());
    let options = options.iter().map(|(_, value, name)| (value.clone(), (*name).into())).collect();
    choice(label, options, chosen, move |file, value| file.set(key, value))
}
