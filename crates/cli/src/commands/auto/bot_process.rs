//! A bot's process, which is killed together with its descendants.

use std::ffi::OsString;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::Context;
use twenty48_app::native::before_signal_exit;

/// How long a bot has to exit by itself after the end of its input.
const EXIT_TIMEOUT: Duration = Duration::from_secs(2);

/// Kills the process tree when it is dropped, or when a signal ends this program.
pub struct BotProcess(Child);

impl BotProcess {
    /// `arguments` start with the program. Also returns the pipes to and from it.
    pub fn spawn(arguments: &[OsString]) -> anyhow::Result<(Self, ChildStdin, ChildStdout)> {
        let mut command = Command::new(&arguments[0]);
        command
            .args(&arguments[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let child = command.spawn();
        let mut child =
            child.with_context(|| format!("cannot start {}", arguments[0].display()))?;
        let process_id = child.id();
        before_signal_exit(move || kill_process_tree(process_id));
        let input = child.stdin.take().expect("stdin is piped");
        let output = child.stdout.take().expect("stdout is piped");
        Ok((Self(child), input, output))
    }

    /// Waits up to [`EXIT_TIMEOUT`] for the process to exit.
    pub fn wait_for_exit(&mut self) -> std::io::Result<()> {
        let deadline = Instant::now() + EXIT_TIMEOUT;
        while self.0.try_wait()?.is_none() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        kill_process_tree(self.0.id());
        // The process itself may have left its group.
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[cfg(unix)]
fn kill_process_tree(process_id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(group_id) = Pid::from_raw(process_id as i32) {
        _ = kill_process_group(group_id, Signal::KILL);
    }
}

#[cfg(windows)]
fn kill_process_tree(process_id: u32) {
    _ = Command::new("taskkill")
        .args(["/T", "/F", "/PID", &process_id.to_string()])
        .output();
}
