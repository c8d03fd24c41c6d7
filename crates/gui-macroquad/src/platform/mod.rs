//! The one layer that talks to macroquad, and through `system` to the computer or the page.

mod events;
mod keyboard;
mod painter;
#[cfg_attr(target_family = "wasm", path = "web/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native/mod.rs")]
mod system;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::{self, conf, date};
use macroquad::texture::FilterMode;
use macroquad::window::next_frame;

#[cfg(not(target_family = "wasm"))]
pub use system::Options;
pub use system::run;

use crate::input::Input;
use crate::render::{BATCH_INDICES, BATCH_VERTICES, icon};
use crate::window::{Output, Window};
use events::Events;
use painter::Painter;
use system::System;

/// The window's first width and height.
const WINDOW_POINTS: [i32; 2] = [520, 720];

/// A window that draws only when asked to, and asks on any input.
fn window(platform: conf::Platform) -> Conf {
    fn pixels<const BYTES: usize>() -> [u8; BYTES] {
        icon((BYTES / 4).isqrt())
            .try_into()
            .expect("an icon is square")
    }
    let has_icon = cfg!(not(target_family = "wasm"));
    // Every field is spelled out, since the defaults would bring miniquad's logo along.
    Conf {
        miniquad_conf: conf::Conf {
            window_title: "twenty48".into(),
            window_width: WINDOW_POINTS[0],
            window_height: WINDOW_POINTS[1],
            high_dpi: true,
            icon: has_icon.then(|| conf::Icon {
                small: pixels(),
                medium: pixels(),
                big: pixels(),
            }),
            platform: conf::Platform {
                blocking_event_loop: true,
                linux_wm_class: "twenty48",
                ..platform
            },
            fullscreen: false,
            sample_count: 1,
            window_resizable: true,
        },
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            touch: true,
            specific_key: None,
        }),
        draw_call_vertex_capacity: BATCH_VERTICES,
        draw_call_index_capacity: BATCH_INDICES,
        default_filter_mode: FilterMode::Linear,
    }
}

/// The window is shared so that its game can be seen safely to disk after it has closed.
async fn frames(window: Rc<RefCell<Window>>) {
    let mut system = System::new();
    let mut events = Events::new();
    let mut painter = Painter::new();
    let mut then = date::now();
    loop {
        {
            let window = &mut *window.borrow_mut();
            // What another tab has saved comes before this one's keys.
            let mut inputs = system.arrivals();
            inputs.extend(events.take(window));
            system.before_frame(&inputs, window.wake_in());
            let now = date::now();
            let elapsed = Duration::try_from_secs_f64(now - std::mem::replace(&mut then, now));
            let mut outputs = window.update(elapsed.unwrap_or_default(), inputs);
            while !outputs.is_empty() {
                let answers =
                    Vec::from_iter(outputs.drain(..).filter_map(|it| perform(it, &mut system)));
                outputs = if answers.is_empty() {
                    outputs
                } else {
                    window.update(Duration::ZERO, answers)
                };
            }
            painter.paint(window);
            window.drawn();
            if system.after_frame(window) {
                miniquad::window::schedule_update();
            }
        }
        next_frame().await;
    }
}

fn perform(output: Output, system: &mut System) -> Option<Input> {
    match output {
        Output::Sound(cue) => {
            system.play(cue);
            None
        }
        Output::Effect(effect) => system.perform(effect).map(Input::App),
    }
}
