// A colour's alpha here is the sun's share of its light, which a stone's shadow later takes away.

@group(2) @binding(0) var inlay_map: texture_2d<f32>;
@group(2) @binding(1) var mirror_map: texture_2d<f32>;
@group(2) @binding(2) var panel_map: texture_2d<f32>;

@vertex
fn leaves(vertex: Vertex) -> Fragment {
    let sway = breeze(vertex.position.xz) * vertex.detail.x;
    return fragment_at(vertex.position + vec3f(sway.x, globals.eye.w + sway.x * 0.5, sway.y), vertex);
}

// Each of the next two is the share of the sun that gets past one kind of thing.
fn past_table(position: vec3f, normal: vec3f) -> f32 {
    let at = in_near_map(position, normal);
    let a = vec2f(1.1, 0.45) * globals.sun.w;
    let b = vec2f(-a.y, a.x);
    return (textureSampleCompareLevel(near_map, shadow_sampler, at.xy + a, at.z)
        + textureSampleCompareLevel(near_map, shadow_sampler, at.xy - a, at.z)
        + textureSampleCompareLevel(near_map, shadow_sampler, at.xy + b, at.z)
        + textureSampleCompareLevel(near_map, shadow_sampler, at.xy - b, at.z)) * 0.25;
}

fn past_yard(position: vec3f, normal: vec3f) -> f32 {
    let at = in_map(globals.yard_sun, position + normal * 110.0 * globals.sun.w - vec3f(0.0, globals.eye.w, 0.0));
    let a = vec2f(0.5) * globals.sun.w;
    let clear = textureSampleCompareLevel(yard_map, shadow_sampler, at.xy + a, at.z)
        + textureSampleCompareLevel(yard_map, shadow_sampler, at.xy - a, at.z);
    return select(clear * 0.5, 1.0, any(abs(at.xy - 0.5) > vec2f(0.499)));
}

// What the lamp beside the board throws on whatever it stands on.
fn lamplight(position: vec3f) -> vec3f {
    let apart = position.xz - LAMP;
    return vec3f(3.4, 1.4, 0.35) * globals.sunlight.w / (0.4 + 1.6 * dot(apart, apart));
}

fn lantern_light(position: vec3f, normal: vec3f) -> vec3f {
    var sum = 0.0;
    for (var index = 0u; index < u32(globals.water.w); index++) {
        let to = globals.lamps[index].xyz - position;
        let squared = dot(to, to);
        sum += saturate(dot(normal, to) * inverseSqrt(squared) * 0.8 + 0.2) / (squared + 10.0);
    }
    return vec3f(26.0, 11.0, 3.2) * sum;
}

// A colour on the screen, from behind the haze.
fn hazed(position: vec3f, colour: vec3f) -> vec3f {
    return mix(globals.haze.rgb, colour, exp2(-max(distance(position, globals.eye.xyz) - 30.0, 0.0) / globals.haze.w));
}

// On the table, where only the leaves and what is on the table cast shadows.
fn shade_near(position: vec3f, surface: Surface) -> vec4f {
    let light = reflected(position, surface, past_table(position, surface.normal) * past_leaves(position));
    return vec4f(tone_map(light.rgb), light.a);
}

fn shade_lantern_lit(position: vec3f, unlit: Surface, past_others: f32) -> vec4f {
    var surface = unlit;
    surface.glow += surface.albedo * lantern_light(position, surface.normal) * surface.sky;
    let light = reflected(position, surface, past_others * past_yard(position, surface.normal) * past_leaves(position));
    return vec4f(hazed(position, tone_map(light.rgb)), light.a);
}

// Too far away for the table's shadow.
fn shade_yard(position: vec3f, surface: Surface) -> vec4f {
    return shade_lantern_lit(position, surface, 1.0);
}

// What the table or the chalk is on.
fn shade_floor(position: vec3f, surface: Surface) -> vec4f {
    return shade_lantern_lit(position, surface, past_table(position, surface.normal));
}

// For high contrast: black pits with white lips, in no light but their own. A ring's pits are
// smaller on the screen, so their lips are wider.
fn or_high_contrast(shaded: vec4f, reach: f32) -> vec4f {
    let plain = max(stripe(reach - 1.0, select(0.016, 0.03, IS_RING)) * 0.9, step(1.0, reach) * 0.09);
    return mix(shaded, vec4f(vec3f(plain), 0.0), globals.zenith.w);
}
