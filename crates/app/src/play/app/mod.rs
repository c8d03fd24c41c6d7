//! A player's current game, history and settings.

mod coaching;
mod detour;
mod level_help;
mod practising;
mod preferences;
mod saved_games;
mod switching;
mod transfers;

use std::collections::VecDeque;
use std::time::Duration;

use twenty48_core::{Change, Event, Game, Mark, Move, Refusal, VariationKind};
use twenty48_storage::{
    DamageReport, Destination, GameKey, Host, Library, SaveError, SaveFile, UndoArchive,
    counts_in_statistics, elapsed_millis,
};

use crate::play::opening::{Opening, Visit};
use crate::play::transfer::{Transfer, TransferResult};
use crate::play::{Command, Notice, Session, Start, StartError, daily};
use crate::settings::{Settings, SettingsStore, SystemLook};
use crate::text::Words;
use coaching::Coaching;
pub use detour::Detour;
use detour::Home;
pub use level_help::LevelHint;
use saved_games::best_in;

/// Returns a destination in the downloads directory for a file name.
type CreateDownload = fn(&str) -> Result<Destination, SaveError>;

/// A player's current game, with their saved games and their settings. Call [`App::poll`] after each batch of input,
/// and again whenever [`App::wake_in`] asks.
pub struct App {
    library: Library,
    session: Session,
    key: GameKey,
    game_name: String,
    /// Whether the game has a file or is about to. Till then the history leaves it out.
    is_kept: bool,
    /// The most that the game adds to the player's best score.
    best_here: u64,
    save_file: Option<SaveFile>,
    /// Whether that is a `.vrs` file, and the player has yet to be told that it omits variations.
    pub(crate) should_warn_about_vrs: bool,
    home: Option<Home>,
    visit: Option<Visit>,
    /// Of the games deleted in this run, in order.
    undo_archives: Vec<UndoArchive>,
    transfers: VecDeque<Transfer>,
    transfer_results: VecDeque<TransferResult>,
    /// If set, backups are streamed to its file instead of being exported from memory.
    pub(crate) create_download: Option<CreateDownload>,
    coaching: Coaching,
    /// The solution that the last hint in a level came from.
    level_plan: Vec<Move>,
    settings: Settings,
    settings_store: SettingsStore,
    system_look: SystemLook,
    words: Words,
    notices: VecDeque<Notice>,
    save_error: Option<SaveError>,
    /// While New Game waits to hear that the last game is saved: whether that was unfinished.
    abandoned_game: Option<bool>,
}

impl App {
    /// Starts a game. It waits for that one game, never for the history.
    pub fn start(library: Library, start: Start) -> Result<Self, StartError> {
        Self::start_following(library, start, |_| Ok(None))
    }

    /// As [`App::start`], but changes nothing unless `follow` accepts the game.
    pub(crate) fn start_following<E: From<StartError>>(
        mut library: Library,
        start: Start,
        follow: impl FnOnce(&Game) -> Result<Option<SaveFile>, E>,
    ) -> Result<Self, E> {
        let (settings, settings_error) = Settings::load(library.store());
        let chosen_rules = start.rules_to_keep();
        let opening = Opening::of(start, settings.rules, &mut library)?;
        let opening_visit = opening.visit();
        let (session, file, notice) = opening.into_session(library.host());
        let save_file = follow(session.game())?;
        Settings::create_file_if_missing(library.store());
        let mut app = Self {
            key: GameKey::of(session.game()),
            game_name: file.name().into(),
            is_kept: file.is_persistent(),
            best_here: best_in(session.game()),
            session,
            save_file,
            should_warn_about_vrs: false,
            home: None,
            visit: opening_visit,
            undo_archives: Vec::new(),
            transfers: VecDeque::new(),
            transfer_results: VecDeque::new(),
            create_download: None,
            coaching: Coaching::default(),
            level_plan: Vec::new(),
            words: Words::new(settings.language_on(library.host())),
            settings,
            settings_store: SettingsStore::default(),
            system_look: SystemLook::default(),
            notices: settings_error
                .map(Notice::Settings)
                .into_iter()
                .chain(notice)
                .collect(),
            save_error: None,
            abandoned_game: None,
            library,
        };
        app.library.set_active_game(file);
        app.keep_rules(chosen_rules);
        Ok(app)
    }

    /// The clock and the rest of what the system tells us.
    pub fn host(&self) -> &Host {
        self.library.host()
    }

    /// The current game.
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// Which game that is.
    pub fn key(&self) -> GameKey {
        self.key
    }

    /// Returns the name of the file that it was opened from, by which [`Start::Reload`] finds it.
    pub fn game_name(&self) -> &str {
        &self.game_name
    }

    /// What the last command did: no events for undo, redo or a refusal.
    pub fn events(&self) -> &[Event] {
        self.session.events()
    }

    /// The game's clock, which runs while the player thinks, from their first move on.
    pub fn clock(&self) -> u64 {
        elapsed_millis(self.game().turns()).unwrap_or(0) + self.session.thought().unwrap_or(0)
    }

    /// How soon the clock shows another second; none unless it is shown and running.
    pub(crate) fn clock_ticks_in(&self) -> Option<Duration> {
        self.session.thought().filter(|_| self.settings.clock)?;
        Some(Duration::from_millis(1000 - self.clock() % 1000))
    }

    /// Carries out a command and saves it.
    pub fn apply(&mut self, command: Command) -> Result<&[Event], Refusal> {
        self.dismiss_coach();
        if daily::ends_attempt(self.game(), command) {
            // The result names all help up to this move, and is then never changed.
            let help = self
                .library
                .wait_for_history()
                .help_from_other_games(self.key);
            self.mark(help.help());
        }
        let change = self.session.apply(command)?;
        self.save(change);
        let game = self.game();
        if game.line().kind == VariationKind::Played && counts_in_statistics(game.metadata().origin)
        {
            self.best_here = self.best_here.max(game.score());
        }
        // What is shown at the end of a daily game comes from the history.
        if self.game().is_over() {
            self.note_game();
        } else if daily::may_end_next(self.game()) && !self.is_scanning() {
            self.library.start_scan();
        }
        Ok(self.session.events())
    }

    /// Whether the player has won and has yet to say whether to go on.
    pub fn awaits_keep_going(&self) -> bool {
        let game = self.game();
        game.has_just_won()
            && !game.metadata().marks.has(Mark::KeptGoing)
            && game.challenge().is_none()
    }

    /// Goes on after the win.
    pub fn keep_going(&mut self) {
        self.mark([Mark::KeptGoing]);
    }

    /// Works on a hint, and takes in what background work has finished.
    pub fn poll(&mut self) {
        self.poll_hint();
        self.poll_transfer();
        let error = self.library.poll_save_error();
        let settings_errors = self.settings_store.take_errors().into_iter();
        self.notices.extend(settings_errors.map(Notice::Settings));
        let deck_errors = self.library.take_deck_errors().into_iter();
        self.notices
            .extend(deck_errors.map(Notice::PracticeUnsaved));
        let error = self
            .save_file
            .as_mut()
            .and_then(SaveFile::poll_error)
            .or(error);
        match (&self.save_error, &error) {
            (None, Some(error)) => self.notices.push_back(Notice::SaveFailed(error.clone())),
            (Some(_), None) => self.notices.push_back(Notice::SaveResumed),
            _ => {}
        }
        // "Nothing was lost" says as much as the news of the last game, which would replace it.
        if self.save_error.is_some() && error.is_none() {
            self.abandoned_game = None;
        }
        self.save_error = error;
        if let Some(is_abandoned) = self
            .abandoned_game
            .take_if(|_| !self.library.has_pending_writes())
        {
            let unsaved = self.save_error.as_ref().map(|_| Notice::OldGameUnsaved);
            self.notices
                .extend(unsaved.or(is_abandoned.then_some(Notice::OldGameKept)));
        }
        if self.game().lines().len() > 1 && std::mem::take(&mut self.should_warn_about_vrs) {
            let omitted_count = self.game().move_count() - self.game().turn();
            self.notices.push_back(Notice::VrsOmitsMoves(omitted_count));
        }
        let has_scanned = self.library.poll_scan();
        let listed = self
            .history()
            .and_then(|history| history.game(self.key).filter(|_| has_scanned));
        if listed.is_some_and(|listed| listed.total_move_count > self.game().move_count()) {
            self.catch_up_game();
        }
    }

    /// How soon [`App::poll`] or [`App::advance`] may have news; none if only the player can cause any.
    pub fn wake_in(&self) -> Option<Duration> {
        // A page is woken when its storage works again, so that it can sleep.
        let is_retrying = self.save_error.is_some() && cfg!(not(target_family = "wasm"));
        let has_pending_writes = self.library.has_pending_writes()
            || self
                .save_file
                .as_ref()
                .is_some_and(SaveFile::has_pending_writes);
        let waits = [
            (self.is_scanning() || self.transfer_progress().is_some(), 2),
            (has_pending_writes, 10),
            (is_retrying, 500),
        ];
        let waits = waits
            .into_iter()
            .filter(|&(applies, _)| applies)
            .map(|(_, millis)| Duration::from_millis(millis));
        waits.chain(self.coaching.due_in()).min()
    }

    /// The next thing to tell the player.
    pub fn next_notice(&mut self) -> Option<Notice> {
        self.notices.pop_front()
    }

    /// See [`Library::take_damage_report`].
    pub fn take_damage_report(&mut self) -> Option<DamageReport> {
        self.library.take_damage_report()
    }

    /// Why moves are not being saved, for as long as they are not.
    pub fn save_error(&self) -> Option<&SaveError> {
        self.save_error.as_ref()
    }

    /// Whether the next start would find the game as it stands, once it has been written.
    pub fn is_saved(&self) -> bool {
        self.is_kept && !self.session.is_away_from_saved_place()
    }

    /// Waits until every move has been written, or has failed to be.
    pub fn flush(&mut self) {
        self.library.flush();
        if let Some(file) = &mut self.save_file {
            _ = file.flush();
        }
    }

    /// Tries to save everything now. If moves would be lost by exiting, returns the number of games
    /// affected and the error.
    pub(crate) fn find_unsaved_games(&mut self) -> Option<(usize, SaveError)> {
        let save_file_error = self.save_file.as_mut().and_then(|file| file.flush().err());
        let unsaved_games = self.library.find_unsaved_games();
        unsaved_games.or(save_file_error.map(|error| (1, error)))
    }

    /// Waits until every game is safe from a power cut, or says what is not. Call it before exiting.
    pub fn close(&mut self) -> Result<(), SaveError> {
        self.transfers.drain(..).for_each(Transfer::wait);
        let closed = self.library.close();
        self.save_file
            .as_mut()
            .map_or(Ok(()), SaveFile::flush)
            .and(closed)
    }

    fn mark(&mut self, marks: impl IntoIterator<Item = Mark>) {
        if let Some(change) = self.session.mark(marks) {
            self.save(change);
        }
    }

    fn save(&mut self, change: Change) {
        self.is_kept = true;
        self.library.save_change(change);
        if let Some(file) = &mut self.save_file {
            file.apply(change);
        }
    }
}
