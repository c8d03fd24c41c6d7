//! What every screen is.

use std::cell::RefCell;
use std::hash::Hash;
use std::ops::Range;
use std::time::Duration;

use twenty48_core::Board;

use super::builder::{Builder, Handler, Handlers};
use super::context::Context;
use super::{Device, Key};
use crate::play::{App, TransferResult};
use crate::view::{ControlId, Focus, Row, View};

/// A state machine: it gives a view, and takes the actions that the view and its keys offer.
pub(super) trait Screen: 'static {
    /// What can be done on it. Controls that have the same action are the same control.
    type Action: Clone + Hash;

    fn view(&self, build: &Builder<Self::Action>) -> View;

    fn act(&mut self, action: Self::Action, context: &mut Context);

    /// What a key does here. A screen that takes the arrows leaves only Tab to move the focus.
    fn key(&self, _key: Key, _app: &App) -> Option<Self::Action> {
        None
    }

    /// What a pasted board does here, if not open an analysis.
    fn paste(&self, _board: Board) -> Option<Self::Action> {
        None
    }

    /// Some rows of its list.
    fn rows(&self, _range: Range<usize>, _build: &Builder<Self::Action>) -> Vec<Row> {
        Vec::new()
    }

    /// Where the keyboard starts, if not at the first control.
    fn first_focus(&self, _view: &View, _app: &App) -> Option<Focus> {
        None
    }

    /// It has come to the top: just opened, or uncovered.
    fn enter(&mut self, _context: &mut Context) {}

    /// An import, a backup or a deletion has ended.
    fn transferred(&mut self, _outcome: &TransferResult, _context: &mut Context) {}

    /// Lets time pass, and takes in background work.
    fn advance(&mut self, _elapsed: Duration, _context: &mut Context) {}

    /// How soon [`Screen::advance`] may change the view; none if only input can.
    fn wake_in(&self) -> Option<Duration> {
        None
    }
}

/// What a control is given.
pub(super) enum Value {
    Press,
    Number(usize),
    Text(String),
}

/// A screen whose kind of action no longer shows.
pub(super) trait OpenScreen {
    fn view(&self, app: &App, device: Device) -> View;
    fn rows(&self, range: Range<usize>, app: &App, device: Device) -> Vec<Row>;
    fn give(&mut self, control: ControlId, value: Value, context: &mut Context);
    fn takes_key(&self, key: Key, app: &App) -> bool;
    fn press_key(&mut self, key: Key, context: &mut Context);
    /// False if it has no use for the board.
    fn paste(&mut self, board: Board, context: &mut Context) -> bool;
    fn first_focus(&self, view: &View, app: &App) -> Option<Focus>;
    fn enter(&mut self, context: &mut Context);
    fn transferred(&mut self, outcome: &TransferResult, context: &mut Context);
    fn advance(&mut self, elapsed: Duration, context: &mut Context);
    fn wake_in(&self) -> Option<Duration>;
}

struct WithHandlers<S: Screen> {
    screen: S,
    serial: u64,
    handlers: RefCell<Handlers<S::Action>>,
}

pub(super) fn open<S: Screen>(screen: S, serial: u64) -> Box<dyn OpenScreen> {
    Box::new(WithHandlers {
        screen,
        serial,
        handlers: Handlers::new().into(),
    })
}

impl<S: Screen> WithHandlers<S> {
    fn builder<'a>(&'a self, app: &'a App, device: Device) -> Builder<'a, S::Action> {
        Builder {
            app,
            words: app.words(),
            device,
            serial: self.serial,
            handlers: &self.handlers,
        }
    }
}

impl<S: Screen> OpenScreen for WithHandlers<S> {
    fn view(&self, app: &App, device: Device) -> View {
        self.screen.view(&self.builder(app, device))
    }

    fn rows(&self, range: Range<usize>, app: &App, device: Device) -> Vec<Row> {
        self.screen.rows(range, &self.builder(app, device))
    }

    fn give(&mut self, control: ControlId, value: Value, context: &mut Context) {
        let action = match (self.handlers.get_mut().get(control), value) {
            (Some(Handler::Press(action)), Value::Press) => Some(action.clone()),
            (Some(Handler::Choose(actions)), Value::Number(index)) => actions.get(index).cloned(),
            (Some(Handler::Slide(action)), Value::Number(turn)) => Some(action(turn)),
            (Some(Handler::Fill(action)), Value::Text(text)) => Some(action(text)),
            _ => None,
        };
        if let Some(action) = action {
            self.screen.act(action, context);
        }
    }

    fn takes_key(&self, key: Key, app: &App) -> bool {
        self.screen.key(key, app).is_some()
    }

    fn press_key(&mut self, key: Key, context: &mut Context) {
        if let Some(action) = self.screen.key(key, context.app) {
            self.screen.act(action, context);
        }
    }

    fn paste(&mut self, board: Board, context: &mut Context) -> bool {
        self.screen
            .paste(board)
            .map(|action| self.screen.act(action, context))
            .is_some()
    }

    fn first_focus(&self, view: &View, app: &App) -> Option<Focus> {
        self.screen.first_focus(view, app)
    }

    fn enter(&mut self, context: &mut Context) {
        self.screen.enter(context);
    }

    fn transferred(&mut self, outcome: &TransferResult, context: &mut Context) {
        self.screen.transferred(outcome, context);
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        self.screen.advance(elapsed, context);
    }

    fn wake_in(&self) -> Option<Duration> {
        self.screen.wake_in()
    }
}
