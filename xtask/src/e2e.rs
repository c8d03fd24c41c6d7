//! The tests that need more than Rust: a display, a browser, or a second install.

use std::path::Path;

use clap::ValueEnum;
use xshell::{Shell, cmd};

#[derive(Clone, Copy, ValueEnum)]
pub enum Suite {
    /// The real window under Xvfb and weston, and a real full disk
    Window,
    /// Both Windows programs under Wine
    Wine,
    /// The page in Chromium and Firefox
    Browser,
    /// Both programs as installed from git and from the archive
    Install,
}

pub fn run(sh: &Shell, suite: Suite) -> anyhow::Result<()> {
    let programs = crate::build_release(sh)?;
    match suite {
        Suite::Window => ignored_tests(
            sh,
            &programs,
            &[
                "window", "desktop", "faults", "keeping", "bots", "kill", "storage",
            ],
        ),
        Suite::Wine => ignored_tests(sh, &crate::dist::build_for_windows(sh)?, &["wine"]),
        Suite::Browser => {
            crate::web::build(sh)?;
            cmd!(sh, "npm ci --silent --prefix tests/browser").run()?;
            Ok(cmd!(sh, "npm test --silent --prefix tests/browser")
                .env("TWENTY48_BIN", programs)
                .run()?)
        }
        Suite::Install => install(sh),
    }
}

fn ignored_tests(sh: &Shell, programs: &Path, tests: &[&str]) -> anyhow::Result<()> {
    let tests = tests.iter().map(|name| format!("--test={name}"));
    // One at a time, since some of them measure what the window uses.
    let test = cmd!(
        sh,
        "cargo test --locked --workspace {tests...} -- --ignored --test-threads 1"
    );
    Ok(test.env("TWENTY48_BIN", programs).run()?)
}

/// It installs what is committed.
fn install(sh: &Shell) -> anyhow::Result<()> {
    let archive = crate::dist::build(sh)?;
    let checkout = sh.current_dir();
    let outside = sh.create_temp_dir()?;
    let from_git = outside.path().join("git");
    let unpacked = sh.create_dir(outside.path().join("archive"))?;
    cmd!(sh, "tar -xzf {archive} --strip-components 1 -C {unpacked}").run()?;
    cmd!(
        sh,
        "desktop-file-validate {unpacked}/share/applications/twenty48.desktop"
    )
    .run()?;
    {
        let _outside = sh.push_dir(outside.path());
        let install = cmd!(
            sh,
            "cargo install --locked --git file://{checkout} twenty48-cli twenty48-gui --root {from_git}"
        );
        install
            .env("CARGO_TARGET_DIR", checkout.join("target"))
            .run()?;
    }
    [from_git, unpacked]
        .iter()
        .try_for_each(|root| ignored_tests(sh, &root.join("bin"), &["installed"]))
}
