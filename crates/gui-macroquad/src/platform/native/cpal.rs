//! Sound on Windows and macOS.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cpal::ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::sound::{Mixer, Order, SAMPLE_RATE};

/// After this much silence the device is let go, so that it costs nothing.
const KEEP_OPEN: Duration = Duration::from_secs(5);

/// Plays orders until the game ends, on whichever device there is at the time.
pub fn play(orders: &Receiver<Order>) -> Option<()> {
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let mut output: Option<Output> = None;
    loop {
        let is_idle = mixer.lock().ok()?.is_silent() && output.is_none();
        match orders.recv_timeout(if is_idle { Duration::MAX } else { KEEP_OPEN }) {
            Ok(order) => mixer.lock().ok()?.obey(order),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return None,
        }
        let is_silent = mixer.lock().ok()?.is_silent();
        output.take_if(|it| is_silent || it.is_dead.load(Ordering::Relaxed));
        if !is_silent && output.is_none() {
            output = open(mixer.clone());
        }
        // With no device, sounds would pile up until one is plugged in.
        if output.is_none() {
            *mixer.lock().ok()? = Mixer::default();
        }
    }
}

struct Output {
    _stream: cpal::Stream,
    /// A stream dies with its device, and only its callback is told.
    is_dead: Arc<AtomicBool>,
}

fn open(mixer: Arc<Mutex<Mixer>>) -> Option<Output> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels);
    let step = SAMPLE_RATE as f32 / config.sample_rate as f32;
    let mut before = 0.0;
    let mut after = 0.0;
    let mut between = 0.0;
    let fill = move |frames: &mut [f32], _: &_| {
        let Ok(mut mixer) = mixer.lock() else { return };
        for frame in frames.chunks_mut(channels) {
            between += step;
            while between >= 1.0 {
                before = after;
                after = mixer.next_sample();
                between -= 1.0;
            }
            frame.fill(before + (after - before) * between);
        }
    };
    let is_dead = Arc::new(AtomicBool::new(false));
    let flag = is_dead.clone();
    let fail = move |error: cpal::Error| {
        let plays_on = matches!(error.kind(), Xrun | DeviceChanged | RealtimeDenied);
        flag.fetch_or(!plays_on, Ordering::Relaxed);
    };
    let stream = device.build_output_stream(config, fill, fail, None).ok()?;
    stream.play().ok().map(|()| Output {
        _stream: stream,
        is_dead,
    })
}
