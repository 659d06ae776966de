//! How large the window opens: as it was left, if the screen has room for that.

use serde::{Deserialize, Serialize};

use super::cli::{DEFAULT_SIZE, LARGEST_SIDE};
use crate::shell::store::{Files, Folder};

/// Apart from the profile, which travels between devices.
const FILE: &str = "window.json";
const MOST_BYTES: usize = 1024;
/// A window that was left smaller than this would be hard to find.
const SMALLEST_SIDE: u32 = 200;
/// What a title bar, a taskbar and a dock may take. winit does not tell what they do take.
const BARS: [u32; 2] = [80, 160];

/// All sizes are in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(super) struct Placement {
    /// While it is neither maximized nor full screen.
    pub(super) size: [u32; 2],
    /// The screen on which that size was chosen.
    pub(super) screen: Option<[u32; 2]>,
    pub(super) maximized: bool,
    pub(super) full_screen: bool,
}

impl Default for Placement {
    fn default() -> Self {
        Self { size: DEFAULT_SIZE, screen: None, maximized: false, full_screen: false }
    }
}

impl Placement {
    /// A file that cannot be read holds nothing that is worth a notice.
    pub(super) fn load(folder: &Folder) -> Self {
        Self::from_bytes(&folder.read(FILE, MOST_BYTES).ok().flatten().unwrap_or_default())
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        let read = serde_json::from_slice(bytes).ok().filter(|_| bytes.len() <= MOST_BYTES);
        let read: Self = read.unwrap_or_default();
        Self { size: read.size.map(|side| side.clamp(SMALLEST_SIDE, LARGEST_SIDE)), ..read }
    }

    pub(super) fn save(&self, folder: &Folder) -> std::io::Result<()> {
        let _lock = folder.lock()?;
        folder.write(FILE, &serde_json::to_string(self)?)
    }

    /// Where the size may not fit, the window is maximized: the desktop knows what room there is.
    pub(super) fn fitted_to(self, screen: Option<[u32; 2]>) -> Self {
        let Some(screen) = screen.filter(|it| !it.contains(&0)) else { return self };
        let was_seen_to_fit =
            self.screen == Some(screen) && self.size[0] <= screen[0] && self.size[1] < screen[1];
        if was_seen_to_fit {
            return self;
        }
        let room = |axis: usize| screen[axis].saturating_sub(BARS[axis]).max(SMALLEST_SIDE);
        let size = [0, 1].map(|axis| self.size[axis].min(room(axis)));
        Self { size, maximized: self.maximized || size != self.size, ..self }
    }
}

/// For the fuzzer: reads the file, and fits it to a screen.
#[cfg(fuzzing)]
pub fn fuzz_placement(bytes: &[u8]) {
    let size = Placement::from_bytes(bytes).fitted_to(Some([1366, 768])).size;
    assert!(size[0] <= 1366 && size[1] < 768 && !size.contains(&0));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(left: Placement, screen: [u32; 2]) -> ([u32; 2], bool) {
        let fitted = left.fitted_to(Some(screen));
        (fitted.size, fitted.maximized)
    }

    #[test]
    fn a_first_window_is_maximized_where_a_taskbar_could_hide_part_of_it() {
        let first = Placement::default();
        assert_eq!(opened(first, [1920, 1080]), ([1280, 720], false));
        assert_eq!(opened(first, [1440, 900]), ([1280, 720], false));
        assert_eq!(opened(first, [1366, 768]), ([1280, 608], true));
        assert_eq!(opened(first, [1280, 720]), ([1200, 560], true));
        assert_eq!(opened(first, [100, 100]), ([200, 200], true));
        assert_eq!(opened(first, [0, 0]), ([1280, 720], false));
    }

    #[test]
    fn a_chosen_size_stays_on_its_own_screen_and_shrinks_on_a_smaller_one() {
        let left = |size, screen| Placement { size, screen: Some(screen), ..Placement::default() };
        assert_eq!(opened(left([1300, 690], [1366, 768]), [1366, 768]), ([1300, 690], false));
        assert_eq!(opened(left([1800, 900], [1920, 1080]), [1366, 768]), ([1286, 608], true));
        assert_eq!(opened(left([3000, 600], [1366, 768]), [1366, 768]), ([1286, 600], true));
    }

    #[test]
    fn what_is_saved_is_loaded_and_a_damaged_file_gives_the_usual_window() {
        let data = tempfile::tempdir().unwrap();
        let folder = Folder(data.path().join("new"));
        assert_eq!(Placement::load(&folder), Placement::default());
        let screen = Some([1920, 1080]);
        let left = Placement { size: [900, 500], screen, maximized: true, full_screen: true };
        left.save(&folder).unwrap();
        assert_eq!(Placement::load(&folder), left);

        let whole = folder.read(FILE, MOST_BYTES).unwrap().unwrap();
        let long = [&whole[..], &[b' '; MOST_BYTES]].concat();
        for damaged in (0..whole.len()).map(|cut| &whole[..cut]).chain([&long[..]]) {
            assert_eq!(Placement::from_bytes(damaged), Placement::default());
        }
        assert_eq!(Placement::from_bytes(br#"{"size": [0, 99999]}"#).size, [200, 8192]);
    }
}
