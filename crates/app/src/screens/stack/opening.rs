//! The screens that a program can open on.

use twenty48_core::{Board, FourProbability, Game, Tile};

use super::delay::Delay;
use super::{Layer, Screens};
use crate::play::{App, Pace};
use crate::screens::context::Requests;
use crate::screens::guard::Guard;
use crate::screens::messages::Messages;
use crate::screens::play::Play;
use crate::screens::replay::Replay;
use crate::screens::{Device, analysis, practice, review, screen};
use crate::view::View;

impl Screens {
    /// The screens of `app`, showing its game.
    pub fn new(app: App, device: Device) -> Self {
        let mut screens = Self::closed(app, device);
        screens.with_context(|_, context| context.show_new_game());
        screens
    }

    /// The same, opened on a replay of `game`, paused if a turn is given. `app` should be standing
    /// by: the player's own game is left alone until they go to it.
    pub fn watching(app: App, device: Device, game: Game, at: Option<usize>, pace: Pace) -> Self {
        let mut screens = Self::standing_by(app, device);
        screens.with_context(|_, context| {
            let replay = Replay::for_file(game, context).with_pace(pace);
            context.open(replay.paused_at(at));
        });
        screens
    }

    /// The same, opened on a review of `game` if there can be one, at the level `usual` if given.
    pub fn reviewing(mut app: App, device: Device, game: Game, usual: Option<Tile>) -> Self {
        app.wait_for_history();
        let mut screens =
            Self::watching(app, device, game.clone(), Some(game.turn()), Pace::NORMAL);
        screens.with_context(|_, context| {
            review::open_with(game, review::Request { usual, turn: None }, context)
        });
        screens
    }

    /// The same, opened on the analysis board: at `board` if given, or else at a position of ours.
    pub fn analysing(
        app: App,
        device: Device,
        board: Option<Board>,
        fours: FourProbability,
    ) -> Self {
        let mut screens = Self::standing_by(app, device);
        screens.with_context(|_, context| analysis::open(board, fours, context));
        screens
    }

    /// The same, opened on practice.
    pub fn practising(app: App, device: Device) -> Self {
        let mut screens = Self::standing_by(app, device);
        screens.with_context(|_, context| practice::open(None, context));
        screens
    }

    fn standing_by(app: App, device: Device) -> Self {
        Self {
            is_standing_by: true,
            ..Self::closed(app, device)
        }
    }

    fn closed(app: App, device: Device) -> Self {
        Self {
            app,
            device,
            layers: vec![Layer {
                screen: screen::open(Play::default(), 0),
                serial: 0,
                focus: None,
            }],
            requests: Requests::default(),
            messages: Messages::default(),
            guard: Guard::default(),
            view: View::default(),
            version: 0,
            delay: Delay::default(),
            is_standing_by: false,
            has_been_drawn: false,
        }
    }
}
