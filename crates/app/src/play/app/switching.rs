//! Putting one game away and taking up another, or a later state of the same.

use twenty48_core::{Origin, Rules};

use super::App;
use crate::play::opening::Opening;
use crate::play::{Level, NewGame, Notice, Start, StartError};
use twenty48_storage::{DailyResult, Day, GameKey};

impl App {
    /// Plays another game. The old one stays in the history, unless it never had a move.
    pub fn switch(&mut self, start: Start) -> Result<(), StartError> {
        self.dismiss_coach();
        self.note_game();
        let chosen_rules = start.rules_to_keep();
        let is_way_home = self.is_way_home(&start);
        let opening = Opening::of(start, self.settings.rules, &mut self.library)?;
        self.remember_home();
        self.visit = opening.visit().filter(|_| !is_way_home);
        self.take_up(opening);
        self.keep_rules(chosen_rules);
        Ok(())
    }

    /// Starts a new game by the rules chosen last.
    pub fn new_game(&mut self) {
        let was_played = self.game().move_count() > 0;
        let is_abandoned = !self.game().is_over();
        self.switch(Start::New(NewGame::default()))
            .expect("a new game needs no file");
        self.abandoned_game = was_played.then_some(is_abandoned);
    }

    /// Takes in what other programs have saved: to the game and the settings at once, and to the
    /// history in the background. Call it after the first frame, and when the player comes back.
    pub fn catch_up(&mut self) {
        self.reload_settings();
        self.catch_up_game();
        self.library.start_scan();
        self.note_game();
    }

    pub(super) fn catch_up_game(&mut self) {
        if !self.library.has_external_changes(self.key) {
            return;
        }
        let Ok(open) = self.library.load_game(self.key) else {
            return;
        };
        let ours = self.game();
        let has_gained = open.game.move_count() > ours.move_count();
        // If they only went on from where we are, we follow. Otherwise a board that the player has
        // chosen must not be taken from under them.
        let is_ahead = open.game.turns().starts_with(ours.turns());
        let follows =
            !self.session.has_chosen_place() || (is_ahead && ours.turn() == ours.last_turn());
        let place = open
            .game
            .record()
            .find_cursor(ours.record())
            .filter(|_| !follows);
        let has_moved = place.is_none() && open.game.position() != ours.position();
        self.take_up(Opening {
            place,
            notice: open.is_deleted.then_some(Notice::DeletedElsewhere),
            ..open.into()
        });
        if !follows {
            self.session.keep_place();
        }
        if has_moved {
            self.dismiss_coach();
        }
        if has_moved || has_gained {
            self.notices.push_back(Notice::CaughtUp { has_moved });
        }
    }

    pub(super) fn take_up(&mut self, opening: Opening) {
        let (session, file, notice) = opening.into_session(self.library.host());
        self.key = GameKey::of(session.game());
        self.game_name = file.name().into();
        self.is_kept = file.is_persistent();
        self.best_here = super::best_in(session.game());
        if let Some(save_file) = &mut self.save_file {
            save_file.switch_game(session.game().record().clone());
        }
        self.session = session;
        self.library.set_active_game(file);
        self.notices.extend(notice);
    }

    /// The current game's level, if it is one and that level still exists.
    pub fn level(&self) -> Option<&'static Level> {
        Level::of(self.game().challenge()?)
    }

    /// What "try again" means now: the same level, or a new game by this one's rules.
    pub fn again(&self) -> Start {
        let game = self.game();
        let board = (game.metadata().origin == Origin::GivenBoard).then(|| *game.start());
        let same_rules = Start::Once(NewGame {
            rules: Some(game.rules()),
            seed: None,
            board,
        });
        self.level()
            .map_or(same_rules, |level| Start::Level(level.number))
    }

    /// The level after the current one, if there is one.
    pub fn next_level(&self) -> Option<Start> {
        Some(Start::Level(self.level()?.next()?.number))
    }

    /// If the current game is a day's attempt that counts: its result, and the streak.
    pub fn daily_result(&self) -> Option<(DailyResult, usize)> {
        let Origin::Daily { day } = self.game().metadata().origin else {
            return None;
        };
        let history = self.history()?;
        let result = history.daily_result(Day(day))?;
        (result.key == self.key).then(|| (result, history.streak(Day::today(self.host()))))
    }

    pub(super) fn keep_rules(&mut self, chosen: Option<Rules>) {
        if let Some(rules) = chosen {
            self.change_settings(move |settings| settings.rules = rules);
        }
    }
}
