//! Measures the renderer at each tier, at 1280×720: `cargo xtask bench-render`.
//!
//! Each tier runs in a process of its own, so that its memory and its first frame are its own.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Context;
use cpu_time::{ProcessTime, ThreadTime};
use oanquan::{App, Input, Key, Launch, Session};
use oanquan_render::{Cost, Gpu, Quality, Renderer, wgpu};

const SIZE: [u32; 2] = [1280, 720];
const FRAME: Duration = Duration::from_millis(33);
const SOWING_ROW: &str = "frame of sowing, processor ms";

struct Bench {
    app: App,
    gpu: Gpu,
    renderer: Renderer,
    target: wgpu::TextureView,
}

/// What a frame cost, with its processor time and its wall time.
type Measured = (Cost, Duration, Duration);

impl Bench {
    fn frame(&mut self, input: Input) -> anyhow::Result<Measured> {
        let (processor, wall) = (ProcessTime::now(), Instant::now());
        drop(self.app.update(input));
        let frame = self.app.frame();
        self.renderer.draw(&frame.scene, &frame.overlay, &self.target);
        self.gpu.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok((self.renderer.last_cost(), processor.elapsed(), wall.elapsed()))
    }

    fn frames(&mut self, count: usize, step: Duration) -> anyhow::Result<Vec<Measured>> {
        (0..count).map(|_| self.frame(Input::Tick(step))).collect()
    }
}

fn mean_ms(times: impl ExactSizeIterator<Item = Duration>) -> f64 {
    let count = times.len() as f64;
    times.sum::<Duration>().as_secs_f64() * 1000.0 / count
}

fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(kibibytes.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// From the home screen, through the glide, to the opening 3R: ten drops, a relay and a capture.
fn measure(quality: Quality) -> anyhow::Result<Vec<(&'static str, f64)>> {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let gpu = pollster::block_on(Gpu::new(&instance, None))?;
    eprintln!("{quality:?} on {}", gpu.adapter.get_info().name);
    let format = wgpu::TextureFormat::Rgba8Unorm;

    let preparing = ThreadTime::now();
    let mut launch = Launch::default();
    launch.quality = Some(quality);
    launch.saved = Some(Session::from_record("[Computer master]".parse()?)?);
    let (app, renderer) = (App::new(launch), Renderer::new(&gpu, format));
    let mut bench = Bench { target: renderer.target(SIZE), app, renderer, gpu };
    let first = bench.frame(Input::Resize(SIZE, 1.0))?;
    let preparing = preparing.elapsed();

    bench.frame(Input::Key(Key::Enter))?;
    let gliding = bench.frames(11, FRAME * 3)?;
    bench.frames(3, FRAME * 3)?;
    bench.frame(Input::Key(Key::Character('3')))?;
    bench.frame(Input::Key(Key::Right))?;
    let sowing = bench.frames(60, FRAME * 3)?;
    let mut stirring = Duration::ZERO;
    drop(bench.app.update(Input::Key(Key::Space)));
    while bench.app.is_animating() {
        drop(bench.app.update(Input::Tick(FRAME)));
        stirring += FRAME;
    }

    let most = |frames: &[&[Measured]], of: fn(&Cost) -> u32| {
        f64::from(frames.iter().copied().flatten().map(|frame| of(&frame.0)).max().unwrap_or(0))
    };
    let all = [&[first][..], &gliding, &sowing];
    Ok(vec![
        ("draw calls, most in any frame", most(&all, |cost| cost.draw_calls)),
        ("triangles, most in any frame", most(&all, |cost| cost.triangles)),
        ("triangles, most while sowing", most(&[&sowing], |cost| cost.triangles)),
        ("textures and buffers made while sowing", most(&[&sowing], |cost| cost.allocations)),
        (SOWING_ROW, mean_ms(sowing.iter().map(|frame| frame.1))),
        ("frame of sowing, wall ms", mean_ms(sowing.iter().map(|frame| frame.2))),
        ("frame of the glide, processor ms", mean_ms(gliding.iter().map(|frame| frame.1))),
        ("before the first frame, main thread ms", preparing.as_secs_f64() * 1000.0),
        ("peak memory, MB", peak_megabytes().unwrap_or(f64::NAN)),
        ("frames stop after the last input, ms", stirring.as_secs_f64() * 1000.0),
    ])
}

fn main() -> anyhow::Result<()> {
    if let Some(tier) = std::env::args().nth(1) {
        let quality = Quality::ALL.get(tier.parse::<usize>()?).context("no such tier")?;
        println!("{}", serde_json::to_string(&measure(*quality)?)?);
        return Ok(());
    }
    let mut tiers: Vec<Vec<(String, Option<f64>)>> = Vec::new();
    for tier in 0..Quality::ALL.len() {
        let mut child = Command::new(std::env::current_exe()?);
        let output = child.arg(tier.to_string()).stderr(std::process::Stdio::inherit()).output()?;
        tiers.push(
            serde_json::from_slice(&output.stdout).context("the tier could not be measured")?,
        );
    }
    println!("{:42}{:>10}{:>10}{:>10}", "", "low", "medium", "high");
    for (row, (name, _)) in tiers[0].iter().enumerate() {
        let figures: Vec<f64> = tiers.iter().map(|tier| tier[row].1.unwrap_or(f64::NAN)).collect();
        println!(
            "{name:42}{}",
            figures.iter().map(|figure| format!("{figure:10.0}")).collect::<String>()
        );
        if name == SOWING_ROW {
            let shares = figures.iter().map(|figure| format!("{:10.2}", figure / figures[2]));
            println!("{:42}{}", "  as a share of the top tier's", shares.collect::<String>());
        }
    }
    Ok(())
}
