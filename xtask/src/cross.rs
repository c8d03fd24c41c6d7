//! Building for other systems.

use xshell::{Cmd, Shell, cmd};

pub const WASM: &str = "wasm32-unknown-unknown";

pub const WINDOWS: &str = "x86_64-pc-windows-gnu";
/// Apart from the usual folder, so that the build scripts of other targets leave it alone.
pub const TARGET_DIR: &str = "target/cross";

/// Cargo for another target.
pub fn cargo(sh: &Shell) -> Cmd<'_> {
    cmd!(sh, "cargo").env("CARGO_TARGET_DIR", TARGET_DIR)
}

/// Lints the code that only Windows, macOS and the page compile.
pub fn check(sh: &Shell) -> anyhow::Result<()> {
    let both = &["-p", "twenty48-gui", "-p", "twenty48-cli"];
    for (target, packages) in [
        (WINDOWS, &both[..]),
        ("aarch64-apple-darwin", both),
        (WASM, &["-p", "twenty48-gui", "--all-features"]),
    ] {
        cargo(sh)
            .args(["clippy", "--locked", "--target", target])
            .args(packages)
            .args(["--", "-D", "warnings"])
            .run()?;
    }
    Ok(())
}
