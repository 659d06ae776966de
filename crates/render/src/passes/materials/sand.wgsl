const SAND_COLOUR = vec3f(0.3, 0.195, 0.095);

@fragment
fn sand(in: Fragment) -> @location(0) vec4f {
    let p = in.position.xz;
    let drift = vec2f(noise(p * 0.9), noise(p * 0.9 + 17.0)) - 0.5;
    let lumps = noise(p * 11.0) - 0.5;
    let grains = (noise(p * 70.0) - 0.5) * mix(0.35, 1.0, resolved(p.x * 35.0));
    let scooped = 1.0 - smoothstep(0.7, 1.07, in.detail.x);

    // The broom's arcs, smoothed away where hands have been.
    let from_pits = select(box_distance(rim_coordinates(p), vec2f(3.6, 1.05), 1.0), slab_distance(p) + 0.3, IS_RING);
    let sweep = length(p - vec2f(9.0, 7.0)) + drift.x * 0.9 + drift.y * 0.4;
    let ripple = sin(sweep * 24.0 + lumps * 1.2) * resolved(sweep * 5.0) * (0.6 + drift.y);
    let tilt = ripple * 0.34 * smoothstep(0.0, 0.6, from_pits) * (1.0 - scooped);
    let normal = normalize(in.normal + vec3f(-tilt + lumps * 0.16, 0.0, -tilt * 0.65 + grains * 0.2));

    let damp = SAND_COLOUR * mix(vec3f(1.0), vec3f(0.62, 0.56, 0.52), scooped);
    let albedo = mix(damp * (1.0 + drift.x * 0.2 + grains * 0.55), CHALK, chalk(p, drift, lumps, grains));
    let surface = Surface(albedo, normal, 0.9, (1.0 - 0.12 * scooped) * beside_baskets(p), albedo * lamplight(in.position) * 0.35);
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
    let surface = Surface(albedo, normal, 0.85, (0.7 + 0.3 * paved.a) * beside_baskets(p), albedo * lamplight(in.position) * 0.35);
    return or_high_contrast(shade_floor(in.position, surface), in.detail.x);
}
