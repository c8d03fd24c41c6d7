//! All that the window adds to the game's screens: places, a pointer, scrolling, motion and sound.

mod page;
mod pointer;
mod scroll;

use std::ops::Range;
use std::time::Duration;

use macroquad::math::{Rect, vec2};
use macroquad::models::Mesh;
use twenty48_app::view::ControlId;
use twenty48_app::{Command, Effect, Screens};
use twenty48_core::{Board, Refusal};

use crate::input::{Input, Viewport};
use crate::motion::Motion;
use crate::render::Tessellator;
use crate::scene::{Canvas, Fonts, Scene};
use crate::sound::Cue;
use crate::widgets::{Frame, Highlight, Painting};
use page::Page;
use pointer::{Pointers, Touch};

/// How far the content moves for a notch of the wheel, and for a line of [`Effect::Scroll`].
const WHEEL_STEP: f32 = 64.0;
const LINE_STEP: f32 = 24.0;

/// Something that only the platform can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// Play a sound.
    Sound(Cue),
    /// What the screens ask for, and the window has not seen to.
    Effect(Effect),
}

/// Everything that the window shows, with no window.
pub struct Window {
    screens: Screens,
    viewport: Viewport,
    fonts: Fonts,
    page: Page,
    /// The view's board, catching up.
    motion: Motion,
    pointers: Pointers,
    /// Whether the keyboard was used last, and so whether its focus is worth showing.
    shows_focus: bool,
    outputs: Vec<Output>,
}

impl Window {
    /// A window on `screens`.
    pub fn new(screens: Screens) -> Self {
        let mut window = Self {
            motion: Motion::still(&Board::empty(screens.app().game().rules().size)),
            screens,
            viewport: Viewport {
                pixels: vec2(320.0, 480.0),
                density: 1.0,
            },
            fonts: Fonts::new(),
            page: Page::default(),
            pointers: Pointers::default(),
            shows_focus: false,
            outputs: Vec::new(),
        };
        window.tell_screens(Duration::ZERO, None);
        window
    }

    /// The screens, and through them the game.
    pub fn screens(&self) -> &Screens {
        &self.screens
    }

    /// The same, to close the game, or for a test to set something up.
    pub fn screens_mut(&mut self) -> &mut Screens {
        &mut self.screens
    }

    /// The window's size, as last told.
    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// Lets `elapsed` pass, then takes every input in order. None waits for an animation.
    pub fn update(
        &mut self,
        elapsed: Duration,
        inputs: impl IntoIterator<Item = Input>,
    ) -> Vec<Output> {
        let animation = self.screens.app().animation();
        self.motion.advance(elapsed.as_secs_f32(), animation);
        self.pointers.advance(elapsed);
        self.page.scroll.advance(elapsed, animation);
        self.tell_screens(elapsed, None);
        inputs.into_iter().for_each(|input| self.take(input));
        // Without animation, what the inputs began must be over before it is drawn.
        self.motion.advance(0.0, animation);
        self.page.scroll.advance(Duration::ZERO, animation);
        self.lay_out();
        std::mem::take(&mut self.outputs)
    }

    /// Goes on with long work, and tells whether there was any. A page calls it between frames, so
    /// that a slow display does not hold the work up.
    pub fn work(&mut self) -> bool {
        let has_work = self.screens.has_work();
        if has_work {
            self.tell_screens(Duration::ZERO, None);
        }
        has_work
    }

    /// What to draw now.
    pub fn scene(&self) -> Scene {
        let view = self.screens.view();
        let mut canvas = Canvas::new(&self.fonts, self.screens.app().palette());
        let highlight = Highlight {
            focus: self.page.focused(view.focus).filter(|_| self.shows_focus),
            hovered: self
                .pointers
                .mouse()
                .and_then(|at| self.page.target_at(at))
                .map(|it| it.control),
            pressed: self.pointers.pressed(),
        };
        let painting = Painting {
            highlight,
            board: view.board.as_ref(),
            motion: &self.motion,
        };
        self.page.paint(painting, &mut canvas);
        canvas.scene
    }

    /// The scene is now before the player.
    pub fn drawn(&mut self) {
        self.screens.drawn(self.motion.sheet_opacity() > 0.6);
    }

    /// How soon the scene may change with no input; none if it will not.
    pub fn wake_in(&self) -> Option<Duration> {
        if self.is_moving() {
            Some(Duration::ZERO)
        } else {
            self.screens.wake_in()
        }
    }

    /// Whether tiles are sliding, or the content is scrolling.
    pub fn is_moving(&self) -> bool {
        let view = self.screens.view();
        let is_sliding = view.board.is_some() && self.motion.is_moving(view.sheet.is_some());
        is_sliding || self.page.scroll.is_moving()
    }

    /// Whether the background music should be playing.
    pub fn wants_music(&self) -> bool {
        let settings = self.screens.app().settings();
        settings.sound && settings.music
    }

    /// Where a control is, in physical pixels; none if it is not in view.
    pub fn area_of(&self, control: ControlId) -> Option<Rect> {
        self.page.area_of(control).map(|area| self.in_pixels(area))
    }

    /// Where the board is, in physical pixels.
    pub fn board_area(&self) -> Option<Rect> {
        self.page.board().map(|area| self.in_pixels(area))
    }

    /// The rows of the view's list that are in view.
    pub fn visible_rows(&self) -> Range<usize> {
        self.page.visible_rows()
    }

    /// The triangles of one of its scenes, in physical pixels.
    pub fn tessellate<'a>(&self, scene: &Scene, tessellator: &'a mut Tessellator) -> &'a [Mesh] {
        tessellator.tessellate(scene, &self.fonts, self.viewport.scale())
    }

    fn in_pixels(&self, area: Rect) -> Rect {
        let scale = self.viewport.scale();
        Rect::new(
            area.x * scale,
            area.y * scale,
            area.w * scale,
            area.h * scale,
        )
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::App(input) => {
                use twenty48_app::Input::{Focus, FocusRow, Key};
                self.shows_focus |= matches!(input, Key(_) | Focus(_) | FocusRow(_));
                self.tell_screens(Duration::ZERO, Some(input));
            }
            Input::Pointer { id, phase, at } => {
                self.lay_out();
                let touch = Touch {
                    id,
                    phase,
                    at: at / self.viewport.scale(),
                };
                self.shows_focus &= phase != crate::input::Phase::Down;
                if let Some(input) = self.pointers.take(touch, &mut self.page, &self.screens) {
                    self.tell_screens(Duration::ZERO, Some(input));
                }
            }
            Input::Wheel(notches) => self.page.scroll.glide_by(notches * WHEEL_STEP),
            Input::Blur => self.pointers.cancel(),
            Input::Resize(viewport) => self.viewport = viewport,
        }
    }

    fn tell_screens(&mut self, elapsed: Duration, input: Option<twenty48_app::Input>) {
        let screen = self.screens.screen_serial();
        let effects = self.screens.update(elapsed, input);
        let has_left = self.screens.screen_serial() != screen;
        if has_left {
            self.pointers.cancel();
        }
        let board = self.screens.view().board.as_ref().map(|board| board.tiles);
        if let Some(board) = board.filter(|_| has_left) {
            self.motion = Motion::still(&board);
        }
        effects.into_iter().for_each(|effect| self.show(effect));
        // Whatever changed the board without events, such as an undo or a seek, is simply drawn.
        if let Some(board) = board.filter(|board| *board != self.motion.destination()) {
            self.motion = Motion::still(&board);
        }
    }

    fn show(&mut self, effect: Effect) {
        match effect {
            Effect::Opened => self.motion = Motion::opening(self.screens.app().game()),
            Effect::Turn {
                events, outcome, ..
            } if !events.is_empty() => {
                self.motion.play(&events);
                if self.screens.app().settings().sound {
                    self.outputs
                        .extend(Cue::for_turn(&events, outcome).map(Output::Sound));
                }
            }
            Effect::Refused(Command::Move(mv), Refusal::Blocked) => self.motion.nudge(mv),
            Effect::Scroll(lines) => self.page.scroll.glide_by(lines as f32 * LINE_STEP),
            Effect::Turn { .. } | Effect::Refused(..) | Effect::Hint(_) => {}
            effect => self.outputs.push(Output::Effect(effect)),
        }
    }

    fn lay_out(&mut self) {
        let app = self.screens.app();
        let has_new_font = self.fonts.follow(app.words().language(), app.host());
        let focus = self.screens.view().focus;
        self.page.follow(
            &self.screens,
            Frame::new(self.viewport, &self.screens),
            &self.fonts,
            has_new_font,
        );
        self.page
            .keep_in_view(focus, self.shows_focus, &self.screens, &self.fonts);
        self.page.shows_sheet = self.motion.sheet_opacity() > 0.0;
    }
}
