struct Footprint {
    @builtin(position) clip: vec4f,
    // The place within the footprint, from -1 to 1, and how dark its middle is.
    @location(0) blot: vec3f,
}

@vertex
fn footprint(@builtin(vertex_index) index: u32, stone: Stone) -> Footprint {
    let corner = quad_corner(index) * 2.0 - 1.0;
    let spread = 1.0 + 0.085 / stone.size.x;
    let p = stone_point(stone, vec3f(corner.x, 0.0, corner.y) * spread).xz / TABLE;
    let height = stone.place.y - stone.size.y;
    let darkness = 0.8 * (1.0 - smoothstep(-0.15, 0.2, height));
    return Footprint(vec4f(p.x, -p.y, 0.0, 1.0), vec3f(corner, darkness));
}

@fragment
fn darken(in: Footprint) -> @location(0) vec4f {
    return vec4f(1.0 - in.blot.z * (1.0 - smoothstep(0.3, 1.0, length(in.blot.xy))));
}
