//! Choosing a new game's rules and seed.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;

use twenty48_core::{Board, FourProbability, Rules, Size, Target};

use super::Key;
use super::builder::Builder;
use super::context::Context;
use super::editor::{Editor, resized};
use super::screen::Screen;
use crate::play::{App, NewGame, Start};
use crate::text::msg;
use crate::view::{Block, Field, Tone, View};

/// No larger target is offered, since it would take a million moves.
const LARGEST_OFFERED_EXPONENT: u8 = 20;

pub(super) struct CustomGame {
    /// Empty for two random tiles.
    board: Board,
    /// Where the editor leaves a board that it has changed.
    edited: Rc<Cell<Option<Board>>>,
    fours: FourProbability,
    /// None while it follows the size.
    chosen_target: Option<Target>,
    undo: bool,
    seed: Option<u64>,
    /// Odds that were given elsewhere, which stay on offer.
    first_fours: FourProbability,
    shows_digits: bool,
}

#[derive(Clone, Debug, Hash)]
pub(super) enum Action {
    Rows(Size),
    Columns(Size),
    Fours(FourProbability),
    EditTiles,
    Target(u8),
    Undo,
    Seed(String),
    ShowDigits,
    Digit(char),
    DeleteDigit,
    Start,
}

impl CustomGame {
    pub fn new(
        Rules {
            size,
            fours,
            target,
            undo,
        }: Rules,
    ) -> Self {
        let chosen_target = Some(target).filter(|&target| target != Target::for_size(size));
        Self {
            board: Board::empty(size),
            edited: Rc::default(),
            fours,
            chosen_target,
            undo,
            seed: None,
            first_fours: fours,
            shows_digits: false,
        }
    }

    /// The exponent of the largest tile that can be made: the last cell must take a spawn.
    fn reach(&self) -> u8 {
        self.board.size().area().min(40 - 1) as u8 + u8::from(self.fours.percent() > 0)
    }

    fn rules(&self) -> Rules {
        let wanted = self
            .chosen_target
            .unwrap_or(Target::for_size(self.board.size()));
        let target = target(wanted.tile().exponent().min(self.reach()));
        Rules {
            size: self.board.size(),
            fours: self.fours,
            target,
            undo: self.undo,
        }
    }

    fn given_board(&self) -> Option<Board> {
        self.board.max_tile().map(|_| self.board)
    }

    fn seed_text(&self) -> String {
        self.seed.map_or_default(|seed| seed.to_string())
    }

    fn set_seed(&mut self, text: &str, context: &mut Context) {
        match text.trim() {
            "" => self.seed = None,
            text => match text.parse() {
                Ok(seed) => self.seed = Some(seed),
                Err(_) => context.tell(msg::SEED_INVALID),
            },
        }
    }

    /// A phone has no keyboard to type a seed on.
    fn digits(&self, build: &Builder<Action>) -> Vec<Block> {
        if !self.shows_digits {
            return vec![Block::Buttons(vec![
                build.button(msg::CHOOSE_SEED, Action::ShowDigits),
            ])];
        }
        let digit = |digit: char| build.button_named(digit.into(), Action::Digit(digit));
        let delete = build
            .button(msg::DELETE_DIGIT, Action::DeleteDigit)
            .enabled(self.seed.is_some());
        let rows =
            ["12345", "67890"].map(|digits| Block::Buttons(digits.chars().map(digit).collect()));
        rows.into_iter()
            .chain([Block::Buttons(vec![delete])])
            .collect()
    }
}

fn target(exponent: u8) -> Target {
    Target::from_exponent(exponent).expect("every board reaches 8, and none is asked for over 2^40")
}

impl Screen for CustomGame {
    type Action = Action;

    fn view(&self, build: &Builder<Action>) -> View {
        let rules = self.rules();
        let exponent = rules.target.tile().exponent();
        let targets = (3..=self.reach().min(LARGEST_OFFERED_EXPONENT)).chain([exponent]);
        let [rows, columns] = build.size_choices(rules.size, Action::Rows, Action::Columns);
        let mut blocks = vec![
            rows,
            columns,
            build.odds_choice(self.fours, self.first_fours, Action::Fours),
            build.choice(
                msg::TARGET,
                BTreeSet::from_iter(targets),
                exponent,
                |&it| target(it).to_string(),
                Action::Target,
            ),
        ];
        if let Some(tile) = self.chosen_target.filter(|&chosen| chosen != rules.target) {
            blocks.push(Tone::Muted.block(build.say(msg::TargetOutOfReach { tile })));
        }
        blocks.push(build.switch(msg::ALLOW_UNDO, self.undo, Action::Undo));
        blocks.push(Block::Field(Field {
            placeholder: build.say(msg::SEED_RANDOM),
            is_numeric: true,
            ..build.field(msg::SEED, &self.seed_text(), Action::Seed)
        }));
        if build.device.is_page {
            blocks.extend(self.digits(build));
        }
        blocks.push(Tone::Muted.block(build.say(msg::SEED_ABOUT)));
        let tiles = self
            .given_board()
            .map_or(msg::TILES_RANDOM, |_| msg::TILES_GIVEN);
        let row = build.row(build.say(msg::STARTING_TILES), Action::EditTiles);
        blocks.push(Block::Rows(vec![
            row.board(self.board).detail(build.say(tiles)),
        ]));
        View {
            name: "custom-game",
            title: build.say(msg::CUSTOM_GAME),
            blocks,
            footer: vec![Block::Buttons(vec![
                build.button(msg::START, Action::Start).primary(),
            ])],
            ..View::default()
        }
    }

    fn key(&self, key: Key, _: &App) -> Option<Action> {
        match key {
            Key::Char(digit @ '0'..='9') => Some(Action::Digit(digit)),
            Key::Backspace if self.seed.is_some() => Some(Action::DeleteDigit),
            // It comes here only from the seed, since every other control takes it.
            Key::Enter => Some(Action::Start),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Rows(size) | Action::Columns(size) => self.board = resized(&self.board, size),
            Action::Fours(fours) => self.fours = fours,
            Action::EditTiles => context.open(Editor::new(self.board, self.edited.clone())),
            Action::Target(exponent) => self.chosen_target = Some(target(exponent)),
            Action::Undo => self.undo = !self.undo,
            Action::Seed(text) => self.set_seed(&text, context),
            Action::ShowDigits => self.shows_digits = true,
            Action::Digit(digit) => self.set_seed(&format!("{}{digit}", self.seed_text()), context),
            Action::DeleteDigit => {
                self.seed = self.seed.filter(|&seed| seed > 9).map(|seed| seed / 10)
            }
            Action::Start => {
                context.play(Start::New(NewGame {
                    rules: Some(self.rules()),
                    seed: self.seed,
                    board: self.given_board(),
                }));
            }
        }
    }

    fn enter(&mut self, _: &mut Context) {
        self.board = self.edited.take().unwrap_or(self.board);
    }
}
