//! Plays sounds on a thread of its own. The device is open only while something sounds, so that an
//! idle game costs nothing; where there is no device, the game is silent.

#[cfg(target_os = "linux")]
mod alsa;

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use kira::sound::static_sound::StaticSoundData;
use kira::{AudioManager, AudioManagerSettings, Frame};

use crate::sound::Sound;

#[cfg(target_os = "linux")]
type Backend = alsa::Alsa;
#[cfg(not(target_os = "linux"))]
type Backend = kira::DefaultBackend;

/// For the device to play out what it holds.
const TAIL: Duration = Duration::from_millis(400);
/// A device that would not open is not asked again for this long.
const RETRY: Duration = Duration::from_secs(30);

/// None stops every sound.
pub(super) struct Speaker(Sender<Option<Sound>>);

impl Speaker {
    pub(super) fn new() -> Self {
        let (sounds, inbox) = channel::<Option<Sound>>();
        std::thread::spawn(move || {
            let mut failed: Option<Instant> = None;
            while let Ok(sound) = inbox.recv() {
                let Some(sound) =
                    sound.filter(|_| failed.is_none_or(|when| when.elapsed() > RETRY))
                else {
                    continue;
                };
                match AudioManager::<Backend>::new(AudioManagerSettings::default()) {
                    Ok(device) => play_until_quiet(device, sound, &inbox),
                    Err(_) => failed = Some(Instant::now()),
                }
            }
        });
        Self(sounds)
    }

    pub(super) fn play(&self, sound: Sound) {
        self.0.send(Some(sound)).ok();
    }

    pub(super) fn hush(&self) {
        self.0.send(None).ok();
    }
}

fn play_until_quiet(
    mut device: AudioManager<Backend>,
    first: Sound,
    inbox: &Receiver<Option<Sound>>,
) {
    let (mut quiet_at, mut background_until) = (Instant::now(), Instant::now());
    let mut next: Result<_, RecvTimeoutError> = Ok(Some(first));
    while let Ok(Some(sound)) = next {
        if !sound.is_background() || background_until <= Instant::now() {
            let frames = sound.samples().into_iter().map(Frame::from_mono).collect();
            let data = StaticSoundData {
                sample_rate: Sound::RATE,
                frames,
                settings: Default::default(),
                slice: None,
            };
            let end = Instant::now() + data.duration();
            quiet_at = quiet_at.max(end);
            if sound.is_background() {
                background_until = end;
            }
            // It fails only when so many sounds are playing that one more is not missed.
            device.play(data).ok();
        }
        next = inbox.recv_timeout((quiet_at + TAIL).saturating_duration_since(Instant::now()));
    }
}
