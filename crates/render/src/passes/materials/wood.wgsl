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
    let phase = view.x * 9.0 + view.z * 7.0 + noise(position.xz * 7.0) * 6.0;
    return vec3f(0.68, 0.7, 0.7) + 0.15 * cos(phase + vec3f(0.0, 2.1, 4.2));
}

@fragment
fn jackfruit_wood(in: Fragment) -> @location(0) vec4f {
    let reach = in.detail.x;
    let inside_edge = in.detail.z;
    let wood = grain(in.position);
    let hollowed = 1.0 - smoothstep(0.8, 1.03, reach);
    let handled = 1.0 - smoothstep(0.0, 0.19, inside_edge);
    let age = saturate(wood.figure * 0.55 + hollowed * 0.5 + handled * 0.4 - 0.12);
    var albedo = mix(vec3f(0.56, 0.27, 0.045), vec3f(0.25, 0.075, 0.018), age);
    albedo *= mix(vec3f(1.08), vec3f(0.7, 0.58, 0.5), wood.rings) * (1.0 + wood.fibres * 0.3);

    let inlay = stripe(inside_edge - 0.135, 0.013);
    albedo = mix(albedo * (1.0 - 0.6 * stripe(inside_edge - 0.135, 0.021)), nacre(in.position), inlay);

    let groove = 1.0 - 0.6 * stripe(inside_edge - 0.078, 0.007) * step(-0.05, in.position.y);
    let foot = mix(0.35, 1.0, smoothstep(TABLE_TOP, -0.12, in.position.y) * (1.0 - hollowed) + hollowed);
    let sky = mix(1.0, 0.72 * contact(in.position), hollowed) * groove * foot;

    let glow = globals.glows[min(u32(in.detail.y + 0.5), 11u)];
    let lip = stripe(reach - 1.02, 0.042) * glow.a;
    let light = glow.rgb * (lip * 0.75 + hollowed * reach * reach * glow.a * 0.13 * sky);
    albedo = mix(albedo, glow.rgb * 0.3, lip);
    let surface = Surface(albedo, normalize(in.normal), 0.44 + wood.rings * 0.08 + wood.fibres * 0.1, sky, light);
    return shade(in.pixel.xy, in.position, surface);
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
    var albedo = mix(vec3f(0.115, 0.04, 0.02), vec3f(0.06, 0.02, 0.012), wood.figure);
    albedo *= (1.12 - wood.rings * 0.4) * (1.0 + wood.fibres * 0.4);
    let seam = stripe(abs(fract(planks) - 0.5) - 0.5, 0.004) * step(in_frame, 0.0);
    let joint = max(stripe(in_frame, 0.009), seam) * step(TABLE_TOP - 0.01, p.y);

    let from_board = box_distance(p.xz, vec2f(SLAB.x + SLAB.y, SLAB.y), SLAB.y);
    let from_tray = min(distance(p.xz, TRAY), distance(p.xz, -TRAY)) - TRAY_RADIUS;
    let open = smoothstep(-0.3, 0.35, from_board) * smoothstep(-0.3, 0.22, from_tray);
    let sky = in.detail.x * open * (1.0 - 0.7 * joint);
    let surface = Surface(albedo * (1.0 - 0.6 * joint), normalize(in.normal), 0.5 + wood.fibres * 0.12, sky, vec3f(0.0));
    return shade(in.pixel.xy, p, surface);
}
