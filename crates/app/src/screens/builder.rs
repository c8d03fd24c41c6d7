//! Making a view's controls, and remembering what each one does.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use twenty48_core::{FourProbability, Size};

use super::Device;
use crate::play::App;
use crate::text::{Message, Words, msg};
use crate::view::{
    Block, Button, Choice, ControlId, Emphasis, Field, KeyHint, Row, Slider, Stars, Switch, Tone,
};

/// What a control does with its input.
#[derive(Clone)]
pub(super) enum Handler<A> {
    Press(A),
    /// Each option's action.
    Choose(Vec<A>),
    Slide(fn(usize) -> A),
    Fill(fn(String) -> A),
}

/// The handler of each control that a screen has shown.
pub(super) struct Handlers<A> {
    /// Apart from the handlers, so that one map is compiled for all screens.
    places: HashMap<ControlId, usize>,
    all: Vec<Handler<A>>,
}

impl<A> Handlers<A> {
    pub fn new() -> Self {
        Self {
            places: HashMap::new(),
            all: Vec::new(),
        }
    }

    pub fn get(&self, id: ControlId) -> Option<&Handler<A>> {
        self.all.get(*self.places.get(&id)?)
    }

    fn insert(&mut self, id: ControlId, handler: Handler<A>) {
        let place = *self.places.entry(id).or_insert(self.all.len());
        match self.all.get_mut(place) {
            Some(known) => *known = handler,
            None => self.all.push(handler),
        }
    }
}

/// What a screen makes its view with. `A` is its own kind of action.
pub(super) struct Builder<'a, A> {
    pub app: &'a App,
    pub words: &'a Words,
    pub device: Device,
    /// Makes this screen's ids differ from those of every other that has been open.
    pub(super) serial: u64,
    pub(super) handlers: &'a RefCell<Handlers<A>>,
}

impl<A: Hash> Builder<'_, A> {
    pub fn say(&self, message: impl Message) -> String {
        self.words.say(message)
    }

    pub fn button(&self, label: impl Message, action: A) -> Button {
        self.button_named(self.say(label), action)
    }

    pub fn button_named(&self, label: String, action: A) -> Button {
        let id = self.register(self.id(&action), Handler::Press(action));
        Button {
            id,
            label,
            icon: None,
            emphasis: Emphasis::Normal,
            key: None,
            is_enabled: true,
        }
    }

    pub fn row(&self, label: String, action: A) -> Row {
        let id = self.register(self.id(&action), Handler::Press(action));
        Row {
            id,
            label,
            tone: Tone::Plain,
            aside: None,
            details: Vec::new(),
            picture: None,
            stars: None,
        }
    }

    /// `options` must include `chosen`.
    pub fn choice<T: PartialEq>(
        &self,
        label: impl Message,
        options: impl IntoIterator<Item = T>,
        chosen: T,
        name: impl Fn(&T) -> String,
        action: impl Fn(T) -> A,
    ) -> Block {
        let options = Vec::from_iter(options);
        let chosen = options
            .iter()
            .position(|option| *option == chosen)
            .expect("it is an option");
        let names = options.iter().map(name).collect();
        let actions: Vec<_> = options.into_iter().map(action).collect();
        // By the kind of action alone, since the options may change.
        let id = self.id(&std::mem::discriminant(&actions[0]));
        self.register(id, Handler::Choose(actions));
        Block::Choice(Choice {
            id,
            label: self.say(label),
            options: names,
            chosen,
        })
    }

    /// A choice of a board's rows, and one of its columns.
    pub fn size_choices(
        &self,
        size: Size,
        rows: fn(Size) -> A,
        columns: fn(Size) -> A,
    ) -> [Block; 2] {
        let sized =
            |rows, columns| Size::new(rows, columns).expect("each side is one of the options");
        [
            self.choice(
                msg::ROWS,
                Size::SIDES,
                size.rows(),
                usize::to_string,
                |it| rows(sized(it, size.columns())),
            ),
            self.choice(
                msg::COLUMNS,
                Size::SIDES,
                size.columns(),
                usize::to_string,
                |it| columns(sized(size.rows(), it)),
            ),
        ]
    }

    /// A choice of the common odds of a 4, and of `unusual` ones that were given elsewhere.
    pub fn odds_choice(
        &self,
        chosen: FourProbability,
        unusual: FourProbability,
        action: fn(FourProbability) -> A,
    ) -> Block {
        let all = BTreeSet::from_iter(FourProbability::COMMON.into_iter().chain([unusual]));
        self.choice(
            msg::ODDS_OF_A_4,
            all,
            chosen,
            FourProbability::to_string,
            action,
        )
    }

    pub fn switch(&self, label: impl Message, is_on: bool, action: A) -> Block {
        let id = self.register(self.id(&action), Handler::Press(action));
        let state = self.say(if is_on { msg::ON } else { msg::OFF });
        Block::Switch(Switch {
            id,
            label: self.say(label),
            is_on,
            state,
        })
    }

    pub fn field(&self, label: impl Message, text: &str, action: fn(String) -> A) -> Field {
        let id = self.register(self.id(&action(String::new())), Handler::Fill(action));
        let label = self.say(label);
        Field {
            id,
            label,
            text: text.into(),
            placeholder: String::new(),
            is_numeric: false,
        }
    }

    /// A slider over the turns from `first` to `last`.
    pub fn slider(&self, first: usize, turn: usize, last: usize, action: fn(usize) -> A) -> Slider {
        Slider {
            id: self.register(self.id(&action(0)), Handler::Slide(action)),
            label: self.say(msg::TIMELINE),
            first,
            last,
            value: turn,
            value_text: self.say(msg::TurnOf { turn, last }),
            milestones: Vec::new(),
        }
    }

    pub fn stars(&self, earned: u8) -> Stars {
        Stars {
            earned,
            label: self.say(msg::StarsEarned { stars: earned }),
        }
    }

    pub fn key_hint(&self, key: &'static str, does: impl Message) -> KeyHint {
        KeyHint {
            key,
            does: self.say(does),
        }
    }

    fn id(&self, identity: &impl Hash) -> ControlId {
        let mut hasher = DefaultHasher::new();
        (self.serial, identity).hash(&mut hasher);
        ControlId(hasher.finish())
    }

    fn register(&self, id: ControlId, handler: Handler<A>) -> ControlId {
        self.handlers.borrow_mut().insert(id, handler);
        id
    }
}
