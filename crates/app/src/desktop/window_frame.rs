//! The window as the desktop sees it: its name, its icon and its size, which is kept between runs.

use winit::dpi::{LogicalPosition, LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use super::placement::Placement;
use crate::shell::store::Folder;
use crate::text::Language;
use crate::ui::emblem;

/// The menu entry's name. By it a Linux desktop finds the window's icon.
#[cfg(target_os = "linux")]
const APP_ID: &str = "oanquan";
/// The height of Windows' title bar and taskbar together, in points.
const WINDOWS_BARS: u32 = 80;

pub(super) enum Sizing {
    /// The command line gives the size, for this run alone.
    Given([u32; 2]),
    /// It is kept in this folder.
    Remembered(Folder),
}

pub(super) struct WindowFrame {
    sizing: Sizing,
    placement: Placement,
    /// The latest size that is not in the placement yet. X11 cannot be asked about a window that has
    /// just been destroyed.
    resized: Option<PhysicalSize<u32>>,
}

fn points(monitor: &MonitorHandle) -> [u32; 2] {
    monitor.size().to_logical::<u32>(monitor.scale_factor()).into()
}

impl WindowFrame {
    pub(super) fn new(sizing: Sizing) -> Self {
        let placement = match &sizing {
            Sizing::Given(size) => Placement { size: *size, ..Placement::default() },
            Sizing::Remembered(folder) => Placement::load(folder),
        };
        Self { sizing, placement, resized: None }
    }

    pub(super) fn attributes(&mut self, events: &ActiveEventLoop) -> WindowAttributes {
        let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
        let screen = monitor.as_ref().map(points);
        if matches!(self.sizing, Sizing::Remembered(_)) {
            self.placement = self.placement.fitted_to(screen);
        }
        let Placement { size: [width, height], maximized, full_screen, .. } = self.placement;
        let mut attributes = Window::default_attributes()
            .with_title(Language::default().say("title"))
            .with_window_icon(Icon::from_rgba(emblem(128), 128, 128).ok())
            .with_inner_size(LogicalSize::new(width, height))
            .with_maximized(maximized)
            .with_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        // Windows puts each new window lower than the last, whatever its size.
        if let (true, Some([across, down])) = (cfg!(windows), screen) {
            let spare = [across.saturating_sub(width), down.saturating_sub(height + WINDOWS_BARS)];
            attributes = attributes.with_position(LogicalPosition::new(spare[0] / 2, spare[1] / 2));
        }
        // This is X11's class too.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
            attributes, APP_ID, APP_ID,
        );
        attributes
    }

    /// Whether this is the first change since [`Self::remember`], which should follow in a moment.
    pub(super) fn note_resize(&mut self, size: PhysicalSize<u32>) -> bool {
        let is_minimized = size.width == 0 || size.height == 0;
        !is_minimized && self.resized.replace(size).is_none()
    }

    /// Keeps the window's size for the next run, if it has changed.
    pub(super) fn remember(&mut self, window: &Window) {
        let (Some(size), Sizing::Remembered(folder)) = (self.resized.take(), &self.sizing) else {
            return;
        };
        let size: [u32; 2] = size.to_logical::<u32>(window.scale_factor()).into();
        let screen = window.current_monitor().as_ref().map(points);
        let mut now = Placement { full_screen: window.fullscreen().is_some(), ..self.placement };
        if !now.full_screen {
            now.maximized = window.is_maximized();
        }
        // On X11 winit does not hear when the desktop's own key makes a window full screen.
        if !now.full_screen && !now.maximized && Some(size) != screen && size != now.size {
            (now.size, now.screen) = (size, screen);
        }
        // A disk that refuses this refuses the game too, and the player is told of that.
        if now != self.placement && now.save(folder).is_ok() {
            self.placement = now;
        }
    }
}

pub(super) fn toggle_full_screen(window: &Window) {
    window.set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
}
