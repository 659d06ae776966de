//! Draws a place's or a figurine's file as it is on disk, with no need to build the game again:
//! `cargo run --example look -- FILE FOLDER [FILTER…]`.

use std::path::PathBuf;

use anyhow::Context;
use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
use oanquan::desktop::Photographer;
use oanquan::{App, Frame, Input, Launch, Screen, Session, Start};
use oanquan_render::{
    Actor, Board, Camera, Figurine, Motion, Overlay, Place, Quality, Rect, TimeOfDay, Viewpoint,
};

const WIDE: [u32; 2] = [1280, 720];
const UPRIGHT: [u32; 2] = [520, 1000];
const PLAYING: &str = "3R 1R";
const OVER: &str = "5R 3R";

/// A name, a frame and its size.
type Picture = (String, Frame, [u32; 2]);

fn frame(animal: &str, screen: Screen, moves: &str, size: [u32; 2]) -> anyhow::Result<Frame> {
    let mut launch = Launch::default();
    launch.start =
        Start::Opened(Session::from_record(format!("[Computer {animal}] {moves}").parse()?)?);
    (launch.screen, launch.quality) = (Some(screen), Some(Quality::High));
    let mut app = App::new(launch);
    drop(app.update(Input::Resize(size, 1.0)));
    Ok(app.frame())
}

fn views_of_place(animal: &str, place: &Place) -> anyhow::Result<Vec<Picture>> {
    let play = frame(animal, Screen::Game, PLAYING, WIDE)?;
    let mut pictures = vec![
        ("home".into(), frame(animal, Screen::Home, PLAYING, WIDE)?, WIDE),
        ("result".into(), frame(animal, Screen::Game, OVER, WIDE)?, WIDE),
        ("upright".into(), frame(animal, Screen::Game, OVER, UPRIGHT)?, UPRIGHT),
        ("narrow".into(), frame(animal, Screen::Game, PLAYING, [1266, 560])?, [1266, 560]),
    ];
    pictures.extend(["play", "lowest", "evening", "sand"].map(|name| {
        let mut frame = play.clone();
        match name {
            "lowest" => frame.scene.quality = Quality::Low,
            "evening" => frame.scene.time = TimeOfDay::Evening,
            "sand" => {
                (frame.scene.board, frame.scene.figure, frame.scene.stones) =
                    (Board::Sand, None, Vec::new())
            }
            _ => {}
        }
        (name.into(), frame, WIDE)
    }));
    pictures.iter_mut().for_each(|(_, frame, _)| frame.scene.place = Some(place.clone()));
    Ok(pictures)
}

/// Each motion as a row of six moments, and the figurine sowing at three pits.
fn views_of_figurine(figurine: &Figurine) -> anyhow::Result<Vec<Picture>> {
    let play = frame("chick", Screen::Game, PLAYING, WIDE)?;
    let standing = |x: f32, z: f32, size: f32| {
        let (turn, at) = (Quat::from_rotation_y(-0.25), vec3(x, Board::Wood.surround(), z));
        Actor::new(
            figurine.clone(),
            Affine3A::from_scale_rotation_translation(Vec3::splat(size), turn, at),
        )
    };
    let mut pictures = Vec::new();
    for &motion in Motion::ALL {
        let (mut frame, window) = (play.clone(), vec2(1400.0, 300.0));
        let moments = (0..6_u8).map(f32::from).map(|step| {
            let posture = figurine.posture(motion, figurine.seconds(motion) * (step + 1.0) / 6.0);
            standing(step * 1.4 - 3.0, 2.6, 1.0).in_posture(posture)
        });
        (frame.scene.figure, frame.scene.actors, frame.overlay) =
            (None, moments.collect(), Overlay::new(1.0));
        let viewpoint = Viewpoint { around: 0.0, above: 0.55, distance: 30.0 };
        let ends = [vec3(-3.7, -0.4, 3.0), vec3(4.7, 1.1, 2.6)];
        frame.scene.camera = Camera::fit(viewpoint, ends, Rect::at(Vec2::ZERO, window), window);
        pictures.push((format!("{motion:?}").to_lowercase(), frame, [1400, 300]));
    }
    for (name, at, roll) in [
        ("far", vec3(-1.4, 0.42, -0.95), 0.0),
        ("near", vec3(2.0, 0.42, 0.95), 0.0),
        ("pat", vec3(1.0, 0.14, 0.5), 3.0),
    ] {
        let mut frame = play.clone();
        let x = (at.x * figurine.follows()).clamp(-2.0, 0.9);
        let body = standing(x, -1.5 - figurine.bounds().1.z * 1.6, 1.6)
            .in_posture(figurine.posture(Motion::Hold, 4.0));
        let turn = Quat::from_rotation_y(1.57) * Quat::from_rotation_z(roll);
        frame.scene.actors = body.reaching(Affine3A::from_rotation_translation(turn, at));
        frame.scene.actors.push(body);
        frame.scene.figure = None;
        if name == "far" {
            let (mut lowest, window) = (frame.clone(), vec2(1280.0, 720.0));
            let viewpoint = lowest.scene.camera.viewpoint();
            let ends = [vec3(-2.5, 0.0, 0.2), vec3(1.5, 1.4, -2.2)];
            lowest.scene.camera =
                Camera::fit(viewpoint, ends, Rect::at(Vec2::ZERO, window), window);
            (lowest.scene.quality, lowest.overlay) = (Quality::Low, Overlay::new(1.0));
            pictures.push(("lowest".into(), lowest, WIDE));
        }
        pictures.push((format!("reach-{name}"), frame, WIDE));
    }
    Ok(pictures)
}

fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let [file, folder] = [(); 2].map(|()| arguments.next().map(PathBuf::from));
    let (file, folder) = file.zip(folder).context("give a file, and a folder for the pictures")?;
    let filters: Vec<String> = arguments.collect();
    let text = std::fs::read_to_string(&file)?;
    let stem = file.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
    let animal = stem.rsplit('-').next().unwrap_or(stem);
    let pictures = match text.contains("[[lump]]") {
        true => views_of_figurine(&Figurine::parse(&text)?)?,
        false => views_of_place(animal, &Place::parse(&text)?)?,
    };
    std::fs::create_dir_all(&folder)?;
    let mut photographer = Photographer::new()?;
    for (name, frame, size) in pictures {
        if filters.is_empty() || filters.contains(&name) {
            let file = folder.join(format!("{animal}-{name}.png"));
            photographer.save(&frame, size, &file)?;
            println!("{}: {} triangles", file.display(), photographer.last_cost().triangles);
        }
    }
    Ok(())
}
