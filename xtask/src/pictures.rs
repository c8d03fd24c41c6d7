//! The README's pictures, taken from the real window under Xvfb.

use std::path::Path;
use std::time::{Duration, Instant};

use twenty48_tests::{Desktop, Picture, Player};
use xshell::Shell;

const FOLDER: &str = "docs/pictures";
const FRAME: Duration = Duration::from_millis(25);

pub fn take(sh: &Shell) -> anyhow::Result<()> {
    crate::build_release(sh)?;
    let player = Player::default();
    let desktop = Desktop::default();
    let folder = sh.create_dir(FOLDER)?;
    player.json("auto --seed 7 --strength fast --save coach.2048", "");
    let moves: Vec<_> = player
        .game("coach.2048")
        .turns()
        .iter()
        .map(|turn| turn.mv().name())
        .collect();
    // The coach's opening, replayed by keys so that it counts as a player's game.
    let keys = |range: std::ops::Range<usize>| {
        moves[range]
            .iter()
            .map(|name| name[..1].to_uppercase() + &name[1..] + " ")
            .collect::<String>()
    };

    let window = desktop.open(&mut player.gui("--seed 7"));
    window.resize(400, 720);
    desktop.press(&keys(0..940));
    let mut frames = vec![(window.settled(), 20 * FRAME)];
    for turn in 940..952 {
        desktop.press(&keys(turn..turn + 1));
        for _ in 0..14 {
            let began = Instant::now();
            let picture = window.picture();
            std::thread::sleep(FRAME.saturating_sub(began.elapsed()));
            frames.push((picture, began.elapsed()));
        }
    }
    frames.push((window.settled(), 40 * FRAME));
    write(&folder.join("play.png"), &frames)?;

    desktop.press(&"Left Up Right Down ".repeat(100));
    desktop.press("r");
    std::thread::sleep(Duration::from_secs(1));
    write(&folder.join("review.png"), &[(window.settled(), FRAME)])?;
    drop(window);

    sh.write_file(
        player.path("home/settings.ini"),
        "palette = dark\nlanguage = zh-Hans",
    )?;
    let window = desktop.open(&mut player.gui("--level 3"));
    window.resize(400, 720);
    write(&folder.join("level.png"), &[(window.settled(), FRAME)])
}

/// A PNG, animated if there is more than one frame. Each frame holds only the pixels that change.
fn write(path: &Path, frames: &[(Picture, Duration)]) -> anyhow::Result<()> {
    let (first, _) = &frames[0];
    let mut encoder = png::Encoder::new(
        std::fs::File::create(path)?,
        first.width as u32,
        (first.pixels.len() / first.width) as u32,
    );
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    if frames.len() > 1 {
        encoder.set_animated(frames.len() as u32, 0)?;
        encoder.set_blend_op(png::BlendOp::Over)?;
    }
    let mut writer = encoder.write_header()?;
    let mut before = vec![u32::MAX; first.pixels.len()];
    for (picture, shown_for) in frames {
        if frames.len() > 1 {
            writer.set_frame_delay(shown_for.as_millis() as u16, 1000)?;
        }
        let changes = picture
            .pixels
            .iter()
            .zip(&before)
            .map(|(now, then)| if now == then { 0 } else { now << 8 | 0xff });
        writer.write_image_data(&changes.flat_map(u32::to_be_bytes).collect::<Vec<_>>())?;
        before.clone_from(&picture.pixels);
    }
    Ok(writer.finish()?)
}
