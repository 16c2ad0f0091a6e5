//! Choosing another program's engine, and what it is used for.

use std::path::PathBuf;

use crate::screens::Context;
use crate::screens::dialogs::form::{Form, Rows, nudged, row};
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::store::Problem;
use crate::store::gomoku::outside_engine::OutsideEngine;
use crate::text::{Phrase, outside as text};

const MILLISECONDS: [u64; 8] = [100, 300, 1000, 2000, 5000, 10_000, 30_000, 60_000];

pub fn screen() -> Form {
    Form::new(text::OUTSIDE_ENGINE, rows)
}

/// For a row that leads here, on a page where the engine may or may not be in use.
pub fn label(engine: &OutsideEngine, is_used: bool) -> Phrase {
    match engine.name() {
        Some(name) if is_used => Phrase::of(name.as_str()),
        Some(_) => text::UNUSED.into(),
        None => text::NONE.into(),
    }
}

fn rows(cx: &Context) -> Rows {
    let engine = cx.outside_engine();
    let choose = row(text::PROGRAM, |cx, _| cx.open(Prompt::for_file(text::OUTSIDE_ENGINE, choose_program)))
        .help(text::PROGRAM_HELP);
    let Some(name) = engine.name() else { return vec![choose.link(text::NONE)] };

    let OutsideEngine { plays, analyses, .. } = *engine;
    let milliseconds = engine.turn_milliseconds();
    vec![
        choose.link(Phrase::of(name.as_str())),
        row(text::PLAYS, move |cx, _| change(cx, move |engine| engine.plays = !plays))
            .toggle(plays)
            .help(text::PLAYS_HELP),
        row(text::ANALYSES, move |cx, _| change(cx, move |engine| engine.analyses = !analyses))
            .toggle(analyses)
            .help(text::ANALYSES_HELP),
        row(text::TIME, move |cx, step| {
            change(cx, move |engine| engine.milliseconds = nudged(&MILLISECONDS, milliseconds, step))
        })
        .choice(text::SECONDS.of(milliseconds as f32 / 1000.0))
        .help(text::TIME_HELP),
        row(text::REMOVE, |cx, _| change(cx, |engine| *engine = OutsideEngine::default()))
            .help(text::REMOVE_HELP),
    ]
}

fn choose_program(path: PathBuf, cx: &mut Context) -> Result<Accepted, Phrase> {
    cx.store.disk.read_start(&path, 1).map_err(|error| Problem::from_io(&path, &error))?;
    // The game may next be started from another folder.
    let program = cx.store.disk.absolute(&path).map_err(|error| Problem::from_io(&path, &error))?;
    let program = program.to_string_lossy().into_owned();
    cx.engine_for_this_run = None;
    change(cx, move |engine| {
        // A first engine is put to both uses.
        if engine.command.is_empty() {
            (engine.plays, engine.analyses) = (true, true);
        }
        engine.command = vec![program.clone()];
    });
    Ok(Accepted::Done)
}

/// An engine from the command line is changed only for this run.
fn change(cx: &mut Context, change: impl Fn(&mut OutsideEngine) + Send + Sync + 'static) {
    match &mut cx.engine_for_this_run {
        Some(engine) => change(engine),
        None => cx.progress.outside_engine.change(Box::new(change), &mut cx.autosave),
    }
}
