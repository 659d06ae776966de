use glam::{Affine3A, Quat, Vec3, Vec4, vec3};

use super::shapes::{GLAZE, curve, lathe, tint, tube};
use crate::mesh::Mesh;
use crate::{Board, Layout, Quality};

/// Blue and white ware on a lacquer tray, and a few fallen leaves, on the table or the sand.
pub(crate) fn tea_set(layout: Layout, board: Board, quality: Quality) -> Mesh {
    const WHITE: u32 = 0xeef0ea;
    const BLUE: u32 = 0x27488f;
    const TEA: u32 = 0x9c8420;
    let (sides, steps) = (quality.steps(28), quality.steps(10));
    let tray = [
        (0.0, 0.03, 0x7a1812),
        (0.66, 0.03, 0x7a1812),
        (0.72, 0.09, 0x7a1812),
        (0.735, 0.1, 0xc99a3c),
        (0.75, 0.08, 0x24130e),
        (0.68, 0.0, 0x24130e),
    ];
    let pot = [
        (0.0, 0.58, BLUE),
        (0.04, 0.56, BLUE),
        (0.03, 0.51, BLUE),
        (0.04, 0.5, WHITE),
        (0.13, 0.475, WHITE),
        (0.16, 0.45, BLUE),
        (0.165, 0.435, BLUE),
        (0.175, 0.43, WHITE),
        (0.25, 0.37, WHITE),
        (0.262, 0.35, BLUE),
        (0.282, 0.3, BLUE),
        (0.287, 0.28, WHITE),
        (0.28, 0.18, WHITE),
        (0.22, 0.08, WHITE),
        (0.17, 0.03, BLUE),
    ];
    let cup = [
        (0.0, 0.145, TEA),
        (0.105, 0.145, TEA),
        (0.107, 0.147, WHITE),
        (0.122, 0.185, WHITE),
        (0.13, 0.195, BLUE),
        (0.14, 0.18, BLUE),
        (0.135, 0.165, WHITE),
        (0.11, 0.08, WHITE),
        (0.065, 0.03, BLUE),
    ];
    let spout = [
        vec3(-0.24, 0.19, 0.0),
        vec3(-0.42, 0.2, 0.0),
        vec3(-0.34, 0.38, 0.0),
        vec3(-0.47, 0.44, 0.0),
    ];
    let handle =
        [vec3(0.22, 0.37, 0.0), vec3(0.52, 0.5, 0.0), vec3(0.52, 0.16, 0.0), vec3(0.25, 0.15, 0.0)];
    let pot: Mesh = [
        lathe(&pot, sides, GLAZE),
        tube(steps, 6, GLAZE, |t| (curve(spout, t), 0.06 - 0.033 * t)).painted(|_| tint(WHITE)),
        tube(steps, 6, GLAZE, |t| (curve(handle, t), 0.026)).painted(|_| tint(BLUE)),
    ]
    .into_iter()
    .collect();
    let cups = [vec3(-0.36, 0.0, 0.28), vec3(0.02, 0.0, 0.43)]
        .map(|at| lathe(&cup, sides * 2 / 3, GLAZE).moved(at));
    let set: Mesh = [lathe(&tray, sides * 3 / 2, GLAZE), pot.moved(vec3(0.1, 0.0, -0.16))]
        .into_iter()
        .chain(cups)
        .collect();
    let set = set.painted(|vertex| {
        Vec4::from(vertex.tint).with_w((0.55 + vertex.position.y * 2.0).min(1.0))
    });
    let looks = [(0.5, 0x7f9a2c), (2.7, 0xc89a28), (4.0, 0x6a8a28)];
    let leaves =
        layout.plan().leaves.into_iter().zip(looks).map(|(at, (turn, rgb))| {
            fallen_leaf(vec3(at.x, board.surround(), at.y), turn, 0.3, rgb)
        });
    let at = layout.plan().tea;
    [set.moved(vec3(at.x, board.surround(), at.y))].into_iter().chain(leaves).collect()
}

/// A banyan leaf, curling up from its pale midrib.
fn fallen_leaf(at: Vec3, turn: f32, size: f32, rgb: u32) -> Mesh {
    let outline = [
        (-1.3, 0.025),
        (-0.95, 0.03),
        (-0.75, 0.36),
        (-0.3, 0.56),
        (0.2, 0.52),
        (0.65, 0.3),
        (1.05, 0.0),
    ];
    let point = |(along, half): (f32, f32), across: f32| {
        let z = if across.abs() < 1.0 { across * half.min(0.05) } else { across * half };
        vec3(along, 0.04 + z * z * 0.6 + along * along * 0.1, z)
    };
    let mut leaf = Mesh::default();
    for [from, to] in outline.array_windows() {
        for (left, right, color) in
            [(-1.0, -0.5, tint(rgb)), (-0.5, 0.5, tint(0xd8d078)), (0.5, 1.0, tint(rgb) * 0.8)]
        {
            let corners =
                [point(*from, left), point(*from, right), point(*to, right), point(*to, left)];
            leaf.add_quad(corners, Vec3::Z * 0.45, color.with_w(1.0));
        }
    }
    leaf.placed(Affine3A::from_scale_rotation_translation(
        Vec3::splat(size),
        Quat::from_rotation_y(turn),
        at,
    ))
}
