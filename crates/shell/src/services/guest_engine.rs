//! Another program's Gomoku engine at work, off the window's thread.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use super::desktop::Desktop;
use super::engine::EngineJob;
use super::jobs::Jobs;
use crate::gomoku::Game;
use crate::gomoku::protocol::{Advice, Manager};
use crate::guest::{Forfeit, Link};
use crate::player::Name;
use crate::store::gomoku::outside_engine::OutsideEngine;

/// The program starts at the first question, and is ended when this is dropped, even while a job waits for it.
pub struct GuestEngine {
    pub name: Name,
    /// For a move.
    pub milliseconds: u64,
    manager: Arc<Mutex<Manager>>,
    latest_link: Arc<Mutex<Option<Arc<dyn Link>>>>,
}

impl GuestEngine {
    /// None if no engine is chosen.
    pub fn new(choice: &OutsideEngine, desktop: &Arc<dyn Desktop>) -> Option<GuestEngine> {
        let latest_link = Arc::new(Mutex::new(None));
        let (command, desktop, latest) =
            (choice.command.clone(), Arc::clone(desktop), Arc::clone(&latest_link));
        let launch = move || {
            let link = desktop.start_program(&command, own_folder(&command))?;
            *latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(Arc::clone(&link));
            Ok(link)
        };
        Some(GuestEngine {
            name: choice.name()?,
            milliseconds: choice.turn_milliseconds(),
            manager: Arc::new(Mutex::new(Manager::new(Box::new(launch)))),
            latest_link,
        })
    }

    /// `wrap` makes the job's result of the answer.
    pub fn ask<T: Send + 'static>(
        &self,
        game: &Game,
        milliseconds: u64,
        jobs: &Jobs,
        wrap: fn(Result<Advice, Forfeit>) -> T,
    ) -> EngineJob<T> {
        let (manager, game) = (Arc::clone(&self.manager), game.clone());
        EngineJob::of_guest(jobs, move |wish| {
            wrap(manager.lock().unwrap_or_else(PoisonError::into_inner).ask(&game, milliseconds, wish))
        })
    }
}

impl Drop for GuestEngine {
    fn drop(&mut self) {
        if let Some(link) = self.latest_link.lock().unwrap_or_else(PoisonError::into_inner).take() {
            link.close();
        }
    }
}

/// Engines look for their weights in the folder that they run in. Arguments may name files from here, though.
fn own_folder(command: &[String]) -> Option<&Path> {
    let [program] = command else { return None };
    Path::new(program).parent().filter(|folder| folder.is_absolute())
}
