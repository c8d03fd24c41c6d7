//! The analysis board: any position, with the coach's word on every move.

use std::rc::Rc;
use std::time::Duration;

use twenty48_coach::{Advice, MoveProbabilities};
use twenty48_core::{Board, Cell, FourProbability, Move, Spawn, Spawner, Tile};

use super::boards::neighbour;
use super::builder::Builder;
use super::context::Context;
use super::editor::{Edited, Editor};
use super::keys::Shortcut;
use super::screen::Screen;
use super::{Effect, Key};
use crate::play::{App, Command, Exploration, Job, NewGame, Start, link, starter_positions};
use crate::text::{Words, msg};
use crate::view::{Block, BoardView, Icon, Tone, View};

/// A line is named by no more than its last so many moves.
const MOVES_NAMED: usize = 3;

struct Analysis {
    exploration: Exploration,
    /// The odds that it opened with, which stay on offer.
    first_fours: FourProbability,
    /// The tile that the player puts down after each move; none to leave that to chance.
    chosen_tile: Option<Tile>,
    placing: Option<Placing>,
    /// Where the editor leaves a board that it has changed.
    edited: Edited,
    is_working: bool,
}

/// A move that waits for its new tile.
#[derive(Clone, Copy)]
struct Placing {
    mv: Move,
    slid: Board,
    cursor: Cell,
}

#[derive(Clone, Debug, Hash)]
enum Action {
    Move(Move),
    Place(Cell),
    Step { forward: bool },
    Line(usize),
    NewTile(Option<Tile>),
    Fours(FourProbability),
    Edit,
    Set(Board),
    Copy,
    CopyLink,
    PlayOn,
}

/// Opens the analysis of `board`, or else of a position of ours: that of the game in hand would be a hint.
pub(super) fn open(board: Option<Board>, fours: FourProbability, context: &mut Context) {
    let board = board
        .or_else(|| starter_positions().next())
        .expect("we ship positions");
    context.open(Analysis {
        exploration: Exploration::new(board, fours, context.app.strength()),
        first_fours: fours,
        chosen_tile: None,
        placing: None,
        edited: Rc::default(),
        is_working: true,
    });
}

/// What the values are, and then each move from the best.
fn verdicts(advice: &Advice, words: &Words) -> Vec<(Tone, String)> {
    let about = match advice.chances.filter(MoveProbabilities::has_nonzero) {
        _ if advice.hint.best.is_none() => words.say(msg::FAILED_STUCK),
        Some(chances) => words.say(msg::MovesAbout { tile: chances.goal }),
        None => words.say(msg::ANALYSIS_RANKS),
    };
    let toned = |(mv, verdict)| {
        let tone = if advice.hint.best == Some(mv) {
            Tone::Good
        } else {
            Tone::Plain
        };
        (tone, verdict)
    };
    let moves = words.moves_judged(advice).into_iter().map(toned);
    moves.chain([(Tone::Muted, about)]).collect()
}

impl Analysis {
    fn blocks(&self, build: &Builder<Action>) -> Vec<Block> {
        let mut blocks = match self.exploration.advice() {
            Some(advice) => Vec::from_iter(
                verdicts(advice, build.words)
                    .into_iter()
                    .map(|(tone, text)| tone.block(text)),
            ),
            None => Vec::from_iter(build.app.is_fetching_coach().then(|| build.working(0.0))),
        };
        let tile_name = |tile: &Option<Tile>| match tile {
            Some(tile) => build.say(msg::NewTileChosen { tile }),
            None => build.say(msg::SEED_RANDOM),
        };
        let tiles = [None, Some(Tile::TWO), Some(Tile::FOUR)];
        blocks.push(build.choice(
            msg::NEW_TILE,
            tiles,
            self.chosen_tile,
            tile_name,
            Action::NewTile,
        ));
        blocks.extend(self.lines(build));
        blocks.push(build.odds_choice(
            self.exploration.game_rules().fours,
            self.first_fours,
            Action::Fours,
        ));
        let copy = build.button(msg::COPY_BOARD, Action::Copy).key("c");
        let link = build
            .device
            .is_page
            .then(|| build.button(msg::COPY_BOARD_LINK, Action::CopyLink));
        blocks.push(Block::Buttons([copy].into_iter().chain(link).collect()));
        blocks
    }

    fn lines(&self, build: &Builder<Action>) -> Option<Block> {
        let lines = Vec::from_iter(self.exploration.lines().map(Vec::from_iter));
        let name = |&line: &usize| {
            let hidden = lines[line].len().saturating_sub(MOVES_NAMED);
            let moves = lines[line][hidden..]
                .iter()
                .map(|&mv| build.words.direction(mv));
            format!(
                "{}: {}{}",
                line + 1,
                if hidden > 0 { "…" } else { "" },
                build.words.list(moves)
            )
        };
        let (line, ..) = self.exploration.place();
        (lines.len() > 1)
            .then(|| build.choice(msg::LINES, 0..lines.len(), line, name, Action::Line))
    }

    fn footer(&self, build: &Builder<Action>) -> Block {
        let (_, depth, length) = self.exploration.place();
        let step = |label, way, is_possible| {
            let forward = way == Move::Right;
            let button = build
                .button(label, Action::Step { forward })
                .key(if forward { "y" } else { "z" });
            button.icon_only(Icon::Step(way)).enabled(is_possible)
        };
        let play_on = build.button(msg::PLAY_ON, Action::PlayOn).key("p");
        Block::Buttons(vec![
            step(
                msg::PREVIOUS_MOVE,
                Move::Left,
                depth > 0 || self.placing.is_some(),
            ),
            step(msg::NEXT_MOVE, Move::Right, depth < length),
            build.button(msg::EDIT, Action::Edit).key("e"),
            play_on.enabled(!self.exploration.board().is_stuck()),
        ])
    }

    fn slide(&mut self, mv: Move, context: &mut Context) {
        if let Some(placing) = &mut self.placing {
            placing.cursor = neighbour(&placing.slid, placing.cursor, mv);
            return context.speak(|app| app.words().cell(&placing.slid, placing.cursor));
        }
        let Some(slid) = self.exploration.board().slide(mv).map(|slide| slide.board) else {
            return context.refuse_blocked(mv);
        };
        let fours = self.exploration.game_rules().fours;
        let by_chance = Spawner::new((context.app.host().random)(), fours)
            .sample(1)
            .resolve_spawn(&slid);
        let by_chance = by_chance.expect("a move leaves an empty cell");
        match self.chosen_tile {
            None => self.play(mv, by_chance, context),
            Some(tile) => {
                let cursor = slid.empty_cells().next().unwrap_or(by_chance.at);
                self.placing = Some(Placing { mv, slid, cursor });
                context.speak_board(&slid, |words| words.say(msg::PlaceTile { tile }));
            }
        }
    }

    fn play(&mut self, mv: Move, spawn: Spawn, context: &mut Context) {
        if let Some(events) = self.exploration.play(mv, spawn) {
            // The tiles have slid already if the new one was placed.
            let events = if self.placing.take().is_some() {
                Vec::new()
            } else {
                events
            };
            context.effect(Effect::Turn {
                command: Command::Move(mv),
                events,
                outcome: None,
            });
        }
    }

    fn set(&mut self, board: Board, app: &App) {
        self.exploration =
            Exploration::new(board, self.exploration.game_rules().fours, app.strength());
        self.placing = None;
    }
}

impl Screen for Analysis {
    type Action = Action;

    fn view(&self, build: &Builder<Action>) -> View {
        let view = View {
            name: "analysis",
            title: build.say(msg::ANALYSIS),
            footer: vec![self.footer(build)],
            keys: vec![
                build.key_hint("←↑↓→", msg::DOES_MOVE),
                build.key_hint("Tab", msg::DOES_OPTIONS),
            ],
            ..View::default()
        };
        if let Some((Placing { slid, cursor, .. }, tile)) = self.placing.zip(self.chosen_tile) {
            return View {
                board: Some(build.pickable(slid, slid.empty_cells(), cursor, Action::Place)),
                blocks: vec![Tone::Strong.block(build.say(msg::PlaceTile { tile }))],
                keys: vec![
                    build.key_hint("←↑↓→", msg::DOES_CELL),
                    build.key_hint("Enter", msg::DOES_PLACE),
                ],
                ..view
            };
        }
        let badges = self
            .exploration
            .advice()
            .map(|it| build.badges(it))
            .unwrap_or_default();
        View {
            board: Some(BoardView {
                badges,
                ..build.playable(self.exploration.board(), Action::Move)
            }),
            blocks: self.blocks(build),
            ..view
        }
    }

    fn key(&self, key: Key, _: &App) -> Option<Action> {
        Some(match (key, key.shortcut()) {
            (Key::Enter | Key::Space, _) => Action::Place(self.placing?.cursor),
            (Key::Escape, _) => self.placing.map(|_| Action::Step { forward: false })?,
            (Key::Char('c'), _) => Action::Copy,
            (Key::Char('e'), _) => Action::Edit,
            (Key::Char('p'), _) => Action::PlayOn,
            (_, Some(Shortcut::Play(Command::Move(mv)))) => Action::Move(mv),
            (_, Some(Shortcut::Play(step))) => Action::Step {
                forward: step == Command::Redo,
            },
            _ => return None,
        })
    }

    fn paste(&self, board: Board) -> Option<Action> {
        Some(Action::Set(board))
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let (line, depth, _) = self.exploration.place();
        let board = self.exploration.board();
        let rules = self.exploration.game_rules();
        match action {
            Action::Move(mv) => self.slide(mv, context),
            Action::Place(at) => {
                if let Some((placing, tile)) = self.placing.zip(self.chosen_tile) {
                    self.play(placing.mv, Spawn { at, tile }, context);
                }
            }
            Action::Step { forward } => match self.placing.take() {
                _ if forward => self.exploration.go_to(line, depth + 1),
                None => self.exploration.go_to(line, depth.saturating_sub(1)),
                Some(_) => {}
            },
            Action::Line(line) => self.exploration.go_to(line, usize::MAX),
            Action::NewTile(tile) => self.chosen_tile = tile,
            Action::Fours(fours) => self.exploration.set_fours(fours),
            Action::Edit => context.open(Editor::new(board, self.edited.clone())),
            Action::Set(board) => self.set(board, context.app),
            Action::Copy => context.effect(Effect::Copy(board.to_string())),
            Action::CopyLink => context.effect(Effect::CopyLink {
                text: String::new(),
                query: link::query_for_board(&board, rules.fours),
            }),
            Action::PlayOn if board.is_stuck() => {}
            Action::PlayOn => context.play(Start::Once(NewGame {
                rules: Some(rules),
                seed: None,
                board: Some(board),
            })),
        }
        self.is_working = true;
    }

    fn enter(&mut self, context: &mut Context) {
        if let Some(board) = self.edited.take() {
            self.set(board, context.app);
        }
        self.is_working = true;
    }

    fn advance(&mut self, _: Duration, context: &mut Context) {
        let was_wanted = self.exploration.rules().is_some();
        self.is_working = context.app.work_on(&mut self.exploration);
        if let Some(advice) = self.exploration.advice().filter(|_| was_wanted) {
            let board = self.exploration.board();
            context.app.note_advice(&board);
            let told = |words: &Words| {
                Vec::from_iter(verdicts(advice, words).into_iter().map(|it| it.1)).join("\n")
            };
            context.speak_board(&board, told);
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.is_working.then_some(Duration::ZERO)
    }
}
