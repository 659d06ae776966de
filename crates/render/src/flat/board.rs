//! The ground, the table, the board and its pits.

use glam::{Vec2, Vec3, vec2, vec3};

use super::{BLACK, Blot, SHADOW, WHITE};
use crate::hollow::{BASKET_RIM, Form, LIP};
use crate::layout::{GROUND, TABLE_TOP};
use crate::mesh::{circle, rounded_rectangle};
use crate::{Board, Camera, Color, Hollow, Scene, TimeOfDay};

const PEARL: Color = Color::hex(0xf6eedc);

/// The colours of a hollow.
struct Glaze {
    wall: Color,
    floor: Color,
    lip: Color,
    lip_width: f32,
}

impl Glaze {
    fn of(hollow: Hollow, scene: &Scene) -> Self {
        let (colors, lip_width) = match (scene.board, hollow.form()) {
            // A grey rim tells a basket from a pit.
            (_, Form::Basket(_)) if scene.high_contrast => ([0, 0, 0x909090], 0.07),
            _ if scene.high_contrast && scene.layout.is_ring() => ([0, 0, 0xffffff], 0.035),
            _ if scene.high_contrast => ([0, 0, 0xffffff], 0.025),
            (Board::Sand, Form::Basket(_)) => ([0x8f6c3a, 0xb08c50, 0x6e4420], 0.07),
            (_, Form::Basket(_)) => ([0x8f6c3a, 0xb08c50, 0xd8b878], 0.07),
            (Board::Sand, _) => ([0x96703f, 0xac8652, 0xf6eedc], 0.04),
            (Board::Brick, _) => ([0x8a4830, 0x8a4830, 0xf6eedc], 0.045),
            (Board::Wood, Form::Tray) => ([0x8f6c3a, 0xb08c50, 0xd8b878], 0.07),
            (Board::Wood, Form::Corner(_)) => ([0x5a2618, 0x7a3620, 0xf6eedc], 0.02),
            (Board::Wood, _) => ([0x7a431c, 0x9c5e28, 0xe6b560], 0.02),
        };
        let [wall, floor, lip] = colors.map(Color::hex);
        Self { wall, floor, lip, lip_width }
    }
}

struct Sheet<'a> {
    camera: &'a Camera,
    blots: Vec<Blot>,
}

impl Sheet<'_> {
    fn seen(&self, points: impl IntoIterator<Item = Vec3>) -> Vec<Vec2> {
        points.into_iter().map(|point| self.camera.project(point)).collect()
    }

    fn area(&mut self, points: impl IntoIterator<Item = Vec3>, color: Color) {
        self.blots.push(Blot::Area(self.seen(points), color));
    }

    /// Its width is in the table's units.
    fn edge(&mut self, points: impl IntoIterator<Item = Vec3>, width: f32, color: Color) {
        let width = width * self.camera.points_per_unit(Vec3::ZERO);
        self.blots.push(Blot::Edge(self.seen(points), width, color));
    }
}

pub(super) fn sketch(scene: &Scene) -> Vec<Blot> {
    let mut sheet = Sheet { camera: &scene.camera, blots: Vec::new() };
    ground(&mut sheet, scene);
    slab(&mut sheet, scene);
    middle(&mut sheet, scene);
    for &pit in scene.layout.pits() {
        hollow(&mut sheet, pit, scene);
    }
    let glows = scene.hollow_glows();
    for &pit in scene.layout.pits().iter().filter(|pit| glows[pit.index()].0.w > 0.0) {
        sheet.area(ring(pit, LIP, 0.0), glows[pit.index()].faded(0.16));
        sheet.edge(ring(pit, 1.02, 0.0), 0.06, glows[pit.index()]);
    }
    // Last, as a basket stands in front of the pits behind it.
    for &tray in scene.layout.trays() {
        hollow(&mut sheet, tray, scene);
    }
    sheet.blots
}

fn hollow(sheet: &mut Sheet<'_>, hollow: Hollow, scene: &Scene) {
    let Glaze { wall, floor, lip, lip_width } = Glaze::of(hollow, scene);
    if hollow.is_basket() {
        sheet.area(ring(hollow, 1.06, -BASKET_RIM), SHADOW.faded(0.35));
        sheet.area(ring(hollow, 1.0, -BASKET_RIM / 2.0), wall);
    }
    sheet.area(ring(hollow, 1.03, 0.0), wall);
    sheet.area(ring(hollow, 0.88, -0.06), floor);
    sheet.edge(ring(hollow, 1.03, 0.0), lip_width, lip);
}

/// Inside a ring of rows: the wooden board's dark panel, and a star between the baskets.
fn middle(sheet: &mut Sheet<'_>, scene: &Scene) {
    let plan = scene.layout.plan();
    let Some(middle) = plan.middle.as_ref().filter(|_| !scene.high_contrast) else { return };
    if scene.board == Board::Wood {
        let panel = plan.slab.panel().ring(0.0, 0.0, 6);
        sheet.area(panel.iter().copied(), Color::hex(0x5a2618));
        sheet.edge(panel, 0.018, PEARL);
    }
    let around = |direction: Vec2, share: f32| {
        let point = direction * middle.radius * share;
        vec3(point.x, 0.0, point.y)
    };
    let star = circle(24).zip([0.85, 0.36].into_iter().cycle());
    sheet.area(star.map(|(direction, share)| around(direction, share)), PEARL.faded(0.7));
    sheet.edge(circle(48).map(|direction| around(direction, 1.0)), 0.018, PEARL.faded(0.7));
}

/// Points round a hollow, at one [`Hollow::reach`] and so far above its opening.
fn ring(hollow: Hollow, reach: f32, height: f32) -> impl Iterator<Item = Vec3> {
    circle(64).map(move |direction| {
        let offset = direction * reach / hollow.reach(direction);
        hollow.centre() + vec3(offset.x, height, offset.y)
    })
}

/// The time of day colours only what lies round the board, so the game is as clear at any hour.
fn ground(sheet: &mut Sheet<'_>, scene: &Scene) {
    let (light, strength) = match scene.time {
        TimeOfDay::Morning => (Color::hex(0xdcebee), 0.14),
        TimeOfDay::Afternoon => (WHITE, 0.0),
        TimeOfDay::Evening => (Color::hex(0x1a1638), 0.5),
    };
    let lit = |rgb| Color::hex(rgb).mixed(light, strength);
    let Vec2 { x, y } = scene.camera.window();
    let window = vec![Vec2::ZERO, vec2(x, 0.0), vec2(x, y), vec2(0.0, y)];
    sheet.blots.push(Blot::Area(window, lit(0xa05c3c)));
    let plan = scene.layout.plan();
    if scene.board == Board::Brick {
        let brick = if scene.high_contrast { BLACK } else { Color::hex(0x8a4830) };
        return sheet.area(rounded_rectangle(plan.sand, 0.1, 0.0, 2), brick);
    }
    if scene.board == Board::Sand {
        sheet.area(rounded_rectangle(plan.sand + 0.12, 1.1, -0.1, 12), Color::hex(0xa8824e));
        let sand = if scene.high_contrast { BLACK } else { Color::hex(0xc9a36c) };
        return sheet.area(rounded_rectangle(plan.sand, 1.0, 0.0, 12), sand);
    }
    sheet.area(rounded_rectangle(plan.mat, 0.08, GROUND, 2), lit(0xcdb67c));
    for (inside, width) in [(0.4, 0.22), (0.75, 0.07)] {
        sheet.edge(rounded_rectangle(plan.mat - inside, 0.02, GROUND, 1), width, lit(0xb0482c));
    }
    sheet.area(rounded_rectangle(plan.table + 0.15, 0.5, GROUND, 8), SHADOW.faded(0.3));
    for top in rounded_rectangle(plan.table - 0.6, 0.0, TABLE_TOP, 1).step_by(2) {
        sheet.edge([top, top.with_y(GROUND + 0.2)], 0.5, lit(0x30190f));
    }
    sheet.area(rounded_rectangle(plan.table, 0.4, TABLE_TOP - 0.22, 8), lit(0x3c2014));
    sheet.area(rounded_rectangle(plan.table, 0.4, TABLE_TOP, 8), lit(0x5e3622));
    sheet.edge(rounded_rectangle(plan.table - 0.25, 0.2, TABLE_TOP, 8), 0.025, lit(0x482818));
}

fn slab(sheet: &mut Sheet<'_>, scene: &Scene) {
    if scene.board != Board::Wood {
        return;
    }
    let ring = |inside, height| scene.layout.plan().slab.ring(inside, height, 24);
    let (side, top) = if scene.high_contrast { (0, 0x171717) } else { (0x8a4f20, 0xcf9542) };
    sheet.area(ring(-0.07, TABLE_TOP), SHADOW.faded(0.35));
    // Slices, so close that the ends look smooth.
    for share in [1.0, 0.75, 0.5, 0.25] {
        sheet.area(ring(0.0, TABLE_TOP * share), Color::hex(side));
    }
    sheet.area(ring(0.0, 0.0), Color::hex(top));
    if !scene.high_contrast {
        sheet.edge(ring(0.1, 0.0), 0.018, PEARL);
    }
}
