//! When the game in hand is not the player's own, and the way back to the one that is.

use twenty48_core::{Cursor, Origin, VariationKind};

use super::App;
use crate::play::{NewGame, Start};
use twenty48_storage::{Day, GameKey, Summary};

/// What is being played instead of the player's own game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detour {
    /// A game that the coach plays, or has played in.
    Coach,
    /// A level.
    Level,
    /// An attempt that does not count.
    Practice,
    /// Someone else's game.
    Imported,
    /// An earlier line or turn of a game, from which no new line has been begun.
    OldLine,
}

/// Where the player was in their own game when they left it.
#[derive(Clone, Copy)]
pub(super) struct Home {
    key: GameKey,
    place: Cursor,
}

fn detour_of(origin: Origin, kind: VariationKind) -> Option<Detour> {
    match (kind, origin) {
        (VariationKind::Autoplay, _) => Some(Detour::Coach),
        (_, Origin::Level(_)) => Some(Detour::Level),
        (_, Origin::DailyAgain { .. }) => Some(Detour::Practice),
        (_, Origin::Import) => Some(Detour::Imported),
        _ => None,
    }
}

impl App {
    /// What is being played, unless it is the player's own game.
    pub fn detour(&self) -> Option<Detour> {
        let game = self.game();
        let line = game.cursor().line;
        let is_visiting = self
            .visit
            .is_some_and(|it| line != it.left_line && line < it.line_count);
        let is_old = is_visiting || self.session.is_away_from_saved_place();
        detour_of(game.metadata().origin, game.line().kind).or(is_old.then_some(Detour::OldLine))
    }

    /// The player's own game: where they left it, or else the one that they played last.
    pub fn way_home(&mut self) -> Start {
        let home = self.home;
        let metadata = *self.game().metadata();
        let is_coachs = self.detour() == Some(Detour::Coach);
        let is_todays = metadata.origin
            == Origin::Daily {
                day: Day::today(self.host()).0,
            };
        let history = self.wait_for_history();
        match home {
            Some(Home { key, place }) if history.game(key).is_some() => {
                return Start::At(key, place);
            }
            // The game that they left had no move, and so was not kept.
            Some(_) if is_coachs && is_todays => return Start::Daily,
            Some(_) if is_coachs => return self.afresh(),
            _ => {}
        }
        let is_own = |game: &&Summary| detour_of(game.metadata.origin, game.current.kind).is_none();
        let own = history.games().iter().find(is_own);
        own.map_or(Start::New(NewGame::default()), |game| {
            Start::Resume(game.key)
        })
    }

    /// Call it before leaving the game in hand.
    pub(super) fn remember_home(&mut self) {
        if self.detour().is_none() && self.is_kept {
            self.home = Some(Home {
                key: self.key,
                place: self.game().cursor(),
            });
        }
    }

    /// Whether `start` leads back to where the player left their own game.
    pub(super) fn is_way_home(&self, start: &Start) -> bool {
        let is_home = |key, place| {
            self.home
                .is_some_and(|it| (it.key, it.place) == (key, place))
        };
        matches!(*start, Start::At(key, place) if is_home(key, place))
    }

    /// The opening of the game in hand, with other spawns unless the player chose these.
    fn afresh(&self) -> Start {
        let game = self.game();
        let origin = game.metadata().origin;
        Start::Once(NewGame {
            rules: Some(game.rules()),
            seed: (origin == Origin::ChosenSeed).then(|| game.seed()),
            board: (origin == Origin::GivenBoard).then(|| *game.start()),
        })
    }
}
