struct Grain {
    // The dark late wood of the growth rings.
    rings: f32,
    // Fine streaks, from -0.5 to 0.5.
    fibres: f32,
    // Broad changes of colour, from 0 to 1.
    figure: f32,
}

// A log along x, solid, so that the grain runs on through whatever is carved from it.
fn grain(p: vec3f) -> Grain {
    let figure = noise(vec2f(p.x * 0.33 + 3.0, p.z * 1.1 + p.y));
    let waver = noise(vec2f(p.x * 1.1, p.z * 5.0 + p.y * 4.0));
    let from_pith = length(vec2f(p.y + 1.25 + p.x * 0.055, p.z - 0.25)) + figure * 0.2 + waver * 0.028;
    let years = from_pith * 15.0 + sin(from_pith * 13.0) * 0.45;
    let year = fract(years);
    let late = smoothstep(0.25, 0.85, year) * (1.0 - smoothstep(0.85, 1.0, year));
    let across = (p.z + p.y * 0.8 + figure * 0.1) * 62.0;
    let fibres = (noise(vec2f(p.x * 3.5, across)) - 0.5) * resolved(across * 0.6);
    return Grain(mix(0.4, late, resolved(years * 1.3)), fibres, figure * 0.7 + waver * 0.3);
}

// Mother-of-pearl, whose colour turns with the angle of view.
fn nacre(position: vec3f) -> vec3f {
    let view = normalize(globals.eye.xyz - position);
    let phase = view.x * 14.0 + view.z * 9.0 + noise(position.xz * 9.0) * 7.0;
    return (vec3f(0.6, 0.63, 0.64) + 0.2 * cos(phase + vec3f(0.0, 2.1, 4.2))) * (0.8 + 0.2 * sin(phase * 2.3));
}

// How much of the rim is shell here. Two looks, a part of a pixel apart, keep thin stems whole.
fn inlaid(p: vec2f, inside_edge: f32) -> f32 {
    let q = rim_coordinates(p);
    let round_end = atan2(max(q.x - SLAB.x, 0.0), q.y + 1e-4) * (SLAB.y - 0.27);
    let uv = vec2f(min(q.x, SLAB.x) + round_end, 0.425 - inside_edge) / STRIP;
    let apart = clamp((dpdx(uv) + dpdy(uv)) * 0.25, vec2f(-0.004, -0.06), vec2f(0.004, 0.06));
    return (textureSampleLevel(inlay_map, map_sampler, uv + apart, 0.0).r
        + textureSampleLevel(inlay_map, map_sampler, uv - apart, 0.0).r) * 0.5;
}

// How much of the panel is shell here. Its lines run every way, so it takes four looks.
fn inlaid_panel(p: vec2f) -> f32 {
    let uv = p / PANEL + 0.5;
    let a = dpdx(uv) * 0.33 + dpdy(uv) * 0.12;
    let b = dpdy(uv) * 0.33 - dpdx(uv) * 0.12;
    return (textureSampleLevel(panel_map, map_sampler, uv + a, 0.0).r
        + textureSampleLevel(panel_map, map_sampler, uv - a, 0.0).r
        + textureSampleLevel(panel_map, map_sampler, uv + b, 0.0).r
        + textureSampleLevel(panel_map, map_sampler, uv - b, 0.0).r) * 0.25;
}

@fragment
fn jackfruit_wood(in: Fragment) -> @location(0) vec4f {
    let inside_edge = -slab_distance(in.position.xz);
    let wood = grain(in.position);
    let hollowed = 1.0 - smoothstep(0.82, 1.04, in.detail.x);
    let handled = 1.0 - smoothstep(0.05, 0.75, inside_edge);
    let age = saturate(wood.figure * 0.5 + max(hollowed * 0.6, handled * 0.62) - 0.08);
    var albedo = mix(vec3f(0.42, 0.2, 0.042), vec3f(0.135, 0.042, 0.014), age);
    albedo *= mix(vec3f(1.06), mix(vec3f(0.64, 0.53, 0.45), vec3f(0.78, 0.7, 0.64), hollowed), wood.rings) * (1.0 + wood.fibres * 0.42);

    let on_top = step(-0.02, in.position.y);
    var inlay = max(stripe(inside_edge - 0.122, 0.009), inlaid(in.position.xz, inside_edge)) * on_top;
    let groove = 1.0 - 0.6 * stripe(inside_edge - 0.078, 0.007) * step(-0.05, in.position.y);
    let foot = mix(0.35, 1.0, smoothstep(TABLE_TOP, -0.12, in.position.y));
    var sky = mix(foot, 0.5 + 0.25 * in.normal.y, hollowed) * groove;
    var shell = nacre(in.position);
    if IS_RING {
        // A panel of dark wood sets the baskets apart from the pits. Its shell is dim, so as not to
        // outshine the stones.
        let outside = panel_distance(in.position.xz);
        let in_panel = saturate(0.5 - outside / max(fwidth(outside), 1e-5));
        let dark = mix(vec3f(0.1, 0.026, 0.013), vec3f(0.05, 0.014, 0.008), wood.figure);
        albedo = mix(albedo, dark * (1.1 - wood.rings * 0.35) * (1.0 + wood.fibres * 0.4), in_panel);
        inlay = max(inlay, max(stripe(outside, 0.009), inlaid_panel(in.position.xz) * in_panel));
        shell *= 1.0 - 0.42 * in_panel;
        // A corner pit is stained red and edged with shell, or an empty one would pass for a bowl.
        let is_corner = f32(u32(in.detail.y + 0.5) % 6u == 5u);
        let lined = is_corner * saturate(0.5 + (1.03 - in.detail.x) / max(fwidth(in.detail.x), 1e-5));
        albedo *= mix(vec3f(1.0), vec3f(0.62, 0.42, 0.52), lined);
        inlay = max(inlay, is_corner * stripe(in.detail.x - 1.03, 0.014));
        sky *= beside_baskets(in.position.xz);
    }

    albedo = mix(albedo, shell, inlay);
    let roughness = 0.4 + wood.rings * 0.08 + wood.fibres * 0.1;
    let shaded = shade_near(in.position, Surface(albedo, normalize(in.normal), roughness, sky, vec3f(0.0)));
    return or_high_contrast(shaded, in.detail.x);
}

@fragment
fn rosewood(in: Fragment) -> @location(0) vec4f {
    let p = in.position;
    // Planks in a frame, each cut from its own part of the log.
    let in_frame = box_distance(p.xz, TABLE - 0.62, 0.02);
    let planks = p.z / 1.66 + 0.5;
    let at_end = abs(p.x) - TABLE.x > abs(p.z) - TABLE.y;
    let panel = vec3f(p.x + floor(planks) * 7.3, p.y, (fract(planks) - 0.4) * 1.66);
    let wood = grain(select(panel, select(p, p.zyx, at_end), in_frame > 0.0));
    var albedo = mix(vec3f(0.105, 0.043, 0.019), vec3f(0.05, 0.02, 0.01), wood.figure);
    albedo *= (1.12 - wood.rings * 0.4) * (1.0 + wood.fibres * 0.4);
    let seam = stripe(abs(fract(planks) - 0.5) - 0.5, 0.004) * step(in_frame, 0.0);
    let joint = max(stripe(in_frame, 0.009), seam) * step(TABLE_TOP - 0.01, p.y);

    let from_board = slab_distance(p.xz);
    let from_tray = tray_centre_distance(p.xz) - TRAY_RADIUS;
    let open = smoothstep(-0.3, 0.35, from_board) * smoothstep(-0.3, 0.22, from_tray);
    let sky = in.detail.x * open * (1.0 - 0.7 * joint);
    let surface = Surface(albedo * (1.0 - 0.6 * joint), normalize(in.normal), 0.56 + wood.fibres * 0.12, sky, albedo * lamplight(p));
    return shade_near(p, surface);
}
