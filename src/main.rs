//! The `brickstone` program.

// Windows would open a console beside the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    brickstone::main()
}
