//! Taps, swipes and drags, by mouse or finger. Places are in layout units.

use std::time::Duration;

use macroquad::math::Vec2;
use twenty48_app::view::{Control, ControlId};
use twenty48_app::{Input, Key, Screens};
use twenty48_core::Move;

use super::page::{Page, Target};
use crate::input::Phase;
use crate::layout::Gesture;
use crate::widgets::SLIDER_MARGIN;

/// A swipe counts as soon as it is this long, without waiting for the finger to lift.
const SURE_SWIPE: f32 = 24.0;

/// A shorter one counts on release, unless it was a tap on a control beside the board.
const SHORTEST_SWIPE: f32 = 10.0;

/// A finger's speed is its mean over about this many seconds.
const SPEED_MEMORY: f32 = 0.05;

#[derive(Clone, Copy)]
pub struct Touch {
    pub id: u64,
    pub phase: Phase,
    pub at: Vec2,
}

#[derive(Default)]
pub struct Pointers {
    presses: Vec<Press>,
    mouse: Option<Vec2>,
}

struct Press {
    id: u64,
    from: Vec2,
    last: Vec2,
    /// Downwards, in units a second.
    speed: f32,
    doing: Doing,
}

#[derive(Clone, Copy)]
enum Doing {
    /// It may yet be a tap on this, a swipe or a drag.
    Undecided(Option<Target>),
    Sliding(Target),
    Scrolling,
    /// It holds the scroll bar's thumb this far below the thumb's top.
    HoldingBar(f32),
    Spent,
}

fn swipe(offset: Vec2) -> Input {
    Input::Key(Key::Arrow(
        match (
            offset.x.abs() > offset.y.abs(),
            offset.x < 0.0,
            offset.y < 0.0,
        ) {
            (true, true, _) => Move::Left,
            (true, false, _) => Move::Right,
            (false, _, true) => Move::Up,
            (false, _, false) => Move::Down,
        },
    ))
}

fn takes_swipes(screens: &Screens) -> bool {
    screens
        .view()
        .board
        .as_ref()
        .is_some_and(|board| !board.moves.is_empty())
}

impl Pointers {
    pub fn mouse(&self) -> Option<Vec2> {
        self.mouse
    }

    pub fn pressed(&self) -> Option<(ControlId, Gesture)> {
        self.presses.iter().find_map(|press| match press.doing {
            Doing::Undecided(target) => target.map(|target| target.control),
            _ => None,
        })
    }

    pub fn cancel(&mut self) {
        self.presses.clear();
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let remembered = (-elapsed.as_secs_f32() / SPEED_MEMORY).exp();
        self.presses
            .iter_mut()
            .for_each(|press| press.speed *= remembered);
    }

    /// What `touch` has to tell the screens, if anything.
    pub fn take(&mut self, touch: Touch, page: &mut Page, screens: &Screens) -> Option<Input> {
        self.mouse = (touch.id == 0).then_some(touch.at);
        let known = self
            .presses
            .extract_if(.., |press| press.id == touch.id)
            .next();
        let mut press = match touch.phase {
            Phase::Down => Press::begin(touch, page, screens),
            Phase::Moved | Phase::Up => known?,
            Phase::Cancelled => return None,
        };
        let input = press.drag(touch.at, page, screens);
        if touch.phase == Phase::Up {
            return input.or_else(|| press.release(page, screens));
        }
        self.presses.push(press);
        input
    }
}

impl Press {
    fn begin(Touch { id, at, .. }: Touch, page: &mut Page, screens: &Screens) -> Self {
        let was_flung = page.scroll.is_flung() && page.scrolls_at(at);
        page.scroll.jump_to(page.scroll.offset());
        let target = page
            .target_at(at)
            .filter(|target| screens.was_seen(target.control.0));
        let doing = match (page.grip_on_bar(at), target) {
            (Some(grip), _) => Doing::HoldingBar(grip),
            _ if was_flung => Doing::Scrolling,
            (_, Some(target)) if target.control.1 == Gesture::Drag => Doing::Sliding(target),
            (_, target) => Doing::Undecided(target),
        };
        Self {
            id,
            from: at,
            last: at,
            speed: 0.0,
            doing,
        }
    }

    fn drag(&mut self, to: Vec2, page: &mut Page, screens: &Screens) -> Option<Input> {
        let offset = to - self.from;
        let step = to.y - std::mem::replace(&mut self.last, to).y;
        self.speed += step / SPEED_MEMORY;
        match self.doing {
            Doing::Undecided(_) if takes_swipes(screens) && !page.scrolls_at(self.from) => {
                if offset.abs().max_element() >= SURE_SWIPE {
                    self.doing = Doing::Spent;
                    return Some(swipe(offset));
                }
            }
            Doing::Undecided(_) => {
                if offset.y.abs() > SHORTEST_SWIPE && page.scrolls_at(self.from) {
                    self.doing = Doing::Scrolling;
                    page.scroll
                        .jump_to(page.scroll.offset() - f64::from(offset.y));
                }
            }
            Doing::Scrolling => page.scroll.jump_to(page.scroll.offset() - f64::from(step)),
            Doing::HoldingBar(grip) => page.drag_bar_to(to.y - grip),
            Doing::Sliding(Target {
                control: (id, _),
                area,
            }) => {
                let Control::Slider(slider) = screens.view().control(id)? else {
                    return None;
                };
                let share = (to.x - area.x - SLIDER_MARGIN) / (area.w - 2.0 * SLIDER_MARGIN);
                return Some(Input::Pick(id, slider.turn_at(share)));
            }
            Doing::Spent => {}
        }
        None
    }

    fn release(self, page: &mut Page, screens: &Screens) -> Option<Input> {
        let offset = self.last - self.from;
        let is_swipe = takes_swipes(screens)
            && !page.scrolls_at(self.from)
            && offset.abs().max_element() > SHORTEST_SWIPE;
        // A sheet comes where a thumb may be swiping already.
        let is_swipe_meant = page.board().is_some_and(|board| board.contains(self.from))
            || screens.view().sheet.is_some();
        match self.doing {
            Doing::Undecided(Some(Target {
                control: (id, gesture),
                area,
            })) if area.contains(self.last) && !(is_swipe && is_swipe_meant) => {
                Some(if let Gesture::Pick(index) = gesture {
                    Input::Pick(id, index)
                } else {
                    Input::Press(id)
                })
            }
            Doing::Undecided(_) => is_swipe.then(|| swipe(offset)),
            Doing::Scrolling => {
                page.scroll.fling(-self.speed);
                None
            }
            _ => None,
        }
    }
}
