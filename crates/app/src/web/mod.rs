//! The page's shell. The scripts in `web/` turn the browser's events into calls on a [`Shell`], which
//! carries out the app's effects through a [`Host`].

#![allow(unreachable_pub, reason = "wasm-bindgen exports only public items")]

mod access;
mod keys;
mod storage;
mod surface;
mod typing;
mod worker;

use std::time::Duration;

use glam::vec2;
use oanquan_render::wgpu;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, Storage};

use storage::LocalStorage;
use surface::Surface;

use crate::app::App;
use crate::play::Day;
use crate::shell::store::{Access, Store};
use crate::shell::{Canvas, Drawn, Effect, Failure, Frame, Input, Launch, Pacer, Touch};
use crate::sound::Sound;
use crate::text::Language;

#[wasm_bindgen]
extern "C" {
    /// What only the browser can do. No method may call back before it returns.
    pub type Host;
    #[wasm_bindgen(method)]
    fn think(this: &Host, request: Vec<u8>);
    #[wasm_bindgen(method, js_name = stopThinking)]
    fn stop_thinking(this: &Host);
    /// Whether such a sound would be heard, and so is worth making.
    #[wasm_bindgen(method)]
    fn listens(this: &Host, is_background: bool) -> bool;
    #[wasm_bindgen(method)]
    fn play(this: &Host, samples: Vec<f32>, rate: u32, is_background: bool);
    #[wasm_bindgen(method)]
    fn hush(this: &Host);
    #[wasm_bindgen(method)]
    fn copy(this: &Host, text: &str);
    #[wasm_bindgen(method)]
    fn share(this: &Host, text: &str);
    #[wasm_bindgen(method)]
    fn paste(this: &Host);
    #[wasm_bindgen(method, js_name = chooseFile)]
    fn choose_file(this: &Host);
    #[wasm_bindgen(method)]
    fn download(this: &Host, name: &str, text: &str);
    /// The canvas cannot be drawn on any more.
    #[wasm_bindgen(method, js_name = abandonCanvas)]
    fn abandon_canvas(this: &Host);
    /// Asks the browser not to clear its storage.
    #[wasm_bindgen(method, js_name = keepStorage)]
    fn keep_storage(this: &Host);

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn complain(message: &str);
}

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| complain(&panic.to_string())));
}

/// A canvas that is ready to be drawn on.
#[wasm_bindgen]
pub struct OpenCanvas(Surface);

#[wasm_bindgen(js_name = openCanvas)]
pub async fn open_canvas(element: HtmlCanvasElement) -> Result<OpenCanvas, JsError> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let canvas = Canvas::new(&instance, wgpu::SurfaceTarget::Canvas(element), complain).await?;
    Ok(OpenCanvas(Surface::Gpu(canvas.into())))
}

#[wasm_bindgen(js_name = Page)]
pub struct Shell {
    app: App,
    host: Host,
    store: Store<LocalStorage>,
    canvas: Option<Surface>,
    size: [u32; 2],
    pacer: Pacer,
    /// None while the canvas does not hold it whole.
    shown: Option<Frame>,
}

#[wasm_bindgen(js_class = Page)]
impl Shell {
    #[wasm_bindgen(constructor)]
    pub fn new(
        host: Host,
        storage: Option<Storage>,
        languages: &str,
        address: String,
        seed: u32,
    ) -> Self {
        let system_language = languages.split(',').find_map(Language::matching).unwrap_or_default();
        let (address, seed) = (Some(address), seed.into());
        let mut launch = Launch { system_language, address, seed, ..Launch::default() };
        let store = Store::open(LocalStorage(storage), Access::Write, &mut launch);
        Self {
            app: App::new(launch),
            host,
            store,
            canvas: None,
            size: [1, 1],
            pacer: Pacer::default(),
            shown: None,
        }
    }

    fn send(&mut self, input: Input) {
        for effect in self.app.update(input) {
            match effect {
                Effect::Think(request) => self.host.think(worker::encode(&request)),
                Effect::StopThinking => self.host.stop_thinking(),
                Effect::Play(sound) if self.host.listens(sound.is_background()) => {
                    self.host.play(sound.samples(), Sound::RATE, sound.is_background());
                }
                Effect::Hush => self.host.hush(),
                Effect::Copy(text) => self.host.copy(&text),
                Effect::Share(text) => self.host.share(&text),
                Effect::Paste => self.host.paste(),
                Effect::ChooseFile => self.host.choose_file(),
                Effect::Export { name, text } => self.host.download(name, &text),
                other => {
                    let is_save = matches!(
                        other,
                        Effect::SaveGame(_) | Effect::SaveRingGame(_) | Effect::SaveProfile(_)
                    );
                    if is_save && self.app.has_much_to_lose() {
                        self.host.keep_storage();
                    }
                    let news = self.store.keep(other, self.app.language());
                    if let Some(input) = news {
                        self.send(input);
                    }
                }
            }
        }
    }

    /// With none, the context has been lost.
    pub fn attach(&mut self, canvas: Option<OpenCanvas>) {
        (self.canvas, self.shown) = (canvas.map(|canvas| canvas.0), None);
        if let Some(input) = self.canvas.as_ref().and_then(Surface::introduction) {
            self.send(input);
        }
    }

    pub fn resize(&mut self, width: u32, height: u32, pixels_per_point: f32) {
        self.size = [width, height];
        self.shown = None;
        self.send(Input::Resize(self.size, pixels_per_point));
    }

    /// The most pixels that the canvas may have on a side.
    #[wasm_bindgen(js_name = mostPixels)]
    pub fn most_pixels(&self) -> u32 {
        self.canvas.as_ref().map_or(2048, Surface::max_side)
    }

    /// Draws the frame for this time, and says how long to wait for the next. Both are in
    /// milliseconds. With none, only an input calls for another.
    pub fn draw(&mut self, now: f64) -> Option<f64> {
        let now = Duration::try_from_secs_f64(now / 1000.0).unwrap_or_default();
        if let Some(tick) = self.pacer.begin_frame(now) {
            self.send(tick);
        }
        let drawn = self.draw_if_changed();
        if drawn == Drawn::Lost {
            self.host.abandon_canvas();
        }
        self.pacer.end_frame(drawn, self.app.is_animating()).map(|wait| wait.as_secs_f64() * 1000.0)
    }

    fn draw_if_changed(&mut self) -> Drawn {
        let Some(canvas) = &mut self.canvas else { return Drawn::Lost };
        let frame = self.app.frame();
        let drawn = if self.shown.as_ref() == Some(&frame) {
            Drawn::Shown
        } else {
            canvas.draw(&frame, self.size)
        };
        self.shown = matches!(drawn, Drawn::Shown).then_some(frame);
        drawn
    }

    /// A pointer event of this type, in pixels. A finger or a pen has an id, and a mouse none.
    pub fn point(&mut self, event: &str, finger: Option<u32>, x: f32, y: f32) {
        let at = vec2(x, y);
        let (touch, mouse) = match event {
            "pointerdown" => (Touch::Down, Input::Press(at)),
            "pointermove" => (Touch::Move, Input::Move(at)),
            "pointerup" => (Touch::Up, Input::Release(at)),
            _ => (Touch::Cancel, Input::Leave),
        };
        self.send(finger.map_or(mouse, |id| Input::Touch(id.into(), touch, at)));
    }

    /// The time of the event that follows, in milliseconds.
    pub fn clock(&mut self, now: f64) {
        self.send(Input::Clock(Duration::try_from_secs_f64(now / 1000.0).unwrap_or_default()));
    }

    pub fn wheel(&mut self, lines: f32) {
        self.send(Input::Wheel(lines));
    }

    /// Whether the key meant something.
    pub fn key(
        &mut self,
        key: &str,
        code: &str,
        has_shift: bool,
        has_command: bool,
        is_held: bool,
    ) -> bool {
        let input = if is_held { Input::HeldKey } else { Input::Key };
        let meaning = keys::meaning(key, code, has_shift, has_command);
        meaning.map(|key| self.send(input(key))).is_some()
    }

    /// How many presses of the browser's Back lead to the home screen.
    pub fn depth(&self) -> usize {
        self.app.depth()
    }

    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion(&mut self, is_on: bool) {
        self.send(Input::PrefersReducedMotion(is_on));
    }

    pub fn back(&mut self) {
        self.send(Input::Back);
    }

    pub fn thought(&mut self, reply: &[u8]) {
        if let Some(reply) = worker::decode(reply) {
            self.send(Input::Thought(reply));
        }
    }

    pub fn opened(&mut self, bytes: Vec<u8>) {
        self.send(Input::Opened(bytes));
    }

    #[wasm_bindgen(js_name = openedFile)]
    pub fn opened_file(&mut self, name: String, bytes: Vec<u8>) {
        self.send(Input::OpenedFile { name, bytes });
    }

    #[wasm_bindgen(js_name = clipboardFailed)]
    pub fn clipboard_failed(&mut self) {
        self.send(Input::Failed(Failure::NoClipboard));
    }

    #[wasm_bindgen(js_name = readingFailed)]
    pub fn reading_failed(&mut self, cause: String) {
        self.send(Input::Failed(Failure::Reading(cause)));
    }

    /// The page has come to the front, the date has changed, or another tab has saved something.
    pub fn refresh(&mut self, year: i32, month: u32, day: u32) {
        let news =
            Day::new(year, month, day).map(Input::Today).into_iter().chain(self.store.refresh());
        news.for_each(|input| self.send(input));
    }

    #[wasm_bindgen(js_name = isOverControl)]
    pub fn is_over_control(&self) -> bool {
        self.shown.as_ref().is_some_and(|frame| frame.over_control)
    }

    pub fn language(&self) -> String {
        self.app.language().to_string()
    }

    #[wasm_bindgen(js_name = noGraphicsMessage)]
    pub fn no_graphics_message(&self) -> String {
        self.app.language().say("notice-no-webgl")
    }

    /// What to say if the game fails, and the label of the button that starts it again.
    #[wasm_bindgen(js_name = crashWords)]
    pub fn crash_words(&self) -> Vec<String> {
        ["crash-message", "crash-reload"].map(|id| self.app.language().say(id)).into()
    }

    /// The middle of the control with this name, in pixels; empty if there is none in view.
    pub fn locate(&self, name: &str) -> Vec<f32> {
        self.app.locate(name).map_or(Vec::new(), |rect| rect.centre().to_array().into())
    }

    pub fn texts(&self) -> Vec<String> {
        self.app.texts().map(String::from).collect()
    }
}
