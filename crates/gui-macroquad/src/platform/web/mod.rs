//! The program in a page. `web/host.js` is the other half.

mod arrival;
mod elements;
mod js;
mod markup;
mod overlay;
mod storage;

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use macroquad::miniquad::conf::Platform;
use twenty48_app::Input as AppInput;
use twenty48_app::link::Link;
use twenty48_app::{
    App, Device, Effect, Host, Language, Library, Palette, Screens, Start, SystemLook, link,
};

use twenty48_core::Rules;

use crate::input::{Input, Phase};
use crate::sound::Cue;
use crate::sound::{SAMPLE_RATE, music};
use crate::window::Window;
use arrival::Arrival;
use overlay::Overlay;

const HOST: Host = Host {
    now: js::now,
    random: js::random,
    utc_offset: js::utc_offset,
    locale: js::locale,
    asset: fetched,
};

/// Whoever has made so many moves has come to play, and may want the coach offline.
const MOVES_BEFORE_PREFETCH: usize = 10;

/// Long work goes on between frames, and is quicker for having few.
const PROGRESS_FRAME: Duration = Duration::from_millis(100);

thread_local! {
    /// Each asset that has been asked for, with its bytes once they have come.
    static ASSETS: RefCell<HashMap<String, Option<&'static [u8]>>> = RefCell::default();
    static WINDOW: RefCell<Option<Rc<RefCell<Window>>>> = const { RefCell::new(None) };
}

/// `web/frames.js` calls this between frames.
#[unsafe(no_mangle)]
extern "C" fn work() -> bool {
    WINDOW.with_borrow(|window| window.as_ref().is_some_and(|it| it.borrow_mut().work()))
}

/// An asset if it has arrived. If not it is fetched, and its arrival causes a frame.
fn fetched(name: &str) -> Option<&'static [u8]> {
    let fetch = || {
        js::fetch_asset(name);
        None
    };
    ASSETS.with_borrow_mut(|assets| *assets.entry(name.into()).or_insert_with(fetch))
}

/// A page is sent its pastes, and never asks on a key.
pub fn pasted() -> Option<AppInput> {
    None
}

/// Starts the game on the page's canvas.
pub fn run() -> ExitCode {
    let start = |start| App::start(Library::new(Arc::new(storage::Storage), HOST), start).ok();
    let link = link::read(&js::query()).ok().flatten();
    let linked = match link {
        Some(Link::Game(game)) => start(Start::Link(game)),
        Some(Link::Board(..)) => start(Start::Standby),
        None => None,
    };
    // A link fails if its game was begun before and no longer opens.
    let tab_game = js::tab_game_name().map_or(Start::Current, Start::Reload);
    let app = linked.or_else(|| start(tab_game));
    let app = app.expect("a new game takes the place of a current one that does not open");
    let device = if js::prefers("(pointer: coarse)") {
        Device::PHONE
    } else {
        Device::PAGE
    };
    let window = Window::new(match link {
        Some(Link::Board(board, fours)) => Screens::analysing(app, device, Some(board), fours),
        _ => Screens::new(app, device),
    });
    let window = Rc::new(RefCell::new(window));
    WINDOW.set(Some(window.clone()));
    macroquad::Window::from_config(super::window(Platform::default()), super::frames(window));
    ExitCode::SUCCESS
}

#[derive(Default)]
pub struct System {
    /// The cues whose samples the page already has.
    loaded: HashSet<Cue>,
    has_speakers: bool,
    music: bool,
    /// What the page has been told: the language, the colours, and whether the player chose those.
    look: Option<(Language, Palette, bool)>,
    system_look: SystemLook,
    /// The rules whose coach has been sent for ahead of need.
    prefetched: Option<Rules>,
    /// Copying one takes a good part of a frame, so the game gets it in the next.
    just_arrived: Vec<(String, &'static [u8])>,
    /// The assets that could not be fetched. They are tried again at the next input.
    missing: Vec<String>,
    /// What is wrong with the link that opened the page, until the player has been told.
    bad_link: Option<String>,
    /// The game that the page will reopen after a reload.
    tab_game_name: String,
    overlay: Overlay,
    depth: Option<usize>,
}

impl System {
    pub fn new() -> Self {
        let bad_link = link::read(&js::query()).err().map(|bad| bad.part);
        Self {
            bad_link,
            ..Self::default()
        }
    }

    pub fn arrivals(&mut self) -> Vec<Input> {
        let mut inputs = Vec::from_iter(self.bad_link.take().map(AppInput::BadLink));
        inputs.extend(js::storage_changed().then_some(AppInput::Returned));
        let look = SystemLook {
            is_dark: js::prefers("(prefers-color-scheme: dark)"),
            reduces_motion: js::prefers("(prefers-reduced-motion: reduce)"),
        };
        inputs.extend(
            (std::mem::replace(&mut self.system_look, look) != look)
                .then_some(AppInput::Look(look)),
        );
        for (name, bytes) in self.just_arrived.drain(..) {
            ASSETS.with_borrow_mut(|assets| assets.insert(name, Some(bytes)));
        }
        while let Some([kind, subject]) = js::next_arrival() {
            match Arrival::take(&kind, subject) {
                Some(Arrival::Input(input)) => inputs.push(input),
                Some(Arrival::Back(count)) => inputs.extend((0..count).map(|_| AppInput::Back)),
                Some(Arrival::Asset(name, bytes)) => self.just_arrived.push((name, bytes)),
                Some(Arrival::NoAsset(name)) => {
                    inputs.push(if name.ends_with(".otf") {
                        AppInput::FontFailed
                    } else {
                        AppInput::DownloadFailed
                    });
                    self.missing.push(name);
                }
                None => {}
            }
        }
        inputs.into_iter().map(Input::App).collect()
    }

    pub fn before_frame(&mut self, inputs: &[Input], _: Option<Duration>) {
        let is_players = |input: &Input| {
            matches!(
                input,
                Input::App(AppInput::Key(_) | AppInput::Press(_))
                    | Input::Pointer {
                        phase: Phase::Up,
                        ..
                    }
            )
        };
        if inputs.iter().any(is_players) {
            for name in self.missing.drain(..) {
                ASSETS.with_borrow_mut(|assets| assets.remove(&name));
            }
        }
    }

    pub fn play(&mut self, cue: Cue) {
        let name = format!("{cue:?}");
        if self.loaded.insert(cue) {
            js::load_sound(&name, &cue.samples(), SAMPLE_RATE);
        }
        js::play_sound(&name);
    }

    /// A page knows no answer at once.
    pub fn perform(&mut self, effect: Effect) -> Option<AppInput> {
        match effect {
            Effect::Say(text) => js::announce(&text),
            Effect::Export(name, bytes) => js::download(&name, &bytes),
            Effect::PickFile => js::pick_file(),
            Effect::Copy(text) => js::copy(&text),
            Effect::CopyLink { text, query } => js::copy_link(&text, &query),
            Effect::Paste => js::paste(),
            _ => {}
        }
        None
    }

    /// Whether to ask for the very next frame. A later one is left to a timer.
    pub fn after_frame(&mut self, window: &Window) -> bool {
        if std::mem::replace(&mut self.music, window.wants_music()) != self.music {
            js::loop_music(&if self.music { music() } else { Vec::new() }, SAMPLE_RATE);
        }
        let app = window.screens().app();
        if app.settings().sound && !std::mem::replace(&mut self.has_speakers, true) {
            js::prepare_sound();
        }
        let language = app.words().language();
        let is_chosen = app.settings().palette.is_some();
        if self.look.replace((language, app.palette(), is_chosen)) != self.look {
            js::describe(language.code(), app.palette().colors().page.0, is_chosen);
        }
        let game = app.game();
        if self.tab_game_name != app.game_name() && app.is_saved() {
            self.tab_game_name = app.game_name().into();
            js::set_tab_game_name(&self.tab_game_name);
        }
        if game.turn() >= MOVES_BEFORE_PREFETCH
            && self.prefetched.replace(game.rules()) != self.prefetched
        {
            app.coach_files().into_iter().for_each(js::prefetch_asset);
        }
        self.overlay.follow(window);
        let depth = window.screens().depth();
        if self.depth.replace(depth) != self.depth {
            js::follow_depth(depth);
        }
        let due_in = if !self.just_arrived.is_empty() {
            Some(Duration::ZERO)
        } else if window.screens().has_work() && !window.is_moving() {
            Some(PROGRESS_FRAME)
        } else {
            window.wake_in()
        };
        let is_soon = due_in.is_some_and(|wait| wait < Duration::from_millis(20));
        js::wake_in(due_in.filter(|_| !is_soon));
        is_soon
    }
}
