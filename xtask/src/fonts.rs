//! Cuts the embedded fonts down to the characters in use. It needs fonttools, npm, and Debian's
//! fonts-noto-cjk.

use twenty48_app::{Language, Level};
use xshell::{Shell, cmd};

const ASSETS: &str = "crates/gui-macroquad/assets";
const NOTO: &str = "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc";
const LEAN: [&str; 5] = [
    "--layout-features=",
    "--no-hinting",
    "--notdef-outline",
    "--name-IDs=0,1,2,13,14",
    "--drop-tables+=BASE,VORG,vhea,vmtx",
];

/// All of Latin-1 stays, for the names of files and for more languages.
const LATIN: &str = "--unicodes=20-7e,a0-ff,2013,2019,201c,201d,2026";

pub fn run(sh: &Shell) -> anyhow::Result<()> {
    let scratch = sh.create_temp_dir()?;
    let scratch = scratch.path();
    let archive = cmd!(
        sh,
        "npm pack --silent @fontsource/clear-sans@5 --pack-destination {scratch}"
    )
    .read()?;
    cmd!(sh, "tar -xzf {scratch}/{archive} -C {scratch}").run()?;
    for (weight, name) in [("500", "Medium"), ("700", "Bold")] {
        let source = scratch.join(format!(
            "package/files/clear-sans-latin-{weight}-normal.woff"
        ));
        cmd!(
            sh,
            "pyftsubset {source} {LEAN...} {LATIN} --flavor=none --output-file={ASSETS}/ClearSans-{name}.ttf"
        )
        .run()?;
    }
    for (code, face, name) in [("zh-Hans", "2", "SC"), ("zh-Hant", "3", "TC")] {
        let language = Language::for_locale(code);
        let levels = Level::all().iter().map(|level| level.name(language));
        let messages = sh.read_file(format!("crates/app/locales/{code}/game.ftl"))?;
        let levels: String = levels.collect();
        let characters = [&levels, &messages, language.name()]
            .into_iter()
            .flat_map(str::chars);
        let text: String = characters
            .filter(|&character| character > '\u{ff}')
            .collect();
        let output = format!("--output-file={ASSETS}/NotoSans{name}-Bold.otf");
        cmd!(
            sh,
            "pyftsubset {NOTO} --font-number={face} {LEAN...} --text={text} {output}"
        )
        .quiet()
        .run()?;
    }
    Ok(())
}
