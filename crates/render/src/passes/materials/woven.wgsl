// The rounded top of a strand, from 0 at its sides to 1.
fn strand(phase: f32) -> f32 {
    let across = fract(phase) * 2.0 - 1.0;
    return mix(0.67, 1.0 - across * across, resolved(phase * 1.4));
}

// The share of the sky that the table leaves to the ground.
fn beside_table(p: vec2f) -> f32 {
    return mix(0.25, 1.0, smoothstep(-1.2, 1.6, box_distance(p, TABLE, 0.5)));
}

@fragment
fn bamboo(in: Fragment) -> @location(0) vec4f {
    // A twill: each strip passes over two and under two.
    let strips = vec2f(in.detail.x + in.detail.y, in.detail.x - in.detail.y) * 9.0;
    let cell = floor(strips);
    let crossing = fract((cell.x + cell.y) / 4.0) < 0.4;
    let relief = select(strand(strips.x), strand(strips.y), crossing);
    let tint = random(select(vec2f(cell.x, 1.0), vec2f(2.0, cell.y), crossing));
    let strip = select(vec3f(0.4, 0.26, 0.1), vec3f(0.24, 0.13, 0.045), crossing) * (0.8 + 0.35 * tint);
    let woven = strip * (0.5 + 0.55 * sqrt(relief));

    let turns = atan2(in.detail.y, in.detail.x) * 24.0 / 6.2832;
    let binding = smoothstep(0.26, 0.34, abs(fract(turns) - 0.5));
    let hoop = mix(vec3f(0.46, 0.29, 0.11), vec3f(0.14, 0.045, 0.02), binding);
    let on_rim = smoothstep(0.3, 0.7, in.detail.z);
    // A basket's floor is darker where it meets the wall.
    let floor_sky = select(0.8, 0.8 - 0.35 * smoothstep(0.0, 0.5, 1.0 - in.normal.y), IS_RING);
    let surface = Surface(mix(woven, hoop, on_rim), normalize(in.normal), 0.6, mix(floor_sky, 1.0, on_rim), vec3f(0.0));
    // For high contrast a basket is black, and its rim is grey so that it is not taken for a pit.
    let plain = vec4f(vec3f(on_rim * (0.55 - 0.2 * binding)), 0.0);
    return mix(shade_near(in.position, surface), plain, select(0.0, globals.zenith.w, IS_RING));
}

@vertex
fn mat_edge(vertex: Vertex) -> Fragment {
    return fragment_at(vertex.position * vec3f(globals.mat.x / MAT.x, 1.0, 1.0), vertex);
}

@fragment
fn sedge(in: Fragment) -> @location(0) vec4f {
    let p = in.position.xz;
    // Stems run across the mat, over and under threads that run along it.
    let stems = p.x * 11.0;
    let stem = floor(stems);
    let threads = p.y * 1.7 + stem * 0.5;
    let tint = mix(0.5, noise(vec2f(stem * 3.0, p.y * 0.5)), resolved(stems));
    let arch = mix(0.67, 4.0 * fract(threads) * (1.0 - fract(threads)), resolved(stems));
    let relief = (0.62 + 0.42 * strand(stems)) * (0.72 + 0.32 * sqrt(arch));

    let inside = globals.mat.xy - abs(vec2f(p.x, p.y - clamp(p.y, 0.0, APRON)));
    let bands = stripe(inside.x - 1.25, 0.27) + stripe(inside.x - 0.68, 0.09) + stripe(inside.x - 1.82, 0.09);
    // The border is woven again where an apron begins.
    let down = select(inside.y, min(inside.y, abs(p.y - MAT.y + 0.7) + 0.95), APRON > 0.0);
    let border = stripe(down - 0.95, 0.2) + stripe(down - 0.5, 0.06) + stripe(down - 1.4, 0.06);
    let straw = mix(vec3f(0.44, 0.32, 0.14), vec3f(0.58, 0.46, 0.23), tint);
    let dyed = mix(straw, vec3f(0.36, 0.035, 0.025) * (0.8 + 0.4 * tint), saturate(bands + border * 0.85) * 0.92);
    let hem = stripe(min(inside.x, inside.y), 0.14);
    let beside_hat = mix(0.2, 1.0, smoothstep(1.1, 2.6, distance(p, HAT) + MAT.x - globals.mat.x));
    let albedo = mix(dyed * relief, vec3f(0.07, 0.09, 0.035), hem);
    return shade_floor(in.position, Surface(albedo, normalize(in.normal), 0.75, beside_table(p) * beside_hat, vec3f(0.0)));
}
