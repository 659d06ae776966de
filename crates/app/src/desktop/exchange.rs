//! The clipboard and the file chooser. Both can take long, so both answer from threads of their own.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

use arboard::Clipboard;
use rfd::{AsyncFileDialog, FileHandle};

use crate::player::Backup;
use crate::shell::store::read_up_to;
use crate::shell::{Failure, Input};
use crate::text::{Cause, Language};

/// A chooser that closes sooner than this was never there: no person is so quick.
const LEAST_CHOOSING: Duration = Duration::from_millis(400);

pub(super) struct Exchange {
    post: Arc<dyn Fn(Input) + Send + Sync>,
    /// A text to copy, or none to paste.
    clipboard: Sender<Option<String>>,
    is_choosing: Arc<AtomicBool>,
    /// The data folder, which serves as a backup where no file can be chosen.
    profile: String,
}

fn at(file: &Path, error: &std::io::Error, language: Language) -> String {
    format!("{}: {}", file.display(), error.in_words(language))
}

pub(super) fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into()
}

pub(super) fn read_file(file: &Path, language: Language) -> Input {
    let failed = |cause| Input::Failed(Failure::Reading(at(file, &cause, language)));
    let opened = |bytes| Input::OpenedFile { name: name_of(file), bytes };
    match std::fs::metadata(file) {
        // A pipe or a device could be read for ever.
        Ok(found) if !found.is_file() => failed(std::io::ErrorKind::InvalidInput.into()),
        _ => read_up_to(file, Backup::MAX_BYTES).map_or_else(failed, opened),
    }
}

/// On X11 what was copied is offered only while its `Clipboard` lives, so that is kept.
fn serve(
    kept: &mut Option<Clipboard>,
    text: Option<String>,
) -> Result<Option<Input>, arboard::Error> {
    let clipboard = match kept {
        Some(clipboard) => clipboard,
        None => kept.insert(Clipboard::new()?),
    };
    if let Some(text) = text {
        return clipboard.set_text(text).map(|()| None);
    }
    match clipboard.get_text() {
        Err(arboard::Error::ContentNotAvailable) => Ok(Some(Input::Opened(Vec::new()))),
        pasted => Ok(Some(Input::Opened(pasted?.into_bytes()))),
    }
}

impl Exchange {
    pub(super) fn new(profile: String, post: impl Fn(Input) + Send + Sync + 'static) -> Self {
        let (post, (clipboard, errands)) = (Arc::new(post), channel());
        let answer = post.clone();
        std::thread::spawn(move || {
            let mut kept = None;
            let failed = |_| Some(Input::Failed(Failure::NoClipboard));
            errands
                .iter()
                .filter_map(|text| serve(&mut kept, text).unwrap_or_else(failed))
                .for_each(&*answer);
        });
        Self { post, clipboard, is_choosing: Arc::default(), profile }
    }

    pub(super) fn copy(&self, text: String) {
        self.clipboard.send(Some(text)).ok();
    }

    pub(super) fn paste(&self) {
        self.clipboard.send(None).ok();
    }

    pub(super) fn choose_file(&self, language: Language) {
        let read = move |file: &Path| Some(read_file(file, language));
        self.choose(|| AsyncFileDialog::new().pick_file(), read, Failure::NoFileChooser);
    }

    pub(super) fn export(&self, name: &str, text: String, language: Language) {
        let write = move |file: &Path| {
            let failure = std::fs::write(file, text).err()?;
            Some(Input::Failed(Failure::Writing(at(file, &failure, language))))
        };
        let instead = Failure::NoExport(self.profile.clone());
        self.choose(|| AsyncFileDialog::new().set_file_name(name).save_file(), write, instead);
    }

    fn choose<F: Future<Output = Option<FileHandle>> + Send + 'static>(
        &self,
        chooser: impl FnOnce() -> F,
        then: impl FnOnce(&Path) -> Option<Input> + Send + 'static,
        with_no_chooser: Failure,
    ) {
        if self.is_choosing.swap(true, Ordering::Relaxed) {
            return;
        }
        // macOS wants it made on the main thread.
        let (chooser, opened) = (chooser(), Instant::now());
        let (post, is_choosing) = (self.post.clone(), self.is_choosing.clone());
        std::thread::spawn(move || {
            let news = match pollster::block_on(chooser) {
                Some(file) => then(file.path()),
                None => {
                    (opened.elapsed() < LEAST_CHOOSING).then_some(Input::Failed(with_no_chooser))
                }
            };
            is_choosing.store(false, Ordering::Relaxed);
            if let Some(input) = news {
                post(input);
            }
        });
    }
}
