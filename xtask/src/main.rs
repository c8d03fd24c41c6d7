//! Every developer chore, behind `cargo xtask`.

#[cfg(target_os = "linux")]
mod bench;
mod cross;
mod dist;
mod e2e;
mod fonts;
mod fuzz;
mod levels;
#[cfg(target_os = "linux")]
mod pictures;
mod serve;
mod web;

use std::path::{Path, PathBuf};

use clap::Parser;
use xshell::{Shell, cmd};

/// twenty48's developer chores
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Chore {
    /// Build the page into target/web
    Web {
        /// Then serve it on this computer
        #[arg(long)]
        serve: bool,
        /// The port to serve on
        #[arg(long, default_value_t = 2048, requires = "serve")]
        port: u16,
    },
    /// Make archives of the programs, for this system and for Windows, in target/dist
    Dist,
    /// Run tests that need more than Rust
    E2e { suite: e2e::Suite },
    /// Time all that a player waits for
    #[cfg(target_os = "linux")]
    Bench(bench::Options),
    /// Take the README's pictures
    #[cfg(target_os = "linux")]
    Pictures,
    /// Lint for Windows, macOS and the page
    Cross,
    /// Cut the embedded fonts down to the characters that the translations use
    Fonts,
    /// Measure how hard each level is
    Levels(levels::Options),
    /// Fuzz each parser
    Fuzz {
        /// How long each one runs
        #[arg(long, default_value_t = 600)]
        seconds: u32,
    },
}

fn main() -> anyhow::Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .parent()
            .expect("xtask is in the workspace"),
    );
    match Chore::parse() {
        Chore::Web { serve, port } => {
            web::build(&sh)?;
            if serve {
                serve::run(&sh.current_dir().join(web::FOLDER), port)
            } else {
                Ok(())
            }
        }
        Chore::Dist => {
            println!("{}", dist::build(&sh)?.display());
            dist::build_for_windows(&sh).map(|folder| println!("{}.zip", folder.display()))
        }
        Chore::E2e { suite } => e2e::run(&sh, suite),
        #[cfg(target_os = "linux")]
        Chore::Bench(options) => bench::run(&sh, &options),
        #[cfg(target_os = "linux")]
        Chore::Pictures => pictures::take(&sh),
        Chore::Cross => cross::check(&sh),
        Chore::Levels(options) => levels::run(&sh, &options),
        Chore::Fonts => fonts::run(&sh),
        Chore::Fuzz { seconds } => fuzz::run(&sh, seconds),
    }
}

/// Builds both programs, has the test drivers use them, and returns their folder.
fn build_release(sh: &Shell) -> anyhow::Result<PathBuf> {
    cmd!(sh, "cargo build --locked --release --target-dir target").run()?;
    let folder = sh.current_dir().join("target/release");
    twenty48_tests::use_programs_in(folder.clone());
    Ok(folder)
}

fn icon_png(side: u32) -> anyhow::Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder
        .write_header()?
        .write_image_data(&twenty48_gui::icon(side as usize))?;
    Ok(file)
}
