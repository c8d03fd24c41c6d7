//! Sound on Linux. ALSA is loaded at run time, since every audio crate needs its headers to build.

use std::ffi::{VaList, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use libloading::Library;

use crate::sound::{Mixer, Order, SAMPLE_RATE};

type Pcm = *mut c_void;

const BLOCK: usize = 220;
const LATENCY: Duration = Duration::from_millis(40);
const PLAYBACK: c_int = 0;
const S16_LE: c_int = 2;
const RW_INTERLEAVED: c_int = 3;

/// Plays orders until the game ends, or returns at once if there is no device.
pub fn play(orders: &Receiver<Order>) -> Option<()> {
    let device = Device::open()?;
    let mut mixer = Mixer::default();
    loop {
        mixer.obey(orders.recv().ok()?);
        let mut due = Instant::now();
        while !mixer.is_silent() {
            orders.try_iter().for_each(|order| mixer.obey(order));
            device
                .write(&[(); BLOCK].map(|()| ((mixer.next_sample() * 32767.0) as i16).to_le()))?;
            // A device that takes samples at any rate would let the music run away.
            due =
                due.max(Instant::now() - LATENCY) + Duration::from_secs(BLOCK as u64) / SAMPLE_RATE;
            std::thread::sleep((due - Instant::now()).saturating_sub(2 * LATENCY));
        }
        device.rest()?;
    }
}

struct Device {
    alsa: Library,
    pcm: Pcm,
}

/// Where the fault was, its code, and its message with the values for that.
type LocalHandler =
    extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, VaList);

extern "C" fn say_nothing(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: VaList,
) {
}

impl Device {
    fn open() -> Option<Self> {
        type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
        type Configure =
            unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
        let mut pcm = std::ptr::null_mut();
        let latency = LATENCY.as_micros() as c_uint;
        // SAFETY: the signatures are ALSA's.
        unsafe {
            let alsa = Library::new("libasound.so.2").ok()?;
            alsa.get::<unsafe extern "C" fn(LocalHandler) -> *mut c_void>(
                "snd_lib_error_set_local",
            )
            .ok()?(say_nothing);
            let opened =
                alsa.get::<Open>("snd_pcm_open").ok()?(&mut pcm, c"default".as_ptr(), PLAYBACK, 0)
                    == 0;
            let configure = alsa.get::<Configure>("snd_pcm_set_params").ok()?;
            let ready =
                opened && configure(pcm, S16_LE, RW_INTERLEAVED, 1, SAMPLE_RATE, 1, latency) == 0;
            // Its plug-ins may have threads running, so it is never unloaded.
            std::mem::forget(Library::new("libasound.so.2"));
            ready.then_some(Self { alsa, pcm })
        }
    }

    fn write(&self, samples: &[i16]) -> Option<()> {
        type Write = unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long;
        // SAFETY: the signature is ALSA's, the device is open, and it reads `samples` only.
        let written = unsafe {
            self.alsa.get::<Write>("snd_pcm_writei").ok()?(
                self.pcm,
                samples.as_ptr(),
                samples.len() as c_ulong,
            )
        };
        if written < 0 {
            self.call("snd_pcm_prepare")
        } else {
            Some(())
        }
    }

    /// Plays out what is buffered and stops, so that silence costs nothing.
    fn rest(&self) -> Option<()> {
        self.call("snd_pcm_drain");
        self.call("snd_pcm_prepare")
    }

    fn call(&self, name: &str) -> Option<()> {
        // SAFETY: both functions that are named take an open device and return a status.
        let status = unsafe {
            self.alsa
                .get::<unsafe extern "C" fn(Pcm) -> c_int>(name)
                .ok()?(self.pcm)
        };
        (status == 0).then_some(())
    }
}
