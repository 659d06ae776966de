const SAND_COLOUR = vec3f(0.3, 0.195, 0.095);
const CHALK = vec3f(0.84, 0.83, 0.79);

// The distance to the nearest line as a child would draw it: five squares along each side, an arc
// at each corner, and a ring for each pile.
fn from_chalk(p: vec2f) -> f32 {
    let q = side_coordinates(p);
    let long_lines = length(vec2f(max(q.x - 2.56, 0.0), min(abs(q.y), abs(q.y - 1.02))));
    let cross_lines = length(vec2f(q.x - min(round(q.x - 0.5), 2.0) - 0.5, q.y - clamp(q.y, 0.0, 1.07)));
    let arcs = abs(length(vec2f(q.x - 2.5, q.y) / vec2f(1.15, 1.02)) - 1.0) + max(2.5 - q.x, 0.0);
    let rings = abs(tray_centre_distance(p) - TRAY_RADIUS - 0.06);
    return min(min(long_lines, cross_lines), min(arcs, rings));
}

// How much chalk lies here. The three noises, from coarse to fine, make its lines uneven.
fn chalk(p: vec2f, drift: vec2f, lumps: f32, grains: f32) -> f32 {
    let line = from_chalk(p + drift * 0.07) + lumps * 0.014;
    let solid = 1.0 - smoothstep(0.012, 0.036 + drift.x * 0.02, line + grains * 0.03);
    return saturate(solid * (0.85 + drift.y * 0.4 + grains * 0.5) + (1.0 - smoothstep(0.0, 0.1, line)) * 0.1);
}

@fragment
fn sand(in: Fragment) -> @location(0) vec4f {
    let p = in.position.xz;
    let drift = vec2f(noise(p * 0.9), noise(p * 0.9 + 17.0)) - 0.5;
    let lumps = noise(p * 11.0) - 0.5;
    let grains = (noise(p * 70.0) - 0.5) * mix(0.35, 1.0, resolved(p.x * 35.0));
    let scooped = 1.0 - smoothstep(0.7, 1.07, in.detail.x);

    // The broom's arcs, smoothed away where hands have been.
    let from_pits = box_distance(rim_coordinates(p), vec2f(3.6, 1.05), 1.0);
    let sweep = length(p - vec2f(9.0, 7.0)) + drift.x * 0.9 + drift.y * 0.4;
    let ripple = sin(sweep * 24.0 + lumps * 1.2) * resolved(sweep * 5.0) * (0.6 + drift.y);
    let tilt = ripple * 0.34 * smoothstep(0.0, 0.6, from_pits) * (1.0 - scooped);
    let normal = normalize(in.normal + vec3f(-tilt + lumps * 0.16, 0.0, -tilt * 0.65 + grains * 0.2));

    let damp = SAND_COLOUR * mix(vec3f(1.0), vec3f(0.62, 0.56, 0.52), scooped);
    let albedo = mix(damp * (1.0 + drift.x * 0.2 + grains * 0.55), CHALK, chalk(p, drift, lumps, grains));
    let surface = Surface(albedo, normal, 0.9, 1.0 - 0.12 * scooped, albedo * lamplight(in.position) * 0.35);
    return or_high_contrast(shade_floor(in.position, surface), in.detail.x * SCOOP);
}

@fragment
fn chalked_brick(in: Fragment) -> @location(0) vec4f {
    let p = in.position.xz;
    let drift = vec2f(noise(p * 0.9), noise(p * 0.9 + 17.0)) - 0.5;
    let lumps = noise(p * 11.0) - 0.5;
    let grains = (noise(p * 55.0) - 0.5) * mix(0.35, 1.0, resolved(p.x * 28.0));
    // So that no joint runs along a line of the board.
    let paved = paving(p + vec2f(0.3, 0.62) * BRICK, drift.y + 0.5, lumps * 0.5 + grains * 0.7);
    // Chalk skips the joints, and the stones have rubbed each square darker.
    let drawn = chalk(p, drift, lumps, grains * 1.5) * (0.45 + 0.55 * paved.a);
    let albedo = mix(paved.rgb * mix(0.55, 0.8, smoothstep(0.5, 1.07, in.detail.x)), CHALK, drawn);
    let normal = normalize(in.normal + vec3f(lumps * 0.06, 0.0, grains * 0.1));
    let surface = Surface(albedo, normal, 0.85, 0.7 + 0.3 * paved.a, albedo * lamplight(in.position) * 0.35);
    return or_high_contrast(shade_floor(in.position, surface), in.detail.x);
}
