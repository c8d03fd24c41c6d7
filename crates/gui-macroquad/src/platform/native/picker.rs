//! The system's dialog for choosing a file.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::task::Poll;
use std::time::{Duration, Instant};

use rfd::FileDialog;
use twenty48_app::Input;
use twenty48_app::native::read_chosen_file;

/// No one cancels a dialog this quickly: the desktop has none to show.
const NO_DIALOG: Duration = Duration::from_millis(400);

/// The dialog, while it is open.
pub struct Picker(Receiver<Input>);

impl Picker {
    /// It has a thread of its own, so that no frame waits for it. It offers every file, since games
    /// come under many names and macOS has no filter for all.
    pub fn open() -> Self {
        let (answer, answers) = channel();
        std::thread::spawn(move || {
            let opened_at = Instant::now();
            let choice = FileDialog::new().pick_file();
            let no_dialog = (opened_at.elapsed() < NO_DIALOG).then_some(Input::NoFileDialog);
            choice
                .map(read_chosen_file)
                .or(no_dialog)
                .map(|input| answer.send(input))
        });
        Self(answers)
    }

    /// Once the dialog has closed, what to tell the screens; nothing if it was cancelled.
    pub fn poll(&mut self) -> Poll<Option<Input>> {
        match self.0.try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            answer => Poll::Ready(answer.ok()),
        }
    }
}
