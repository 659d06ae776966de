//! Films a turn of the real game for the README, as an animated PNG: `cargo xtask film`.

use std::time::Duration;

use anyhow::ensure;
use oanquan::{App, Input, Key, Launch, Session, Speed, Start};
use oanquan_render::{Gpu, Quality, Renderer, wgpu};

const FILE: &str = "docs/images/turn.png";
const MOST_BYTES: usize = 2_000_000;
const SIZE: [u32; 2] = [900, 560];
const FRAMES_A_SECOND: u16 = 12;
/// Its last turn, the animal's, is the one that is shown.
const GAME: &str = "[Computer chick] [Position \"5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0\"] 5R";
/// A pixel that has changed by less than this, of 255, is left as it was.
const UNSEEN: u8 = 12;

type Pixel = [u8; 4];

fn pictures() -> anyhow::Result<Vec<Vec<u8>>> {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let gpu = pollster::block_on(Gpu::new(&instance, None))?;
    let mut renderer = Renderer::new(&gpu, wgpu::TextureFormat::Rgba8Unorm);
    let mut launch = Launch::default();
    launch.start = Start::Opened(Session::from_record(GAME.parse()?)?);
    // At this tier the leaves are still, and so cost no bytes.
    (launch.quality, launch.speed) = (Some(Quality::Medium), Some(Speed::Normal));
    let mut app = App::new(launch);
    for input in [
        Input::Resize(SIZE, 1.0),
        Input::Tick(Duration::from_secs(5)),
        Input::Key(Key::Character('a')),
    ] {
        drop(app.update(input));
    }
    // A click beside everything hides the keyboard's cursor.
    drop(app.update(Input::Press(glam::Vec2::NEG_ONE)));
    let mut pictures = Vec::new();
    while app.is_animating() {
        let frame = app.frame();
        pictures.push(renderer.picture(&frame.scene, &frame.overlay, SIZE)?);
        drop(app.update(Input::Tick(Duration::from_secs(1) / FRAMES_A_SECOND.into())));
    }
    Ok(pictures)
}

/// What must be laid over `shown` to make it the next picture. Coarser colours pack better.
fn changes(shown: &mut [Pixel], next: &[Pixel], step: u8) -> Vec<Pixel> {
    let pixels = shown.iter_mut().zip(next).map(|(old, new)| {
        if old.iter().zip(new).all(|(a, b)| a.abs_diff(*b) < UNSEEN) {
            return [0; 4];
        }
        *old = new.map(|value| value / step * step + step / 2);
        old[3] = 255;
        *old
    });
    pixels.collect()
}

fn main() -> anyhow::Result<()> {
    let (pictures, mut bytes) = (pictures()?, Vec::new());
    let mut encoder = png::Encoder::new(&mut bytes, SIZE[0], SIZE[1]);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_animated(pictures.len() as u32, 0)?;
    encoder.set_frame_delay(1, FRAMES_A_SECOND)?;
    encoder.set_blend_op(png::BlendOp::Over)?;
    let mut writer = encoder.write_header()?;
    let mut shown = vec![[0; 4]; (SIZE[0] * SIZE[1]) as usize];
    for (number, picture) in pictures.iter().enumerate() {
        let step = if number == 0 { 8 } else { 16 };
        writer.write_image_data(changes(&mut shown, picture.as_chunks().0, step).as_flattened())?;
    }
    writer.finish()?;
    println!("{FILE}: {} frames in {} bytes", pictures.len(), bytes.len());
    ensure!(bytes.len() < MOST_BYTES, "that is over the limit of {MOST_BYTES}");
    Ok(std::fs::write(FILE, bytes)?)
}
