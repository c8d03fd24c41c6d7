use std::io::{Read, Write};
use std::process::Command;
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};

use crate::{Player, eventually, program};

/// A program in a pseudo-terminal, with the screen that a person would see.
pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    seen: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
    more_seen: Arc<Condvar>,
    first_modes: String,
}

impl Player {
    /// `twenty48` in an 80×24 terminal.
    pub fn terminal(&self, args: &str) -> Pty {
        Pty::spawn(&self.command(program("twenty48"), args))
    }

    /// Starts it there, presses `keys` and quits.
    #[track_caller]
    pub fn play(&self, args: &str, keys: &str) {
        self.terminal(args).expect("q quit").press(keys).quit();
    }
}

impl Pty {
    /// Starts `command` in an 80×24 terminal.
    pub fn spawn(command: &Command) -> Self {
        let pair = portable_pty::native_pty_system()
            .openpty(PtySize::default())
            .unwrap();
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap());
        command
            .get_envs()
            .for_each(|(key, value)| builder.env(key, value.unwrap_or_default()));
        let first_modes = modes(&*pair.master);
        let child = pair.slave.spawn_command(builder).unwrap();

        let seen = Arc::new(Mutex::new((vt100::Parser::default(), Vec::new())));
        let mut output = pair.master.try_clone_reader().unwrap();
        let shared = seen.clone();
        let more_seen = Arc::new(Condvar::new());
        let tell = more_seen.clone();
        std::thread::spawn(move || {
            let mut bytes = [0; 16384];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                let (screen, all) = &mut *shared.lock().unwrap();
                screen.process(&bytes[..count]);
                all.extend(&bytes[..count]);
                tell.notify_all();
            }
        });
        Self {
            child,
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            seen,
            more_seen,
            first_modes,
        }
    }

    /// The program's process id.
    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Types `keys`.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// The screen now.
    pub fn screen(&self) -> vt100::Screen {
        self.seen.lock().unwrap().0.screen().clone()
    }

    /// The screen's text, without the blanks that end its lines.
    pub fn text(&self) -> String {
        Vec::from_iter(self.screen().contents().lines().map(str::trim_end)).join("\n")
    }

    /// Every byte that the program has written.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.seen.lock().unwrap().1).into()
    }

    /// How many bytes the program has written.
    pub fn written(&self) -> usize {
        self.seen.lock().unwrap().1.len()
    }

    /// Returns the moment that all the output so far is `enough`, or false after `limit`.
    pub fn wait_for_output(&self, enough: impl Fn(&[u8]) -> bool, limit: Duration) -> bool {
        let waited = self
            .more_seen
            .wait_timeout_while(self.seen.lock().unwrap(), limit, |seen| !enough(&seen.1));
        !waited.unwrap().1.timed_out()
    }

    /// Waits until the screen shows `text`, wherever its lines are broken.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        let found = eventually(|| self.shows(text).then_some(()));
        assert!(
            found.is_some(),
            "no {text:?} in:\n{}",
            self.screen().contents()
        );
        self
    }

    /// Waits until the screen no longer shows `text`.
    #[track_caller]
    pub fn expect_no(&mut self, text: &str) -> &mut Self {
        let gone = eventually(|| (!self.shows(text)).then_some(()));
        assert!(
            gone.is_some(),
            "still {text:?} in:\n{}",
            self.screen().contents()
        );
        self
    }

    /// Types a line, and waits for `text` among what is written from then on.
    #[track_caller]
    pub fn answer(&mut self, line: &str, text: &str) -> &mut Self {
        let start = self.written();
        self.press(line).press("\n");
        let since =
            || String::from_utf8_lossy(&self.seen.lock().unwrap().1[start..]).replace('\r', "");
        // The first line is the terminal's echo.
        let found = eventually(|| since().split_once('\n')?.1.contains(text).then_some(()));
        assert!(found.is_some(), "no {text:?} in:\n{}", since());
        self
    }

    /// Resizes the terminal.
    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        let [height, width] = [rows, cols].map(|side| side.try_into().unwrap());
        self.seen.lock().unwrap().0.set_size(height, width);
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    /// Waits for the program to end.
    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        eventually(|| self.child.try_wait().unwrap()).expect("the program goes on")
    }

    /// Presses `q`, and checks that the program ends well.
    #[track_caller]
    pub fn quit(&mut self) {
        assert!(
            self.press("q").wait().success(),
            "{}",
            self.screen().contents()
        );
    }

    /// Whether the terminal comes to be as it was before the program.
    pub fn is_restored(&self) -> bool {
        let is_plain = |screen: &vt100::Screen| !screen.alternate_screen() && !screen.hide_cursor();
        eventually(|| Some(self.screen()).filter(is_plain)).is_some()
            && modes(&*self.master) == self.first_modes
    }

    fn shows(&self, text: &str) -> bool {
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        squeezed(&self.screen().contents()).contains(&squeezed(text))
    }
}

fn modes(terminal: &dyn MasterPty) -> String {
    format!("{:?}", terminal.get_termios().unwrap().local_flags)
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            crate::send_signal(self.id(), rustix::process::Signal::KILL);
            _ = self.child.wait();
        }
    }
}
