//! Fuzzes each parser. It needs cargo-fuzz and a nightly toolchain.

use twenty48_core::format::{decode, encode_vrs};
use xshell::{Shell, cmd};

pub fn run(sh: &Shell, seconds: u32) -> anyhow::Result<()> {
    let golden = sh.read_dir("crates/core/tests/golden")?.into_iter();
    let games = golden
        .map(|file| sh.read_binary_file(file))
        .collect::<Result<Vec<_>, _>>()?;
    let vrs = encode_vrs(&decode(
        &sh.read_binary_file("crates/core/tests/golden/v1-in-play.2048")?,
    )?)?;
    let read_golden = |name| sh.read_binary_file(format!("crates/app/tests/golden/{name}"));
    let backups = vec![read_golden("v1-backup.zip")?, read_golden("v2-backup.zip")?];
    let mut data_files = vec![
        read_golden("v3-folder/settings.ini")?,
        sh.read_binary_file("crates/storage/tests/golden/practice-1.txt")?,
    ];
    for path in sh.read_dir("crates/app/tests/golden/v3-folder/deletions")? {
        // The target appends the checksum.
        let mut tombstone = sh.read_binary_file(path)?;
        tombstone.truncate(tombstone.len() - 4);
        data_files.push(tombstone);
    }
    let targets = [
        ("saved_game", games),
        ("backup", backups),
        ("data_files", data_files),
        ("vrs", vec![vrs]),
        (
            "board_text",
            vec![b"2,2,0/0 . 4096\n".into(), b"12ag0000....000b".into()],
        ),
        (
            "typed_moves",
            vec![b"left, UP\r\nllurd undo redo hint quit".into()],
        ),
    ];
    let time = format!("-max_total_time={seconds}");
    for (target, seeds) in targets {
        for (index, seed) in seeds.iter().enumerate() {
            sh.write_file(format!("tests/fuzz/corpus/{target}/seed-{index}"), seed)?;
        }
        cmd!(sh, "rustup run nightly cargo fuzz run --fuzz-dir tests/fuzz {target} -- {time} -timeout=2 -malloc_limit_mb=64").run()?;
    }
    Ok(())
}
