//! What the whole-program tests and the benchmarks drive the programs with.

#[cfg(target_os = "linux")]
mod desktop;
mod player;
#[cfg(unix)]
mod pty;
#[cfg(target_os = "linux")]
mod window;

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use serde_json::Value;

pub use player::{Player, Run, column};
#[cfg(unix)]
pub use pty::Pty;
#[cfg(target_os = "linux")]
pub use {
    desktop::{Desktop, Owned},
    window::{Picture, Window},
};

static PROGRAMS: OnceLock<PathBuf> = OnceLock::new();

/// Says where our programs are, before any is first asked for.
pub fn use_programs_in(folder: PathBuf) {
    _ = PROGRAMS.set(folder);
}

/// The path of one of our programs: by default in `TWENTY48_BIN` if that is set, else freshly built.
pub fn program(name: &str) -> PathBuf {
    let folder =
        PROGRAMS.get_or_init(|| std::env::var_os("TWENTY48_BIN").map_or_else(build, PathBuf::from));
    folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
}

/// Builds the terminal program, and gives the folder that cargo says it is in.
fn build() -> PathBuf {
    let built = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--workspace", "--bin=twenty48"])
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    assert!(built.status.success());
    let mut messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Value>();
    let program = messages.find_map(|it| it.unwrap()["executable"].as_str().map(PathBuf::from));
    program.unwrap().parent().unwrap().into()
}

/// What `look` finds, as soon as it finds something; none after a long wait.
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + Duration::from_secs(20);
    loop {
        match look() {
            None if Instant::now() < deadline => std::thread::sleep(Duration::from_millis(2)),
            found => return found,
        }
    }
}

/// Sends a signal to a process that a test started.
#[cfg(unix)]
pub fn send_signal(process: u32, signal: rustix::process::Signal) {
    let process = rustix::process::Pid::from_raw(process as i32).unwrap();
    rustix::process::kill_process(process, signal).unwrap();
}

/// Makes file permissions bind the programs that this thread starts, even if it runs as root.
#[cfg(target_os = "linux")]
pub fn enforce_file_permissions() {
    use rustix::thread::{CapabilitySet, remove_capability_from_bounding_set};
    // The build may need the capability.
    program("twenty48");
    if rustix::process::geteuid().is_root() {
        for capability in [CapabilitySet::DAC_OVERRIDE, CapabilitySet::DAC_READ_SEARCH] {
            remove_capability_from_bounding_set(capability).unwrap();
        }
    }
}

/// Makes writes past `max_bytes` of any file fail in a process that a test started, as on a full disk.
#[cfg(target_os = "linux")]
pub fn limit_file_size(process_id: u32, max_bytes: Option<u64>) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let limit = Rlimit {
        current: max_bytes,
        maximum: None,
    };
    prlimit(Pid::from_raw(process_id as i32), Resource::Fsize, limit).unwrap();
}

/// A figure from a process's status, such as `VmRSS` or its peak `VmHWM`, in MiB.
#[cfg(target_os = "linux")]
pub fn memory(process: u32, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace()
        .nth(1)
        .unwrap()
        .parse::<f64>()
        .unwrap()
        / 1024.0
}
