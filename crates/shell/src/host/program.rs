//! Another program, to which lines are written and from which they are read. Neither can hold the game up.

use std::io::{BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::lines::read_line;
use crate::guest::{Forfeit, Link};

/// A program that writes more than this ahead has to wait.
const MAX_WAITING_LINES: usize = 16;
/// A line counts for at least this long, so that a program which floods us still runs out of time.
const MIN_LINE_TIME: Duration = Duration::from_millis(1);

pub struct Program {
    child: Mutex<Child>,
    to_program: Sender<String>,
    from_program: Mutex<Receiver<String>>,
}

impl Program {
    /// `command` is its path, and then its arguments. No shell sees them.
    pub fn start(command: &[String], folder: Option<&Path>) -> io::Result<Program> {
        let (path, arguments) = command.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(path);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let mut child = command.spawn()?;
        let (stdin, stdout) = (child.stdin.take(), child.stdout.take());

        let (to_program, lines_to_write) = channel::<String>();
        let (lines_read, from_program) = sync_channel(MAX_WAITING_LINES);
        let program =
            Program { child: Mutex::new(child), to_program, from_program: Mutex::new(from_program) };
        let mut stdin = stdin.ok_or(io::ErrorKind::BrokenPipe)?;
        let mut stdout = BufReader::new(stdout.ok_or(io::ErrorKind::BrokenPipe)?);
        thread::Builder::new().spawn(move || {
            lines_to_write.iter().try_for_each(|line| stdin.write_all((line + "\n").as_bytes()))
        })?;
        thread::Builder::new().spawn(move || {
            while read_line(&mut stdout).is_some_and(|line| lines_read.send(line).is_ok()) {}
        })?;
        Ok(program)
    }
}

impl Link for Program {
    fn send(&self, line: String) {
        // If it has ended, the next `receive` says so.
        let _ = self.to_program.send(line);
    }

    fn receive(&self, time_left: &mut Duration) -> Result<String, Forfeit> {
        if time_left.is_zero() {
            return Err(Forfeit::Hung);
        }
        let start = Instant::now();
        let received =
            self.from_program.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(*time_left);
        *time_left = time_left.saturating_sub(start.elapsed().max(MIN_LINE_TIME));
        received
            .map_err(|error| if error == RecvTimeoutError::Timeout { Forfeit::Hung } else { Forfeit::Ended })
    }

    fn close(&self) {
        let mut child = self.child.lock().unwrap_or_else(PoisonError::into_inner);
        if child.kill().is_ok() {
            let _ = child.wait();
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.close();
    }
}
