//! The page, as a static folder.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::write::GzEncoder;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

use crate::cross::{self, TARGET_DIR, WASM};

pub const FOLDER: &str = "target/web";
const GUI: &str = "crates/gui-macroquad";
const PROGRAM: &str = "twenty48.lzma";
/// For browsers without vector instructions.
const PLAIN_PROGRAM: &str = "assets/twenty48-plain.lzma";
const UNPACKER: &str = "unpack.wasm";
const LOADER: &str = "gl.js";
const WORKER: &str = "sw.js";

/// Those that the compiler uses. Stripping takes their list out of the file.
const WASM_FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// Only a stack that overflows reaches low memory, and code packs worse once it is inlined.
const SHRINKING: [&str; 4] = [
    "-Oz",
    "--low-memory-unused",
    "--zero-filled-memory",
    "--one-caller-inline-max-function-size=0",
];
/// What a first visit fetches before it can be played, at most, gzipped.
const FIRST_LOAD_LIMIT: usize = 650_000;

const PART_BYTES: usize = 500_000;

/// When a file is fetched.
#[derive(Clone, Copy, PartialEq)]
enum Need {
    ToPlay,
    /// In the background, for the offline copy.
    Offline,
    OnDemand,
}

struct File {
    name: String,
    bytes: Vec<u8>,
    need: Need,
}

impl File {
    fn new(name: impl Into<String>, bytes: Vec<u8>, need: Need) -> Self {
        Self {
            name: name.into(),
            bytes,
            need,
        }
    }

    /// Its hash as `fetch` takes it. A CRC would not do: that of a file which ends in its own, as
    /// weights do, is always the same.
    fn integrity(&self) -> String {
        format!(
            "sha256-{}",
            BASE64_STANDARD.encode(Sha256::digest(&self.bytes))
        )
    }
}

pub fn build(sh: &Shell) -> anyhow::Result<()> {
    let mut files = files(sh)?;
    sh.remove_path(FOLDER)?;
    for file in &mut files {
        if file.name.ends_with(".js") || file.name.ends_with(".html") {
            file.bytes = compacted(str::from_utf8(&file.bytes)?).into();
        }
    }
    fill_in_blanks(&mut files)?;
    let mut first_load = 0;
    for File { name, bytes, need } in files {
        first_load += if need == Need::ToPlay {
            gzipped_size(&bytes)?
        } else {
            0
        };
        sh.write_file(Path::new(FOLDER).join(name), bytes)?;
    }
    println!(
        "{FOLDER}: the first playable load is {} KB compressed",
        first_load / 1000
    );
    anyhow::ensure!(first_load <= FIRST_LOAD_LIMIT, "that is over the limit");
    Ok(())
}

/// The module that one `target` of a package compiles to, which cargo calls `name`. Unless it
/// `has_vectors`, wasm-opt refuses one that has any.
fn compiled(
    sh: &Shell,
    [package, target, name]: [&str; 3],
    has_vectors: bool,
) -> anyhow::Result<Vec<u8>> {
    cross::cargo(sh)
        .args(["rustc", "--locked", "--profile=web", "--target", WASM])
        .args(["-p", package, target])
        .args(has_vectors.then_some("--features=simd128"))
        // Or else every call is padded to five bytes.
        .args(["--", "-Clink-arg=--compress-relocations"])
        .run()
        .context("is the target installed? rustup target add wasm32-unknown-unknown")?;
    let built = format!("{TARGET_DIR}/{WASM}/web/{name}.wasm");
    let shrunk = format!("{TARGET_DIR}/{name}.wasm");
    let vectors = has_vectors.then_some("--enable-simd");
    cmd!(
        sh,
        "wasm-opt {SHRINKING...} {WASM_FEATURES...} {vectors...} {built} -o {shrunk}"
    )
    .quiet()
    .run()
    .context("is wasm-opt installed? It comes in the package binaryen")?;
    Ok(sh.read_binary_file(shrunk)?)
}

fn packed(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut options = LzmaOptions::with_preset(9);
    // A browser must allocate the dictionary, and WebAssembly is not aligned to words.
    options.dict_size = (bytes.len() as u32).next_power_of_two();
    options.pb = 0;
    options.lc = 4;
    options.nice_len = LzmaOptions::NICE_LEN_MAX;
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(bytes)?;
    writer.finish()
}

/// Source without its indentation, its lines of comment and its JSDoc. Lines are never joined, so
/// this is safe while no string spans lines or holds `/**`.
fn compacted(source: &str) -> String {
    let mut code = String::new();
    let mut rest = source;
    while let Some((before, comment)) = rest.split_once("/**") {
        code += before;
        rest = comment
            .split_once("*/")
            .map_or("", |(_, after)| after.trim_start_matches(' '));
    }
    code += rest;
    let lines = code.lines().map(str::trim);
    lines
        .filter(|line| !line.is_empty() && !line.starts_with("//"))
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// Each file is finished before its hash goes into another.
fn fill_in_blanks(files: &mut [File]) -> anyhow::Result<()> {
    let assets = files.iter().filter(|file| file.name.starts_with("assets/"));
    let hashes: Value = assets.map(|file| (&file.name, file.integrity())).collect();
    fill_in(
        files,
        "downloads.js",
        "HASHES = {}",
        &format!("HASHES = {hashes}"),
    )?;

    for name in [PROGRAM, UNPACKER] {
        let link = |integrity: &str| format!(r#"href="{name}" integrity="{integrity}""#);
        let integrity = find(files, name)?.integrity();
        fill_in(files, "index.html", &link(""), &link(&integrity))?;
    }
    // Or else a browser learns of each module only from the one that imports it.
    let preloads: String = files
        .iter()
        .filter(|file| file.name.ends_with(".js") && ![LOADER, WORKER].contains(&&*file.name))
        .map(|file| format!(r#"<link rel="modulepreload" href="{}" />"#, file.name))
        .collect();
    fill_in(files, "index.html", "<!-- modules -->", &preloads)?;

    let listed: Value = files
        .iter()
        .filter(|file| file.name != WORKER)
        .map(|file| {
            (
                &file.name,
                json!([file.integrity(), file.need == Need::OnDemand]),
            )
        })
        .collect();
    fill_in(files, WORKER, "FILES = {}", &format!("FILES = {listed}"))
}

fn find<'a>(files: &'a mut [File], name: &str) -> anyhow::Result<&'a mut File> {
    files
        .iter_mut()
        .find(|file| file.name == name)
        .with_context(|| format!("no {name}"))
}

fn fill_in(files: &mut [File], name: &str, blank: &str, filled: &str) -> anyhow::Result<()> {
    let file = find(files, name)?;
    let text = str::from_utf8(&file.bytes)?;
    anyhow::ensure!(text.contains(blank), "{name} lacks {blank}");
    file.bytes = text.replacen(blank, filled, 1).into();
    Ok(())
}

fn files(sh: &Shell) -> anyhow::Result<Vec<File>> {
    let game = ["twenty48-gui", "--bin=twenty48-gui", "twenty48-gui"];
    let plain = compiled(sh, game, false)?;
    let program = compiled(sh, game, true)?;
    let unpacker = compiled(sh, ["twenty48-unpack", "--lib", "twenty48_unpack"], false)?;
    let mut files = vec![
        File::new(PROGRAM, packed(&program)?, Need::ToPlay),
        File::new(PLAIN_PROGRAM, packed(&plain)?, Need::OnDemand),
        File::new(UNPACKER, unpacker, Need::ToPlay),
        File::new(
            LOADER,
            sh.read_binary_file(miniquad_loader(sh)?)?,
            Need::ToPlay,
        ),
        File::new("icon-32.png", crate::icon_png(32)?, Need::ToPlay),
        File::new("icon-192.png", crate::icon_png(192)?, Need::Offline),
        File::new("icon-512.png", crate::icon_png(512)?, Need::Offline),
    ];
    let mut copy = |from: &Path, ends: &[&str], to: &str, need| -> anyhow::Result<()> {
        for path in sh.read_dir(from)? {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if ends.iter().any(|end| name.ends_with(end)) {
                let need = if name == WORKER { Need::Offline } else { need };
                files.push(File::new(
                    format!("{to}{name}"),
                    sh.read_binary_file(&path)?,
                    need,
                ));
            }
        }
        Ok(())
    };
    let gui = Path::new(GUI);
    copy(
        &gui.join("web"),
        &[".html", ".js", ".webmanifest"],
        "",
        Need::ToPlay,
    )?;
    copy(&gui.join("assets"), &[".otf"], "assets/", Need::Offline)?;
    for package in sh.read_dir("crates")? {
        if package.join("weights").is_dir() {
            copy(
                &package.join("weights"),
                &[".weights"],
                "assets/",
                Need::OnDemand,
            )?;
        }
    }
    copy(&gui.join("assets"), &[".txt"], "licences/", Need::OnDemand)?;
    copy(
        Path::new("."),
        &["LICENSE-MIT", "LICENSE-APACHE"],
        "licences/",
        Need::OnDemand,
    )?;
    Ok(files.into_iter().flat_map(in_parts).collect())
}

/// Weights are cut up, so that the page can show how far they have come and need not start over.
fn in_parts(file: File) -> Vec<File> {
    if !file.name.ends_with(".weights") {
        return vec![file];
    }
    let part = |(number, bytes): (u8, &[u8])| {
        File::new(
            format!("{}.part{number:02}", file.name),
            bytes.into(),
            file.need,
        )
    };
    (1..).zip(file.bytes.chunks(PART_BYTES)).map(part).collect()
}

/// It must be the one that goes with the crate, so it is taken from there.
fn miniquad_loader(sh: &Shell) -> anyhow::Result<PathBuf> {
    let metadata: Value = serde_json::from_str(
        &cmd!(
            sh,
            "cargo metadata --format-version 1 --filter-platform {WASM}"
        )
        .read()?,
    )?;
    let miniquad = metadata["packages"]
        .as_array()
        .into_iter()
        .flatten()
        .find(|package| package["name"] == "miniquad");
    let manifest = miniquad
        .and_then(|package| package["manifest_path"].as_str())
        .context("no miniquad")?;
    Ok(Path::new(manifest).with_file_name("js/gl.js"))
}

fn gzipped_size(bytes: &[u8]) -> std::io::Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn compacting_drops_comments_and_indentation_and_keeps_lines_apart() {
        let source = "// A file.\n\n/**\n * A thing.\n */\nif (a) {\n  b(/** @type {C} */ (c), \"x://y\")\n}\n";
        assert_eq!(compacted(source), "if (a) {\nb((c), \"x://y\")\n}\n");
    }
}
