//! What the window and the terminal share and a browser lacks: files, arguments and signals.

mod args;
mod effects;
mod files;
mod script;
mod signals;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use etcetera::BaseStrategy;
use jiff::tz::TimeZone;
use twenty48_storage::{FileSystemStore, Host, Library, to_timestamp};

pub use args::{GameArgs, LineArg, OpenError, SaveArgs, parse_arguments};
pub use effects::{export, read_chosen_file, read_typed_path};
pub use files::{find_saved, read_game};
pub use script::Script;
pub use signals::before_signal_exit;

use crate::play::{App, Start};

/// This computer's clock, randomness and locale.
pub const HOST: Host = Host {
    now: || {
        SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .map_or(0, |age| age.as_millis() as u64)
    },
    random: rand::random,
    utc_offset: |moment| {
        to_timestamp(moment).map_or(0, |at| TimeZone::system().to_offset(at).seconds())
    },
    locale: || sys_locale::get_locale().unwrap_or_default(),
    asset: |_| None,
};

/// The games in the player's data directory: `TWENTY48_HOME`, or else the platform's default.
pub fn library() -> Library {
    let root = match std::env::var_os("TWENTY48_HOME") {
        Some(path) if !path.is_empty() => PathBuf::from(path),
        _ => etcetera::base_strategy::choose_native_strategy()
            .map_or_default(|strategy| strategy.data_dir())
            .join("twenty48"),
    };
    let root = std::path::absolute(&root).unwrap_or(root);
    Library::new(Arc::new(FileSystemStore::new(root)), HOST)
}

/// Starts the game that a command line asks for, in the player's data folder. A refusal changes
/// nothing there. Whatever ends the program short of a kill, every move is written first.
pub fn start_app(game: &GameArgs, save: &SaveArgs) -> Result<App, OpenError> {
    let mut library = library();
    let start = game.start(&mut library)?;
    start_native_app(library, start, save)
}

/// Starts with no game taken up, for a player who came to see a file.
pub fn start_standby(library: Library) -> Result<App, OpenError> {
    start_native_app(library, Start::Standby, &SaveArgs::default())
}

/// Starts the game that a command line asks for, without saving it in `library`.
pub fn start_script(
    library: &mut Library,
    game: &GameArgs,
    save: &SaveArgs,
) -> Result<Script, OpenError> {
    let mut game = game.game(library)?;
    game.keep_one_line();
    let save_file = save.create_save_file(&game)?;
    Ok(Script::new(game, save_file))
}

fn start_native_app(library: Library, start: Start, save: &SaveArgs) -> Result<App, OpenError> {
    signals::save_before_signal_exit(library.shutdown_hook());
    let create_save_file = |game: &_| save.create_save_file(game).map_err(OpenError::from);
    let mut app = App::start_following(library, start, create_save_file)?;
    app.create_download = Some(effects::create_download);
    app.should_warn_about_vrs = save.is_vrs();
    Ok(app)
}
