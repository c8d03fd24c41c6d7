//! The `twenty48-gui` program.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    twenty48_gui::run()
}
