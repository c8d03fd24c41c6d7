//! Practice, which touches no game.

use twenty48_core::Move;

use super::App;
use crate::play::{Drill, Survey};
use twenty48_storage::Exercise;

impl App {
    /// A round of `exercises`, or else of what the player most needs.
    pub(crate) fn drill(&mut self, exercises: Option<&[Exercise]>) -> Drill {
        let strength = self.strength();
        match exercises {
            Some(exercises) => Drill::of(exercises, &self.library),
            None => {
                self.note_game();
                Drill::of_all_games(&mut self.library, strength)
            }
        }
    }

    /// Gives `mv` as the answer to the position in hand, and stores how that went.
    pub(crate) fn answer(&mut self, drill: &mut Drill, mv: Move) {
        drill.play(mv, &mut self.library);
    }

    /// On a page whose player has had their games looked through before, the coach is in the offline
    /// copy. Taking it from there now spares Practice the wait.
    pub(crate) fn prepare_practice(&self) {
        if cfg!(target_family = "wasm") && Survey::has_been_made(&self.library) {
            self.send_for_coach(self.settings.rules);
        }
    }

    /// How many missed positions have come back today.
    pub(crate) fn positions_due(&self) -> usize {
        self.library
            .deck()
            .due_exercises(self.host().local_day())
            .count()
    }
}
