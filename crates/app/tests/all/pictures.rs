//! What the renderer draws of the real game, on a real adapter.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use std::time::Duration;

use oanquan::{App, Frame, Input, Key, Launch, Screen, Session, Start};
use oanquan_render::wgpu::{self, Backends, TextureFormat};
use oanquan_render::{Board, Figurine, Gpu, Overlay, Place, Quality, Renderer, TimeOfDay};

const SIZE: [u32; 2] = [480, 270];
const BACKENDS: [Backends; 2] = [Backends::VULKAN, Backends::GL];
/// Vulkan and OpenGL agree within this, and a missing stone does not.
const TOLERANCE: f32 = 16.0;

fn gpu(backends: Backends) -> Gpu {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    pollster::block_on(Gpu::new(&instance, None))
        .unwrap_or_else(|error| panic!("{backends:?}: {error}"))
}

fn app(screen: Screen, record: &str, board: Board, time: TimeOfDay, quality: Quality) -> App {
    let mut launch = Launch::default();
    launch.start =
        Start::Opened(Session::from_record(record.parse().expect("a record")).expect("a level"));
    (launch.screen, launch.board, launch.time, launch.quality) =
        (Some(screen), Some(board), Some(time), Some(quality));
    let mut app = App::new(launch);
    drop(app.update(Input::Resize(SIZE, 1.0)));
    app
}

fn picture(renderer: &mut Renderer, frame: &Frame) -> Vec<u8> {
    renderer.picture(&frame.scene, &frame.overlay, SIZE).expect("a picture")
}

/// The largest mean difference, of 255, in any square of `side` pixels.
fn difference(a: &[u8], b: &[u8], side: usize) -> f32 {
    let across = SIZE[0] as usize / side;
    let mut squares = vec![0_u32; across * SIZE[1] as usize / side];
    for (index, (a, b)) in a.iter().zip(b).enumerate() {
        let (x, y) = (index / 4 % SIZE[0] as usize, index / 4 / SIZE[0] as usize);
        squares[y / side * across + x / side] += u32::from(a.abs_diff(*b));
    }
    squares.into_iter().max().unwrap_or(0) as f32 / (side * side * 3) as f32
}

fn golden(name: &str) -> Option<Vec<u8>> {
    let file =
        File::open(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png")))
            .ok()?;
    let mut reader = png::Decoder::new(BufReader::new(file)).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut pixels).ok().map(|_| pixels)
}

fn keep(name: &str, pixels: &[u8]) -> String {
    let path = format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR"));
    let mut encoder = png::Encoder::new(File::create(&path).expect("a file"), SIZE[0], SIZE[1]);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels)).expect("a PNG");
    path
}

#[test]
#[ignore = "needs Vulkan and OpenGL drivers; `cargo xtask test` runs it"]
fn the_scenes_match_their_golden_images_on_vulkan_and_gl() {
    let played = "[Computer buffalo] 3R 1R";
    let frames = [
        ("yard", app(Screen::Home, played, Board::Wood, TimeOfDay::Afternoon, Quality::High)),
        ("evening", app(Screen::Home, played, Board::Sand, TimeOfDay::Evening, Quality::Low)),
        ("wood", app(Screen::Game, played, Board::Wood, TimeOfDay::Afternoon, Quality::Low)),
        ("sand", app(Screen::Game, played, Board::Sand, TimeOfDay::Morning, Quality::Medium)),
        (
            "brick",
            app(
                Screen::Game,
                "[Computer turtle] 3R 1R",
                Board::Brick,
                TimeOfDay::Afternoon,
                Quality::Low,
            ),
        ),
    ]
    .map(|(name, mut app)| (name, app.frame()));
    let mut changed = Vec::new();
    for backends in BACKENDS {
        let mut renderer = Renderer::new(&gpu(backends), TextureFormat::Rgba8Unorm);
        for (name, frame) in &frames {
            // Without the menus, whose wording may change.
            let mut frame = frame.clone();
            frame.overlay = Overlay::new(1.0);
            let drawn = picture(&mut renderer, &frame);
            let Some(golden) =
                golden(name).filter(|golden| difference(golden, &drawn, 6) < TOLERANCE)
            else {
                changed.push(format!("{backends:?}: {}", keep(name, &drawn)));
                continue;
            };
            if *name == "wood" {
                frame.scene.stones.pop();
                assert!(
                    difference(&golden, &picture(&mut renderer, &frame), 6) > TOLERANCE,
                    "a lost stone shows"
                );
            }
        }
    }
    assert!(
        changed.is_empty(),
        "look at these, and if they are right, copy them to golden/: {changed:#?}"
    );
}

#[test]
#[ignore = "needs Vulkan and OpenGL drivers; `cargo xtask test` runs it"]
fn redrawing_only_what_moved_gives_the_whole_picture() {
    for (backends, board) in BACKENDS.into_iter().zip([Board::Wood, Board::Sand]) {
        let gpu = gpu(backends);
        let [mut patching, mut fresh] =
            [(); 2].map(|()| Renderer::new(&gpu, TextureFormat::Rgba8Unorm));
        let mut app =
            app(Screen::Game, "[Computer medium]", board, TimeOfDay::Afternoon, Quality::Low);
        drop([Key::Character('5'), Key::Right].map(|key| app.update(Input::Key(key))));
        while app.is_animating() {
            let frame = app.frame();
            let mut bare = frame.clone();
            bare.scene.stones.clear();
            picture(&mut fresh, &bare);
            let differs =
                difference(&picture(&mut patching, &frame), &picture(&mut fresh, &frame), 3);
            assert!(differs < 6.0, "{backends:?}: {differs}");
            drop(app.update(Input::Tick(Duration::from_millis(290))));
        }
    }
}

#[test]
#[ignore = "needs a Vulkan driver; `cargo xtask test` runs it"]
fn colours_are_the_same_on_an_srgb_target() {
    let gpu = gpu(Backends::VULKAN);
    let [mut plain, mut encoding] = [TextureFormat::Rgba8Unorm, TextureFormat::Rgba8UnormSrgb]
        .map(|format| Renderer::new(&gpu, format));
    for screen in [Screen::Home, Screen::Game, Screen::NewGame] {
        let frame =
            app(screen, "[Computer easy]", Board::Wood, TimeOfDay::Afternoon, Quality::Low).frame();
        let differs = difference(&picture(&mut plain, &frame), &picture(&mut encoding, &frame), 1);
        assert!(differs <= 1.0, "{screen:?}: {differs}");
    }
}

#[test]
#[ignore = "needs a Vulkan driver; `cargo xtask test` runs it"]
fn the_fullest_frames_keep_to_the_budgets() {
    let gpu = gpu(Backends::VULKAN);
    let texts = |folder: &str| {
        let files =
            fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets").join(folder));
        let mut files: Vec<_> = files.unwrap().map(|file| file.unwrap().path()).collect();
        files.sort();
        files.into_iter().map(|file| fs::read_to_string(file).unwrap())
    };
    let homes = texts("figurines").zip(texts("places"));
    let homes: Vec<_> = homes
        .map(|(animal, place)| (Figurine::parse(&animal).unwrap(), Place::parse(&place).unwrap()))
        .collect();
    let most_stones = "[Rules \"bac-bo,dan=6\"] [Computer easy]";
    for (quality, budget) in [(Quality::Low, 100_000), (Quality::High, 400_000)] {
        let mut renderer = Renderer::new(&gpu, TextureFormat::Rgba8Unorm);
        let mut frame =
            app(Screen::Home, most_stones, Board::Wood, TimeOfDay::Evening, quality).frame();
        for (figurine, place) in &homes {
            // A change of place redraws every map, as a first frame does.
            frame.scene.figure.as_mut().unwrap().0 = figurine.clone();
            frame.scene.place = Some(place.clone());
            renderer.picture(&frame.scene, &frame.overlay, [48, 27]).unwrap();
            let cost = renderer.last_cost();
            assert!(
                cost.triangles <= budget && cost.draw_calls <= 60,
                "{quality:?} {place:?}: {cost:?}"
            );
        }

        let gallery =
            app(Screen::Animals, most_stones, Board::Sand, TimeOfDay::Morning, quality).frame();
        let target = renderer.target(SIZE);
        let mut frames = (0..20).map(|_| {
            renderer.draw(&gallery.scene, &gallery.overlay, &target);
            assert!(renderer.last_cost().triangles <= budget, "{:?}", renderer.last_cost());
            renderer.lacks_portraits()
        });
        assert!(frames.position(|lacking| !lacking).is_some_and(|frames| frames >= 5));

        let mut app = app(Screen::Game, most_stones, Board::Wood, TimeOfDay::Evening, quality);
        picture(&mut renderer, &app.frame());
        drop([Key::Character('1'), Key::Right].map(|key| app.update(Input::Key(key))));
        for _ in 0..12 {
            drop(app.update(Input::Tick(Duration::from_millis(700))));
            picture(&mut renderer, &app.frame());
            let cost = renderer.last_cost();
            assert!(
                cost.triangles <= budget && cost.draw_calls <= 60 && cost.allocations == 0,
                "{cost:?}"
            );
        }
    }
}
