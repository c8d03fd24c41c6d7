//! Views on the whole terminal.

mod bands;
mod blocks;
mod board;
mod charts;
mod column;
mod controls;
mod diagrams;
mod keys;
mod page;
mod paint;
mod pen;
mod rows;
mod terminal;
mod text;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use twenty48_app::{App, Effect, Input, Screens, grouped, msg};

pub use keys::key_of;
use page::Page;
use paint::Depth;
pub use terminal::Terminal;
pub use text::stars;

use crate::ascii;
use crate::effects::answer;

/// However fast a game runs by itself, a terminal is drawn no more often than this.
const FRAME: Duration = Duration::from_millis(16);

/// Work that asks to be polled at once may be on another thread, which needs the core.
const SHORTEST_WAIT: Duration = Duration::from_millis(2);

/// Shows `screens` until the player quits, and then closes their game.
pub fn run(mut screens: Screens) -> anyhow::Result<()> {
    if ascii::is_needed() {
        screens.fall_back_to_english();
    }
    let outcome = show(&mut screens);
    // A game that could not be saved is the greater fault.
    screens.app_mut().close()?;
    outcome?;
    if let Some(goodbye) = goodbye(screens.app()) {
        writeln!(io::stdout(), "{}", ascii::if_needed(&goodbye))?;
    }
    Ok(())
}

/// What a terminal of this size would show of `screens` without colour, a string for each row.
pub fn render_to_lines(screens: &Screens, columns: u16, rows: u16) -> Vec<String> {
    let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
    Page::new(Depth::None).draw(screens, &mut buffer);
    text::lines_in(&buffer)
        .iter()
        .map(|line| line.to_string().trim_end().into())
        .collect()
}

fn show(screens: &mut Screens) -> io::Result<()> {
    let mut terminal = Terminal::enter()?;
    let mut page = Page::new(Depth::of_stdout());
    let mut drawn_version = None;
    let mut drawn_at = Instant::now();
    let mut updated_at = Instant::now();
    let mut is_urgent = true;
    loop {
        if is_urgent || (drawn_version != Some(screens.version()) && drawn_at.elapsed() >= FRAME) {
            drawn_version = Some(screens.version());
            drawn_at = Instant::now();
            let fits = terminal.draw(|buffer| page.draw(screens, buffer))?;
            screens.drawn(fits);
        }
        let is_stale = drawn_version != Some(screens.version());
        let next_frame = is_stale.then(|| FRAME.saturating_sub(drawn_at.elapsed()));
        let wait = screens.wake_in().into_iter().chain(next_frame).min();
        let heard = terminal.listen(wait.map(|wait| wait.max(SHORTEST_WAIT)))?;
        is_urgent = !heard.inputs.is_empty() || heard.is_interrupted || terminal.is_blank();
        let elapsed = std::mem::replace(&mut updated_at, Instant::now()).elapsed();
        // A second Ctrl+C overrides the question about unsaved games.
        if heard.is_interrupted && screens.is_confirming_quit() {
            return Ok(());
        }
        let quit = heard.is_interrupted.then_some(Input::Quit);
        let inputs = heard.inputs.into_iter().chain(quit).collect();
        if !update(screens, elapsed, inputs, &mut page) {
            return Ok(());
        }
    }
}

/// False to quit.
fn update(screens: &mut Screens, elapsed: Duration, inputs: Vec<Input>, page: &mut Page) -> bool {
    let mut answers = Vec::new();
    for effect in screens.update(elapsed, inputs) {
        match effect {
            Effect::Quit => return false,
            Effect::Scroll(lines) => page.scroll_by(lines),
            other => answers.extend(answer(other)),
        }
    }
    answers.is_empty() || update(screens, Duration::ZERO, answers, page)
}

/// A day's result is left where it can be copied.
fn goodbye(app: &App) -> Option<String> {
    if let Some((result, _)) = app.daily_result().filter(|_| app.game().is_over()) {
        return Some(app.words().daily_result(&result));
    }
    app.is_saved().then(|| {
        app.words().say(msg::TerminalGoodbye {
            score: grouped(app.game().score()),
        })
    })
}
