//! A game played by a program, apart from any player's history.

use twenty48_coach::Advice;
use twenty48_core::{
    Board, Change, Event, FourProbability, Game, Mark, Move, Origin, Refusal, VariationKind,
};

use twenty48_storage::{SaveError, SaveFile};

use super::HOST;
use crate::play::{Command, NewGame, Session};

/// A script's game. It keeps only the line that it ends on.
pub struct Script {
    session: Session,
    save_file: Option<SaveFile>,
}

impl Script {
    /// Starts on `game`, whose changes are saved to `save_file`.
    pub fn new(game: Game, save_file: Option<SaveFile>) -> Self {
        Self {
            session: Session::of_script(game, HOST),
            save_file,
        }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// What the last command did: no events for undo, redo or a refusal.
    pub fn events(&self) -> &[Event] {
        self.session.events()
    }

    /// Carries out a command.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let change = self.session.apply(command)?;
        self.save(Some(change));
        Ok(())
    }

    /// Starts the game of the next seed.
    pub fn next_game(&mut self) {
        self.take_up(self.later_game(1));
    }

    /// The game whose seed is `ahead` of this one's, by the same rules and from any board that was given.
    pub fn later_game(&self, ahead: u64) -> Game {
        let game = self.game();
        let choice = NewGame {
            rules: Some(game.rules()),
            seed: Some(game.seed().wrapping_add(ahead)),
            board: (game.metadata().origin == Origin::GivenBoard).then(|| *game.start()),
        };
        choice.begin(game.rules(), &HOST)
    }

    /// The hint that `think` gives for the board, which marks the game. A level gets none.
    pub fn hint(
        &mut self,
        think: impl FnOnce(&Board, FourProbability) -> Option<Advice>,
    ) -> Option<Advice> {
        let game = Some(self.game()).filter(|game| game.challenge().is_none())?;
        let advice = think(game.board(), game.rules().fours)?;
        let change = self.session.mark(advice.hint.best.map(|_| Mark::Hints));
        self.save(change);
        Some(advice)
    }

    /// Plays a move that the coach chose. The game is the coach's from then on.
    pub fn play_for_coach(&mut self, mv: Move) -> Result<(), Refusal> {
        if self.game().line().kind != VariationKind::Autoplay && self.game().outcome().is_none() {
            let mut game = self.game().clone();
            game.truncate_and_set_kind(VariationKind::Autoplay);
            game.metadata_mut().marks.set(Mark::Autoplay);
            self.take_up(game);
        }
        if self.game().outcome().is_some() {
            return Err(Refusal::LevelEnded);
        }
        let change = self.session.play_for_coach(mv)?;
        self.save(Some(change));
        Ok(())
    }

    /// Waits until every move has been written, or has failed to be.
    pub fn close(&mut self) -> Result<(), SaveError> {
        self.save_file.as_mut().map_or(Ok(()), SaveFile::flush)
    }

    fn take_up(&mut self, game: Game) {
        if let Some(file) = &mut self.save_file {
            file.switch_game(game.record().clone());
        }
        self.session = Session::of_script(game, HOST);
    }

    fn save(&mut self, change: Option<Change>) {
        if let (Some(file), Some(change)) = (&mut self.save_file, change) {
            file.apply(change);
        }
    }
}
