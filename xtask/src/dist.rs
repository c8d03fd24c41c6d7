//! Archives to unpack anywhere: one for this system, laid out like `/usr/local`, and a zip for Windows.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::CommandFactory;
use xshell::{Shell, cmd};

use crate::cross::{self, TARGET_DIR, WINDOWS};

const FOLDER: &str = "target/dist";

const DESKTOP_ENTRY: &str = "\
[Desktop Entry]
Type=Application
Name=twenty48
GenericName=2048
Comment=The 2048 that never loses your game and shows you why you lost
Exec=twenty48-gui %f
Icon=twenty48
Categories=Game;LogicGame;
StartupWMClass=twenty48
";

const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "bash-completion/completions/twenty48"),
    ("zsh", "zsh/site-functions/_twenty48"),
    ("fish", "fish/vendor_completions.d/twenty48.fish"),
];

const DOCUMENTS: [&str; 6] = [
    "README.md",
    "CHANGELOG.md",
    "LICENSE-MIT",
    "LICENSE-APACHE",
    "crates/gui-macroquad/assets/LICENSE-ClearSans.txt",
    "crates/gui-macroquad/assets/LICENSE-NotoSans.txt",
];

/// Returns the archive's path.
pub fn build(sh: &Shell) -> anyhow::Result<PathBuf> {
    let programs = crate::build_release(sh)?;
    let name = format!("twenty48-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let root = sh.current_dir().join(FOLDER).join(&name);
    sh.remove_path(&root)?;
    let bin = sh.create_dir(root.join("bin"))?;
    for program in ["twenty48", "twenty48-gui"] {
        sh.copy_file(programs.join(format!("{program}{EXE_SUFFIX}")), &bin)?;
    }
    fill_share(sh, &root.join("share"), &bin.join("twenty48"))?;
    cmd!(sh, "tar -czf {FOLDER}/{name}.tar.gz -C {FOLDER} {name}").run()?;
    Ok(root.with_file_name(format!("{name}.tar.gz")))
}

/// Returns the folder that the zip holds. It needs MinGW, and `zip`.
pub fn build_for_windows(sh: &Shell) -> anyhow::Result<PathBuf> {
    cross::cargo(sh)
        .args(["build", "--locked", "--release", "--target", WINDOWS])
        .run()
        .with_context(|| {
            format!("are MinGW and the target installed? rustup target add {WINDOWS}")
        })?;
    let name = format!("twenty48-{}-x86_64-windows", env!("CARGO_PKG_VERSION"));
    let root = sh.current_dir().join(FOLDER).join(&name);
    sh.remove_path(&root)?;
    sh.remove_path(format!("{FOLDER}/{name}.zip"))?;
    copy_documents(sh, &root)?;
    for program in ["twenty48", "twenty48-gui"] {
        sh.copy_file(
            format!("{TARGET_DIR}/{WINDOWS}/release/{program}.exe"),
            &root,
        )?;
    }
    let _inside = sh.push_dir(FOLDER);
    cmd!(sh, "zip --quiet --recurse-paths {name}.zip {name}").run()?;
    Ok(root)
}

fn copy_documents(sh: &Shell, folder: &Path) -> anyhow::Result<()> {
    let folder = sh.create_dir(folder)?;
    DOCUMENTS
        .iter()
        .try_for_each(|document| sh.copy_file(document, &folder))?;
    Ok(cmd!(sh, "cp -R docs {folder}").run()?)
}

fn fill_share(sh: &Shell, share: &Path, twenty48: &Path) -> anyhow::Result<()> {
    copy_documents(sh, &share.join("doc/twenty48"))?;
    for (shell, path) in COMPLETIONS {
        sh.write_file(
            share.join(path),
            cmd!(sh, "{twenty48} completions {shell}").read()?,
        )?;
    }
    let manual = sh.create_dir(share.join("man/man1"))?;
    clap_mangen::generate_to(twenty48_cli::Cli::command(), &manual)?;
    clap_mangen::generate_to(twenty48_gui::Options::command(), &manual)?;
    sh.write_file(share.join("applications/twenty48.desktop"), DESKTOP_ENTRY)?;
    for side in [48, 256] {
        sh.write_file(
            share.join(format!("icons/hicolor/{side}x{side}/apps/twenty48.png")),
            crate::icon_png(side)?,
        )?;
    }
    Ok(())
}
