struct Globals {
    view_projection: mat4x4f,
    sun_projection: mat4x4f,
    eye: vec4f,
    sun: vec4f,
    // Width and height in pixels, and 1 if the target does its own sRGB encoding.
    screen: vec4f,
    glows: array<vec4f, 12>,
}

@group(0) @binding(0) var<uniform> globals: Globals;

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) detail: vec3f,
}

struct Stone {
    // The centre, and the seed of the markings.
    @location(3) place: vec4f,
    @location(4) rotation: vec4f,
    // Half the size, and the kind of markings.
    @location(5) size: vec4f,
    // The colour, and how much of the sky reaches the stone.
    @location(6) body: vec4f,
    @location(7) accent: vec4f,
}

fn rotate(rotation: vec4f, v: vec3f) -> vec3f {
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

fn stone_point(stone: Stone, local: vec3f) -> vec3f {
    return stone.place.xyz + rotate(stone.rotation, local * stone.size.xyz);
}

// The corners of a quad drawn as a strip, from 0 to 1.
fn quad_corner(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32(index >> 1u));
}

// Negative inside a rectangle with round corners.
fn box_distance(p: vec2f, half_size: vec2f, radius: f32) -> f32 {
    let q = abs(p) - half_size + radius;
    return length(max(q, vec2f(0.0))) + min(max(q.x, q.y), 0.0) - radius;
}

// What to write for an sRGB colour, so that it looks the same on either kind of target.
fn for_target(srgb: vec3f) -> vec3f {
    if globals.screen.z == 0.0 {
        return srgb;
    }
    return select(pow((srgb + 0.055) / 1.055, vec3f(2.4)), srgb / 12.92, srgb <= vec3f(0.04045));
}

fn scramble(cells: vec4u) -> vec4f {
    let mixed = (cells ^ (cells >> vec4u(15u))) * 0x2c1b3c6du;
    return vec4f(vec4i(mixed >> vec4u(16u))) / 65535.0;
}

fn cell_key(cell: vec2f) -> u32 {
    let whole = bitcast<vec2u>(vec2i(cell));
    return whole.x * 0x9e3779b1u + whole.y * 0x85ebca77u;
}

// A number from 0 to 1 for each whole cell.
fn random(cell: vec2f) -> f32 {
    return scramble(vec4u(cell_key(cell))).x;
}

// Smooth noise from 0 to 1, with one feature to a unit.
fn noise(p: vec2f) -> f32 {
    let corners = scramble(cell_key(floor(p)) + vec4u(0u, 0x9e3779b1u, 0x85ebca77u, 0x24234428u));
    let f = fract(p);
    let t = f * f * (3.0 - 2.0 * f);
    let rows = mix(corners.xz, corners.yw, t.x);
    return mix(rows.x, rows.y, t.y);
}
