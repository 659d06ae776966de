struct Globals {
    view_projection: mat4x4f,
    // The sun's views of the table, and of the whole yard.
    near_sun: mat4x4f,
    yard_sun: mat4x4f,
    // The eye, and how far the yard is raised.
    eye: vec4f,
    // Towards the sun, and the side of a shadow map's pixel as a share of the map.
    sun: vec4f,
    // The sun's light, and 1 in the evening.
    sunlight: vec4f,
    // The sky's light, and the time in the breeze.
    skylight: vec4f,
    // The ground's light, and 1 if the table is there.
    bounce: vec4f,
    // The haze's colour, and the distance at which it hides half.
    haze: vec4f,
    // The colour overhead, and 1 for high contrast.
    zenith: vec4f,
    // The sun's colour against the sky's, and how much the water mirrors.
    warmth: vec4f,
    // The water's colour, and how many lamps are lit.
    water: vec4f,
    // Half the mat's size, how cloudy it is, and 1 if the board is of sand.
    mat: vec4f,
    // The target's width and height in pixels, and the share of its texture that the mirror fills.
    screen: vec4f,
    // The pixels of the canvas that hold the picture, and all its pixels.
    canvas: vec4f,
    // What a share of the target is multiplied by, and what is then added.
    to_clip: vec4f,
    // The light on each hollow's lip.
    glows: array<vec4f, MAX_HOLLOWS>,
    lamps: array<vec4f, MAX_LAMPS>,
}

@group(0) @binding(0) var<uniform> globals: Globals;

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) detail: vec3f,
    @location(8) tint: vec4f,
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

fn on_target(pixel: vec2f) -> vec4f {
    return vec4f(pixel / globals.screen.xy * globals.to_clip.xy + globals.to_clip.zw, 0.0, 1.0);
}

// Negative inside a rectangle with round corners.
fn box_distance(p: vec2f, half_size: vec2f, radius: f32) -> f32 {
    let q = abs(p) - half_size + radius;
    return length(max(q, vec2f(0.0))) + min(max(q.x, q.y), 0.0) - radius;
}

// A filmic curve, then near enough to the sRGB encoding.
fn tone_map(light: vec3f) -> vec3f {
    let root = sqrt(saturate(light * (1.95 * light + 0.2) / (light * (1.9 * light + 0.72) + 0.26)));
    return root * (1.138 - 0.138 * root);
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
