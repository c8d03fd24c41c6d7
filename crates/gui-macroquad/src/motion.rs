//! Events and time to tile poses. The game is always ahead; this only catches up.

use std::f32::consts::PI;

use macroquad::math::{Vec2, vec2};
use twenty48_app::Animation;
use twenty48_core::{Board, Cell, Event, Game, Move, Tile};

/// In seconds, at the normal speed.
const SLIDE: f32 = 0.09;
const POP: f32 = 0.15;
const NUDGE: f32 = 0.16;
const FLOAT: f32 = 0.6;
/// A sheet waits so that the last move can be seen, then fades in.
const SHEET_DELAY: f32 = 0.35;
const SHEET_FADE: f32 = 0.25;

/// How a tile is drawn at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The tile.
    pub tile: Tile,
    /// Its column and row, between cells while it slides.
    pub at: Vec2,
    /// 1 at rest.
    pub scale: f32,
}

/// A board on its way to the state that some events lead to.
#[derive(Clone, Debug)]
pub struct Motion {
    /// The board before `events`.
    board: Board,
    events: Vec<Event>,
    /// Seconds since they began.
    age: f32,
    nudge: Option<(Move, f32)>,
    /// The points that are leaving the score, and their age.
    gain: Option<(u64, f32)>,
}

fn place(cell: Cell) -> Vec2 {
    vec2(cell.column.into(), cell.row.into())
}

fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// Rises from 0 to 1 and returns exactly to 0.
fn bump(progress: f32) -> f32 {
    if (0.0..1.0).contains(&progress) {
        (PI * progress).sin()
    } else {
        0.0
    }
}

impl Motion {
    /// A board at rest, as after undo or a seek.
    pub fn still(board: &Board) -> Self {
        Self {
            board: *board,
            events: Vec::new(),
            age: f32::INFINITY,
            nudge: None,
            gain: None,
        }
    }

    /// A game's tiles appearing.
    pub fn opening(game: &Game) -> Self {
        let empty = Self::still(&Board::empty(game.rules().size));
        Self {
            events: game.opening_events(),
            age: SLIDE,
            ..empty
        }
    }

    /// Starts on the next turn. What is left of the last one is skipped.
    pub fn play(&mut self, events: &[Event]) {
        self.board = self.destination();
        events.clone_into(&mut self.events);
        self.age = 0.0;
        self.nudge = None;
        let points: u64 = events.iter().map(Event::points).sum();
        // A figure that had no time to be read takes the next one in.
        let unread = self
            .gain
            .filter(|&(_, age)| age < FLOAT / 4.0)
            .map_or(0, |(points, _)| points);
        if points > 0 {
            self.gain = Some((unread + points, 0.0));
        }
    }

    /// The board that it is on its way to.
    pub fn destination(&self) -> Board {
        let mut board = self.board;
        self.events.iter().for_each(|event| event.apply(&mut board));
        board
    }

    /// Shows that a move was blocked.
    pub fn nudge(&mut self, mv: Move) {
        self.nudge = Some((mv, 0.0));
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f32, speed: Animation) {
        let step = match speed {
            Animation::Off => f32::INFINITY,
            Animation::Fast => seconds * 2.0,
            Animation::Normal => seconds,
            Animation::Slow => seconds / 2.0,
        };
        self.age += step;
        self.nudge = self
            .nudge
            .map(|(mv, age)| (mv, age + step))
            .filter(|&(_, age)| age < NUDGE);
        self.gain = self
            .gain
            .map(|(sum, age)| (sum, age + step))
            .filter(|&(_, age)| age < FLOAT);
    }

    /// Whether the next frame would differ from this one.
    pub fn is_moving(&self, has_sheet: bool) -> bool {
        let end = if has_sheet {
            SHEET_DELAY + SHEET_FADE
        } else {
            SLIDE + POP
        };
        self.age < end || self.nudge.is_some() || self.gain.is_some()
    }

    /// Every tile to draw, lowest first.
    pub fn poses(&self) -> Vec<Pose> {
        let slid = ease_out(self.age / SLIDE);
        let popped = (self.age - SLIDE) / POP;
        let mut unmoved = self.board;
        let mut moving = Vec::new();
        for event in &self.events {
            let (origins, to, value, scale) = match event {
                Event::Slid { from, to, value } => (std::slice::from_ref(from), to, value, 1.0),
                Event::Merged { from, to, value } => {
                    (&from[..], to, value, 1.0 + 0.18 * bump(popped))
                }
                Event::Spawned { at, value } => (&[][..], at, value, ease_out(popped)),
                Event::Won { .. } | Event::GameOver { .. } => continue,
            };
            for &from in origins {
                unmoved.set(from, None);
                let at = place(from).lerp(place(*to), slid);
                moving.extend(
                    self.board
                        .get(from)
                        .filter(|_| popped < 0.0)
                        .map(|tile| Pose {
                            tile,
                            at,
                            scale: 1.0,
                        }),
                );
            }
            moving.extend((popped >= 0.0).then(|| Pose {
                tile: *value,
                at: place(*to),
                scale,
            }));
        }
        let shift = self.nudge.map_or(Vec2::ZERO, |(mv, age)| {
            direction(mv) * 0.06 * bump(age / NUDGE)
        });
        let unmoved = unmoved.tiles().map(|(cell, tile)| Pose {
            tile,
            at: place(cell),
            scale: 1.0,
        });
        unmoved
            .chain(moving)
            .map(|pose| Pose {
                at: pose.at + shift,
                ..pose
            })
            .collect()
    }

    /// The "+N", with how far it has gone from 0 to 1.
    pub fn gain(&self) -> Option<(u64, f32)> {
        self.gain.map(|(points, age)| (points, age / FLOAT))
    }

    /// How far a sheet over the board has faded in, from 0 to 1.
    pub fn sheet_opacity(&self) -> f32 {
        ease_out((self.age - SHEET_DELAY) / SHEET_FADE)
    }
}

/// The way that a move goes on the screen.
pub fn direction(mv: Move) -> Vec2 {
    match mv {
        Move::Left => Vec2::NEG_X,
        Move::Right => Vec2::X,
        Move::Up => Vec2::NEG_Y,
        Move::Down => Vec2::Y,
    }
}
