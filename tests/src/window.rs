//! A program's window on a [`Desktop`].

use std::process::{Command, ExitStatus};
use std::time::Duration;

use x11rb::protocol::xproto::{self, ConnectionExt as _};
use x11rb::wrapper::ConnectionExt as _;

use crate::{Desktop, Owned, Player, eventually, program};

/// A window and the process behind it, which is killed when this is dropped.
pub struct Window<'a> {
    pub(crate) desktop: &'a Desktop,
    pub(crate) id: xproto::Window,
    /// The program.
    pub process: Owned,
}

/// What a window shows.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    /// Its width.
    pub width: usize,
    /// Row by row, as `0xRRGGBB`.
    pub pixels: Vec<u32>,
}

impl Picture {
    /// Whether it is all one colour.
    pub fn is_blank(&self) -> bool {
        self.pixels.iter().all(|&pixel| pixel == self.pixels[0])
    }
}

impl Player {
    /// `twenty48-gui`, as by [`Player::windowed`].
    pub fn gui(&self, args: &str) -> Command {
        self.windowed(program("twenty48-gui"), args)
    }

    /// A program with no sound device, no desktop services and a home folder of its own.
    pub fn windowed(&self, program: impl AsRef<std::path::Path>, args: &str) -> Command {
        let mut command = self.command(program, args);
        command.env("HOME", self.path("")).env(
            "MESA_SHADER_CACHE_DIR",
            std::env::temp_dir().join("twenty48-shaders"),
        );
        command
            .env("ALSA_CONFIG_PATH", self.path("alsa.conf"))
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("WAYLAND_DISPLAY");
        command
    }
}

impl Window<'_> {
    /// Gives it the keyboard.
    pub fn focus(&self) {
        self.desktop
            .x
            .set_input_focus(xproto::InputFocus::NONE, self.id, x11rb::CURRENT_TIME)
            .unwrap();
        self.desktop.x.sync().unwrap();
    }

    /// What it shows now.
    pub fn picture(&self) -> Picture {
        let size = self
            .desktop
            .x
            .get_geometry(self.id)
            .unwrap()
            .reply()
            .unwrap();
        self.part([0, 0], [size.width, size.height])
    }

    /// What a part of it shows now.
    pub fn part(&self, [x, y]: [i16; 2], [width, height]: [u16; 2]) -> Picture {
        let image = self.desktop.x.get_image(
            xproto::ImageFormat::Z_PIXMAP,
            self.id,
            x,
            y,
            width,
            height,
            u32::MAX,
        );
        let bytes = image.unwrap().reply().unwrap().data;
        let pixels = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&pixel| u32::from_le_bytes(pixel) & 0xff_ffff);
        Picture {
            width: width.into(),
            pixels: pixels.collect(),
        }
    }

    /// What it shows once it has drawn something and stopped changing.
    pub fn settled(&self) -> Picture {
        let steady = eventually(|| {
            let first = self.picture();
            std::thread::sleep(Duration::from_millis(400));
            Some(first).filter(|first| !first.is_blank() && *first == self.picture())
        });
        steady.expect("the window comes to rest")
    }

    /// Resizes it.
    pub fn resize(&self, width: u32, height: u32) {
        self.desktop
            .x
            .configure_window(
                self.id,
                &xproto::ConfigureWindowAux::new()
                    .width(width)
                    .height(height),
            )
            .unwrap();
        self.desktop.x.sync().unwrap();
    }

    /// Hides it or shows it, as minimising would.
    pub fn set_shown(&self, shown: bool) {
        let x = &self.desktop.x;
        if shown {
            x.map_window(self.id)
        } else {
            x.unmap_window(self.id)
        }
        .unwrap();
        x.sync().unwrap();
    }

    /// Presses its close button, and waits for the program to end.
    pub fn close(mut self) -> ExitStatus {
        self.request_close();
        eventually(|| self.process.0.try_wait().unwrap()).expect("the program ends")
    }

    /// Presses its close button.
    pub fn request_close(&self) {
        let x = &self.desktop.x;
        let atom = |name: &str| {
            x.intern_atom(false, name.as_bytes())
                .unwrap()
                .reply()
                .unwrap()
                .atom
        };
        let request = xproto::ClientMessageEvent::new(
            32,
            self.id,
            atom("WM_PROTOCOLS"),
            [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0],
        );
        x.send_event(false, self.id, xproto::EventMask::NO_EVENT, request)
            .unwrap();
        x.sync().unwrap();
    }

    /// The processor time that all its threads have used.
    pub fn processor_time(&self) -> Duration {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.process.0.id())).unwrap();
        let stats = threads.filter_map(|thread| {
            std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()
        });
        stats
            .map(|stat| Duration::from_nanos(stat.split(' ').next().unwrap().parse().unwrap()))
            .sum()
    }
}
