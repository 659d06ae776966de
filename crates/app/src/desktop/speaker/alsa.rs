//! A kira backend that loads ALSA when the game runs, so that building needs none of its headers.
#![expect(unsafe_code, reason = "ALSA is a C library, loaded at run time")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;
use std::sync::mpsc::{Sender, TryRecvError, channel, sync_channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use kira::backend::{Backend, Renderer};
use libloading::Library;

use crate::sound::Sound;

const FRAMES: usize = 256;
const LATENCY: Duration = Duration::from_millis(50);
const PLAYBACK: c_int = 0;
const FLOAT_SAMPLES: c_int = if cfg!(target_endian = "little") { 14 } else { 15 };
const INTERLEAVED: c_int = 3;

type Handle = *mut c_void;
type ErrorHandler =
    extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

// SAFETY: loading ALSA runs no code that has preconditions. It is never unloaded.
static LIBRARY: LazyLock<Option<Library>> =
    LazyLock::new(|| unsafe { Library::new("libasound.so.2").ok() });

fn function<F: Copy>(name: &str) -> Option<F> {
    // SAFETY: each caller gives the signature that `alsa/pcm.h` or `alsa/error.h` declares.
    unsafe { LIBRARY.as_ref()?.get(name.as_bytes()).ok().map(|symbol| *symbol) }
}

/// An open device.
struct Pcm {
    handle: Handle,
    write: unsafe extern "C" fn(Handle, *const f32, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
}

impl Pcm {
    fn open() -> Option<Self> {
        extern "C" fn say_nothing(
            _: *const c_char,
            _: c_int,
            _: *const c_char,
            _: c_int,
            _: *const c_char,
            _: *mut c_void,
        ) {
        }
        let on_error: unsafe extern "C" fn(ErrorHandler) -> *mut c_void =
            function("snd_lib_error_set_local")?;
        let open: unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int =
            function("snd_pcm_open")?;
        let set: unsafe extern "C" fn(
            Handle,
            c_int,
            c_int,
            c_uint,
            c_uint,
            c_int,
            c_uint,
        ) -> c_int = function("snd_pcm_set_params")?;
        let (write, recover, close) =
            (function("snd_pcm_writei")?, function("snd_pcm_recover")?, function("snd_pcm_close")?);
        let mut handle = std::ptr::null_mut();
        // SAFETY: the name ends in a zero, and the handle is used only once it has been opened.
        unsafe {
            on_error(say_nothing);
            let opened = open(&raw mut handle, c"default".as_ptr(), PLAYBACK, 0) == 0;
            let pcm = opened.then(|| Self { handle, write, recover, close })?;
            (set(
                handle,
                FLOAT_SAMPLES,
                INTERLEAVED,
                2,
                Sound::RATE,
                1,
                LATENCY.as_micros() as c_uint,
            ) == 0)
                .then_some(pcm)
        }
    }

    /// Whether the device is still there.
    fn play(&self, samples: &[f32; 2 * FRAMES]) -> bool {
        // SAFETY: the handle is open, and the samples are `FRAMES` frames of two channels.
        unsafe {
            let written = (self.write)(self.handle, samples.as_ptr(), FRAMES as c_ulong);
            written >= 0 || (self.recover)(self.handle, written as c_int, 1) == 0
        }
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.close)(self.handle) };
    }
}

/// The thread that feeds the device, which ends when the sender is dropped.
pub(super) struct Alsa(Option<(Sender<Renderer>, JoinHandle<()>)>);

impl Drop for Alsa {
    /// Waits for the device to close, as some cannot be opened twice.
    fn drop(&mut self) {
        if let Some((renderers, thread)) = self.0.take() {
            drop(renderers);
            thread.join().ok();
        }
    }
}

pub(super) struct NoDevice;

impl Backend for Alsa {
    type Settings = ();
    type Error = NoDevice;

    fn setup((): (), _: usize) -> Result<(Self, u32), NoDevice> {
        let (renderers, inbox) = channel::<Renderer>();
        let (opened, outcome) = sync_channel(1);
        let thread = std::thread::spawn(move || {
            let Some(pcm) = Pcm::open() else { return };
            let Some(mut renderer) = opened.send(()).ok().and_then(|()| inbox.recv().ok()) else {
                return;
            };
            let mut played_until = Instant::now();
            let mut samples = [0.0; 2 * FRAMES];
            while matches!(inbox.try_recv(), Err(TryRecvError::Empty)) {
                renderer.on_start_processing();
                renderer.process(&mut samples, 2);
                if !pcm.play(&samples) {
                    return;
                }
                // A null device takes samples as fast as they come, and would keep a core busy.
                played_until += Duration::from_secs(FRAMES as u64) / Sound::RATE;
                std::thread::sleep(
                    played_until.saturating_duration_since(Instant::now() + LATENCY * 2),
                );
            }
        });
        outcome
            .recv()
            .map(|()| (Self(Some((renderers, thread))), Sound::RATE))
            .map_err(|_| NoDevice)
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), NoDevice> {
        self.0.as_ref().and_then(|(renderers, _)| renderers.send(renderer).ok()).ok_or(NoDevice)
    }
}
