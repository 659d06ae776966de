struct StoneFragment {
    @builtin(position) pixel: vec4f,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    // The place on the unstretched model, and the seed.
    @location(2) local: vec4f,
    // The model's detail, the kind of markings, and half the stone's length.
    @location(3) detail: vec4f,
    @location(4) body: vec4f,
    // The second colour, and the share of the sun that reaches it.
    @location(5) accent: vec4f,
}

@vertex
fn stones(vertex: Vertex, stone: Stone) -> StoneFragment {
    let position = stone_point(stone, vertex.position);
    let normal = normalize(rotate(stone.rotation, vertex.normal / stone.size.xyz));
    return StoneFragment(
        globals.view_projection * vec4f(position, 1.0),
        position,
        normal,
        vec4f(vertex.position, stone.place.w),
        vec4f(vertex.detail.xy, stone.size.wx),
        stone.body,
        vec4f(stone.accent.rgb, or_pool(position, PAST_THIN_LEAVES) * past_all_near(position, normal)),
    );
}

@fragment
fn stone(in: StoneFragment) -> @location(0) vec4f {
    let p = in.local.xyz;
    let seed = in.local.w;
    // A large stone has more, and finer, markings than a small one.
    let richness = in.detail.w * 8.0;
    let rock = (p.xz + p.y * vec2f(0.45, 0.3)) * sqrt(richness) + seed * 61.0;
    let cloud = noise(rock * 1.4);
    let wisp = noise(rock * 4.3 + cloud * 2.0);

    // Every kind is worked out, because derivatives may not be taken in a branch.
    let clouded = smoothstep(0.3, 0.95, cloud * 0.7 + wisp * 0.3) * 0.8;
    let seam = dot(p, vec3f(0.8, 0.35, seed * 1.2 - 0.6)) + cloud * 0.4 + wisp * 0.05 - 0.15 - seed * 0.3;
    // Quartz swells and thins along its seam, and bleeds a little into the rock.
    let width = (0.015 + 0.11 * wisp * wisp) / sqrt(richness);
    let quartz = 1.0 - smoothstep(width * 0.3, width * 1.4 + fwidth(seam), abs(seam));
    let veined = quartz * 0.6 + exp2(-abs(seam) * 9.0) * 0.16 + clouded * clouded * 0.2 * richness;
    // Seen from two sides at once, so that specks are not drawn out into streaks on either.
    let specks = noise(rock * 7.0) + noise((p.yx + p.z * 0.4) * vec2f(4.5, 7.0) + seed * 23.0);
    let speckled = mix(0.15, smoothstep(1.2, 1.5, specks), resolved(rock.x * 5.0)) * 0.85;
    let layers = (distance(p, vec3f(0.7, 0.75, seed - 0.4)) + cloud * 0.28 + wisp * 0.04) * (1.0 + richness);
    let banded = pow(noise(vec2f(layers * 3.2, seed * 40.0)), 3.0) * 0.9;
    let cleft = abs(p.z + 0.12 - 0.2 * p.x * p.x + 0.05 * p.x);
    let grooves = mix(0.3, smoothstep(0.1, 0.9, sin(p.x * 34.0)), resolved(p.x * 5.0));
    let slit = 1.0 - smoothstep(0.03, 0.1 + 0.05 * p.x * p.x + fwidth(p.z) * 0.5, cleft);
    let mouth = max(slit, grooves * 0.42 * (1.0 - smoothstep(0.1, 0.3, cleft))) * step(0.0, p.y);
    let from_crown = length(vec2f(p.x * 0.9, p.z / (1.0 + 0.25 * p.x)));
    let ringed = 1.0 - smoothstep(0.02, 0.12, abs(from_crown - 0.62));
    let cowrie = smoothstep(0.45, 1.0, abs(p.z) - p.y * 0.3) * 0.75;
    let cockle = smoothstep(0.2, 0.9, sin(in.detail.x * 13.0 + seed * 6.0 + wisp)) * 0.5 + (1.0 - in.detail.y) * 0.45;

    var accent = clouded;
    var shadowed = 0.0;
    var back = 0.0;
    var roughness = 0.27;
    switch u32(in.detail.z + 0.5) {
        case 1u: { accent = veined; }
        case 2u: { accent = speckled; roughness = 0.36; }
        case 3u: { accent = banded; }
        case 4u: { accent = cowrie; shadowed = mouth; }
        case 5u: { accent = cockle; roughness = 0.5; }
        case 6u: { accent = ringed; back = 1.0 - smoothstep(0.4, 0.62, from_crown); roughness = 0.2; }
        default: {}
    }
    let colour = mix(in.body.rgb * (0.68 + 0.4 * cloud + 0.15 * wisp), in.accent.rgb, saturate(accent));
    let normal = normalize(in.normal);
    let sky = in.body.a * mix(0.35, 1.0, smoothstep(-0.5, 0.7, normal.y)) * (1.0 - 0.7 * shadowed);
    let albedo = mix(mix(colour * 0.85, vec3f(0.4, 0.43, 0.44), back * 0.7), vec3f(0.16, 0.07, 0.03), shadowed);
    // For high contrast: white dân and a yellow quan, with dark edges that keep a heap countable.
    let facing = dot(normal, normalize(globals.eye.xyz - in.position));
    let high_contrast = select(vec3f(1.0), vec3f(1.0, 0.8, 0.0), in.detail.w > 0.22) * smoothstep(0.2, 0.62, facing);
    return mix(shade_piece(in.position, Surface(albedo, normal, roughness, sky, vec3f(0.0)), in.accent.a), vec4f(high_contrast, 1.0), globals.zenith.w);
}
