@fragment
fn painted(in: Fragment, @builtin(front_facing) facing: bool) -> @location(0) vec4f {
    let falling = step(FALLING - 0.5, in.detail.z);
    let uv = in.detail.xy + vec2f(0.0, globals.skylight.w * falling * 0.6);
    let fine = (noise(uv * 3.1 + 9.0) - 0.5) * resolved((uv.x + uv.y) * 2.0);
    let mottle = ((noise(uv) - 0.5) * resolved(uv.x * 0.6) * 0.7 + fine * 0.4) * step(1e-6, dot(uv, uv));
    let normal = normalize(in.normal) * select(-1.0, 1.0, facing);
    let albedo = in.tint.rgb * (0.82 + mottle * (1.0 + 0.5 * falling));
    // Light gets into falling water from every side.
    let glow = albedo * globals.skylight.rgb * falling * 0.8;
    return shade_yard(in.position, Surface(albedo * (1.0 - 0.4 * falling), normal, min(in.detail.z, 1.0), in.tint.a, glow));
}

// What stands on the table.
@fragment
fn ware(in: Fragment) -> @location(0) vec4f {
    return shade_near(in.position, ware_surface(in));
}

@fragment
fn leaf(in: Fragment) -> @location(0) vec4f {
    let normal = normalize(in.normal);
    let day = 1.0 - globals.sunlight.w;
    // The sun shines through a leaf as well as on it.
    let sun = (0.3 + 0.7 * saturate(dot(normal, globals.sun.xyz) * 0.7 + 0.3)) * in.tint.a * in.tint.a * day;
    let lamps = lantern_light(in.position, vec3f(0.0, -1.0, 0.0));
    let light = globals.sunlight.rgb * sun * vec3f(1.1, 1.15, 0.7) + globals.skylight.rgb * (0.35 + in.tint.a * 0.7) + lamps;

    // A sprig is a ring of pointed leaves, no two of one length. A single blade has no cut-out.
    let out = length(in.detail.yz);
    let turns = atan2(in.detail.z, in.detail.y + 1e-6) / 6.2832 * LEAVES_IN_SPRIG + 0.5;
    let own = fract(sin((floor(turns) + LEAVES_IN_SPRIG) % LEAVES_IN_SPRIG * 2.4 + in.tint.a * 3.0) * 3.7);
    let aside = (fract(turns) - 0.5 + (own - 0.5) * 0.2) * out * 6.2832 / LEAVES_IN_SPRIG;
    let along = (out - 0.3 + 0.16 * own) / (0.62 + 0.22 * own);
    let inside = 0.74 * along * (1.0 - along) - abs(aside);
    let is_blade = out == 0.0;
    let cover = select(saturate(inside / max(fwidth(out), 1e-4) + 0.5), 1.0, is_blade);
    let folded = select((0.78 + 0.4 * own) * (1.0 + 0.12 * sign(aside)), 1.0, is_blade);
    return vec4f(hazed(in.position, tone_map(in.tint.rgb * light * folded)), cover);
}

@fragment
fn silk(in: Fragment) -> @location(0) vec4f {
    let normal = normalize(in.normal);
    let middle = abs(dot(normal, normalize(globals.eye.xyz - in.position)));
    let ribbed = in.tint.rgb * (0.6 + 0.4 * smoothstep(0.0, 0.3, in.detail.x));
    let flame = (ribbed * (0.4 + 1.2 * middle * middle) + vec3f(0.8, 0.36, 0.05) * pow(middle, 7.0)) * globals.sunlight.w * in.detail.y;
    return shade_yard(in.position, Surface(ribbed, normal, 0.6, 1.0, flame + ribbed * 0.15));
}

@vertex
fn halos(vertex: Vertex) -> Fragment {
    let centre = vertex.position + vec3f(0.0, globals.eye.w, 0.0);
    let to_eye = normalize(globals.eye.xyz - centre);
    let right = normalize(cross(vec3f(0.0, 1.0, 0.0), to_eye));
    let spread = (right * vertex.detail.x + cross(to_eye, right) * vertex.detail.y) * vertex.detail.z;
    return fragment_at(centre + spread, vertex);
}

@fragment
fn halo(in: Fragment) -> @location(0) vec4f {
    let falling = saturate(1.0 - length(in.detail.xy));
    return vec4f(1.0, 0.52, 0.2, falling * falling * 0.4);
}
