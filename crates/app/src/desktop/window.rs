//! Passes a window's events to the app, and carries out its effects.

use std::panic;
use std::sync::Arc;
use std::time::Duration;

use glam::{Vec2, vec2};
use oanquan_render::wgpu;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{Ime, MouseButton, MouseScrollDelta, StartCause, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::keyboard::ModifiersState;
use winit::window::{CursorIcon, Window, WindowId};

use super::Store;
use super::announcer::{Announcer, GATHERING};
use super::exchange::{Exchange, read_file};
use super::input_clock::InputClock;
use super::speaker::Speaker;
use super::thinker::Thinker;
use super::typing::{self, InputMethod};
use super::window_frame::{Sizing, WindowFrame, toggle_full_screen};
use super::{calendar, complain, keys};
use crate::app::App;
use crate::play::Day;
use crate::shell::{Canvas, Drawn, Effect, Frame, Input, Launch, Pacer, Touch};

const MOST_LOSSES: u8 = 5;
/// A desktop may say that a window is maximized some time after it gives the new size.
const SIZE_SETTLES: Duration = Duration::from_millis(500);

pub(super) enum NoWindow {
    Display(String),
    Graphics(String),
    /// There was one, and the game may have moved on since the launch.
    Lost(String),
}

/// What other threads send to the window's.
enum Message {
    Input(Input),
    Assistance(accesskit_winit::WindowEvent),
    SizeSettled,
    NewsGathered,
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::Assistance(event.window_event)
    }
}

pub(super) fn run(launch: &Launch, sizing: Sizing, store: &mut Store) -> Result<(), NoWindow> {
    let events = connect().map_err(NoWindow::Display)?;
    let proxy = events.create_proxy();
    let post = move |input| proxy.send_event(Message::Input(input)).unwrap_or(());
    let tell = post.clone();
    calendar::watch(launch.today, move |day| tell(Input::Today(day)));
    let profile = store.place();
    let mut shell = Shell {
        app: App::new(launch.clone()),
        store,
        exchange: Exchange::new(profile, post.clone()),
        thinker: Thinker::new(post),
        window_frame: WindowFrame::new(sizing),
        proxy: events.create_proxy(),
        assistant: None,
        announcer: Announcer::default(),
        window: None,
        canvas: None,
        shown: None,
        opened: Instant::now(),
        pacer: Pacer::default(),
        clock: InputClock::default(),
        mouse: Vec2::ZERO,
        speaker: Speaker::new(),
        modifiers: ModifiersState::empty(),
        input_method: InputMethod::default(),
        losses: 0,
        failure: None,
    };
    events.run_app(&mut shell).map_err(|error| NoWindow::Lost(error.to_string()))?;
    shell.failure.map_or(Ok(()), Err)
}

/// winit panics when a keyboard library is missing, and that must become a message too.
fn connect() -> Result<EventLoop<Message>, String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(|| EventLoop::with_user_event().build());
    panic::set_hook(usual_hook);
    match built {
        // Its errors begin with a place in its own source, which is of no use to a player.
        Ok(built) => built.map_err(|error| error.to_string().rsplit(": ").take(1).collect()),
        Err(payload) => Err(match payload.downcast_ref::<&str>() {
            Some(message) => (*message).to_owned(),
            None => payload.downcast_ref::<String>().cloned().unwrap_or_default(),
        }),
    }
}

struct Shell<'a> {
    app: App,
    store: &'a mut Store,
    thinker: Thinker,
    exchange: Exchange,
    window_frame: WindowFrame,
    proxy: EventLoopProxy<Message>,
    /// The link to a screen reader.
    assistant: Option<accesskit_winit::Adapter>,
    announcer: Announcer,
    window: Option<Arc<Window>>,
    canvas: Option<Canvas>,
    shown: Option<Frame>,
    /// When the clock that paces the frames began.
    opened: Instant,
    pacer: Pacer,
    clock: InputClock,
    mouse: Vec2,
    speaker: Speaker,
    modifiers: ModifiersState,
    input_method: InputMethod,
    /// Frames in a row that found the surface or the device gone.
    losses: u8,
    failure: Option<NoWindow>,
}

impl Shell<'_> {
    fn open(&mut self, events: &ActiveEventLoop) -> Result<(), NoWindow> {
        let window = match self.window.take() {
            Some(window) => window,
            None => {
                // AccessKit must meet the window before it is shown.
                let attributes = self.window_frame.attributes(events).with_visible(false);
                let created = events.create_window(attributes);
                let window = created.map_err(|error| NoWindow::Display(error.to_string()))?;
                let proxy = self.proxy.clone();
                self.assistant =
                    Some(accesskit_winit::Adapter::with_event_loop_proxy(events, &window, proxy));
                window.set_visible(true);
                Arc::new(window)
            }
        };
        // A window can have only one surface at a time.
        self.canvas = None;
        let display = Box::new(events.owned_display_handle());
        let instance = wgpu::Instance::new(
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(display),
        );
        let canvas = pollster::block_on(Canvas::new(&instance, window.clone().into(), complain));
        let failure = if self.shown.is_some() { NoWindow::Lost } else { NoWindow::Graphics };
        let canvas = canvas.map_err(|error| failure(error.to_string()))?;
        let quality = canvas.gpu.likely_quality();
        self.canvas = Some(canvas);
        self.window = Some(window);
        self.send(Input::Adapter(quality));
        self.resize();
        Ok(())
    }

    fn resize(&mut self) {
        let (Some(window), Some(canvas)) = (&self.window, &self.canvas) else { return };
        if !drawable(window, canvas).contains(&0) {
            window.request_redraw();
            self.send(Input::Resize(drawable(window, canvas), window.scale_factor() as f32));
        }
    }

    fn remind(&self, wait: Duration, message: Message) {
        let proxy = self.proxy.clone();
        std::thread::spawn(move || {
            std::thread::sleep(wait);
            proxy.send_event(message).ok();
        });
    }

    fn note_resize(&mut self, size: PhysicalSize<u32>) {
        if self.window_frame.note_resize(size) {
            self.remind(SIZE_SETTLES, Message::SizeSettled);
        }
        self.resize();
    }

    fn remember_size(&mut self) {
        if let Some(window) = &self.window {
            self.window_frame.remember(window);
        }
    }

    fn toggle_full_screen(&self) {
        if let Some(window) = &self.window {
            toggle_full_screen(window);
        }
    }

    fn send(&mut self, input: Input) {
        for effect in self.app.update(input) {
            match effect {
                Effect::Think(request) => self.thinker.think(request),
                Effect::StopThinking => self.thinker.stop(),
                Effect::Play(sound) => self.speaker.play(sound),
                Effect::Hush => self.speaker.hush(),
                Effect::Copy(text) | Effect::Share(text) => self.exchange.copy(text),
                Effect::Paste => self.exchange.paste(),
                Effect::ChooseFile => self.exchange.choose_file(self.app.language()),
                Effect::Export { name, text } => {
                    self.exchange.export(name, text, self.app.language())
                }
                Effect::ToggleFullScreen => self.toggle_full_screen(),
                stored => {
                    let news = self.store.keep(stored, self.app.language());
                    if let Some(input) = news {
                        self.send(input);
                    }
                }
            }
        }
        if let Some(window) = &self.window {
            self.input_method.follow(window, self.app.field());
        }
        self.tell_assistant();
    }

    fn tell_assistant(&mut self) {
        if let Some(assistant) = &mut self.assistant {
            assistant.update_if_active(|| self.announcer.revoice(self.app.accessibility()));
        }
        if self.announcer.begins_gathering() {
            self.remind(GATHERING, Message::NewsGathered);
        }
    }

    fn draw(&mut self, events: &ActiveEventLoop) {
        if let Some(tick) = self.pacer.begin_frame(self.opened.elapsed()) {
            self.send(tick);
        }
        let (Some(window), Some(canvas)) = (&self.window, &mut self.canvas) else { return };
        let frame = self.app.frame();
        window.set_cursor(if frame.over_control {
            CursorIcon::Pointer
        } else {
            CursorIcon::Default
        });
        let drawn = canvas.draw(&frame, drawable(window, canvas), || window.pre_present_notify());
        self.losses = if matches!(drawn, Drawn::Lost) { self.losses + 1 } else { 0 };
        events.set_control_flow(ControlFlow::Wait);
        match self.pacer.end_frame(drawn, self.app.is_animating()) {
            Some(wait) if wait.is_zero() => window.request_redraw(),
            Some(wait) => events.set_control_flow(ControlFlow::wait_duration(wait)),
            None if drawn != Drawn::Lost => {}
            None if self.losses < MOST_LOSSES => self.resumed(events),
            None => {
                self.failure = Some(NoWindow::Lost("the graphics device keeps failing".into()));
                events.exit();
            }
        }
        self.shown = Some(frame);
    }

    fn redraw_if_changed(&mut self) {
        let changed = self.app.is_animating() || self.shown.as_ref() != Some(&self.app.frame());
        if let (true, Some(window)) = (changed, &self.window) {
            window.request_redraw();
        }
    }
}

impl ApplicationHandler<Message> for Shell<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if let Err(failure) = self.open(events) {
            self.failure = Some(failure);
            events.exit();
        }
    }

    fn new_events(&mut self, events: &ActiveEventLoop, cause: StartCause) {
        if let (StartCause::ResumeTimeReached { .. }, Some(window)) = (cause, &self.window) {
            events.set_control_flow(ControlFlow::Wait);
            window.request_redraw();
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, message: Message) {
        if let Message::Assistance(accesskit_winit::WindowEvent::ActionRequested(request)) =
            &message
        {
            self.app.assist(request);
        }
        match message {
            Message::Input(input) => self.send(input),
            Message::Assistance(_) => self.send(Input::Leave),
            Message::SizeSettled => return self.remember_size(),
            Message::NewsGathered => {
                self.announcer.announce();
                return self.tell_assistant();
            }
        }
        self.redraw_if_changed();
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let (Some(assistant), Some(window)) = (&mut self.assistant, &self.window) {
            assistant.process_event(window, &event);
        }
        if matches!(
            event,
            WindowEvent::MouseInput { .. }
                | WindowEvent::Touch(_)
                | WindowEvent::KeyboardInput { .. }
        ) {
            self.send(Input::Clock(self.clock.time_of_event(self.opened.elapsed())));
        }
        match event {
            WindowEvent::RedrawRequested => {
                let begun = self.opened.elapsed();
                self.draw(events);
                self.clock.drawing = begun..self.opened.elapsed();
                return;
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return events.exit(),
            WindowEvent::Resized(size) => self.note_resize(size),
            WindowEvent::ScaleFactorChanged { .. } | WindowEvent::Occluded(false) => self.resize(),
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = point(position);
                self.send(Input::Move(self.mouse));
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                self.send(if state.is_pressed() { Input::Press } else { Input::Release }(
                    self.mouse,
                ));
            }
            WindowEvent::CursorLeft { .. } | WindowEvent::Focused(false) => self.send(Input::Leave),
            WindowEvent::Touch(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => Touch::Down,
                    TouchPhase::Moved => Touch::Move,
                    TouchPhase::Ended => Touch::Up,
                    TouchPhase::Cancelled => Touch::Cancel,
                };
                self.send(Input::Touch(touch.id, phase, point(touch.location)));
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let lines = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines,
                    MouseScrollDelta::PixelDelta(pixels) => point(pixels).y / 50.0,
                };
                self.send(Input::Wheel(lines));
            }
            WindowEvent::DroppedFile(file) => self.send(read_file(&file, self.app.language())),
            WindowEvent::Focused(true) | WindowEvent::CursorEntered { .. } => {
                let news = [Input::Today(Day::today())].into_iter().chain(self.store.refresh());
                news.for_each(|input| self.send(input));
            }
            WindowEvent::PinchGesture { delta, .. } => self.send(Input::Zoom(1.0 + delta as f32)),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Ime(event) => {
                // One that has just started has not heard where the caret is.
                if let (Ime::Enabled, Some(window)) = (&event, &self.window) {
                    self.input_method.place(window);
                }
                self.send(Input::Edit(typing::composition(event)));
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if keys::is_full_screen(&event, self.modifiers) =>
            {
                self.toggle_full_screen();
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if self.input_method.has_field() =>
            {
                let Some(input) = typing::meaning(&event, self.modifiers) else { return };
                self.send(input);
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                // So that the tests can see the game outlive its graphics device.
                #[cfg(debug_assertions)]
                if let (Some(canvas), true) = (
                    &self.canvas,
                    event.logical_key == winit::keyboard::NamedKey::F9 && event.state.is_pressed(),
                ) {
                    canvas.gpu.device.destroy();
                }
                let Some(key) = keys::meaning(&event, self.modifiers) else { return };
                self.send(if event.repeat { Input::HeldKey } else { Input::Key }(key));
            }
            _ => return,
        }
        self.redraw_if_changed();
    }

    /// A surface must go before the connection to the display does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.remember_size();
        (self.canvas, self.assistant, self.window) = (None, None, None);
    }
}

/// The window's size in pixels, as far as the adapter can draw it.
fn drawable(window: &Window, canvas: &Canvas) -> [u32; 2] {
    <[u32; 2]>::from(window.inner_size()).map(|side| side.min(canvas.gpu.max_side()))
}

fn point(position: PhysicalPosition<f64>) -> Vec2 {
    vec2(position.x as f32, position.y as f32)
}
