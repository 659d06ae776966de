@group(1) @binding(0) var near_map: texture_depth_2d;
@group(1) @binding(1) var yard_map: texture_depth_2d;
@group(1) @binding(2) var shadow_sampler: sampler_comparison;
@group(1) @binding(3) var contact_map: texture_2d<f32>;
@group(1) @binding(4) var canopy_map: texture_2d<f32>;
@group(1) @binding(5) var inlay_map: texture_2d<f32>;
@group(1) @binding(6) var map_sampler: sampler;

struct Fragment {
    @builtin(position) pixel: vec4f,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) detail: vec3f,
    @location(3) tint: vec4f,
}

fn fragment_at(position: vec3f, normal: vec3f, vertex: Vertex) -> Fragment {
    return Fragment(globals.view_projection * vec4f(position, 1.0), position, normal, vertex.detail, vertex.tint);
}

@vertex
fn furniture(vertex: Vertex) -> Fragment {
    return fragment_at(vertex.position, vertex.normal, vertex);
}

@vertex
fn yard(vertex: Vertex) -> Fragment {
    return fragment_at(vertex.position + vec3f(0.0, globals.eye.w, 0.0), vertex.normal, vertex);
}

@vertex
fn leaves(vertex: Vertex) -> Fragment {
    let sway = breeze(vertex.position.xz) * vertex.detail.x;
    return fragment_at(vertex.position + vec3f(sway.x, globals.eye.w + sway.x * 0.5, sway.y), vertex.normal, vertex);
}

@vertex
fn actors(vertex: Vertex, actor: Actor) -> Fragment {
    let normal = (placement(actor) * vec4f(vertex.normal, 0.0)).xyz;
    return fragment_at((placement(actor) * vec4f(vertex.position, 1.0)).xyz, normal, vertex);
}

struct Surface {
    albedo: vec3f,
    normal: vec3f,
    roughness: f32,
    // The share of the sky that reaches it.
    sky: f32,
    glow: vec3f,
}

// How far the leaves over a place have swung.
fn breeze(p: vec2f) -> vec2f {
    return sin(p.yx * vec2f(0.5, 0.37) + globals.skylight.w * vec2f(1.3, 0.9)) * 0.07;
}

fn in_map(sun_view: mat4x4f, position: vec3f) -> vec3f {
    let seen = (sun_view * vec4f(position, 1.0)).xyz;
    return vec3f(seen.xy * vec2f(0.5, -0.5) + 0.5, min(seen.z, 1.0));
}

// Each of the next three is the share of the sun that gets past one kind of thing.
fn past_table(position: vec3f, normal: vec3f) -> f32 {
    let at = in_map(globals.near_sun, position + normal * 12.0 * globals.sun.w);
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

fn past_leaves(position: vec3f) -> f32 {
    let under = position.xz - globals.sun.xz * position.y / globals.sun.y;
    let canopy = textureSampleLevel(canopy_map, map_sampler, (under + breeze(under)) / (2.0 * CANOPY) + 0.5, 0.0).r;
    // In the evening the light is a lantern's, and lies in a pool round the board.
    let from_middle = position - vec3f(1.0, 0.0, 0.6);
    let out = dot(from_middle, from_middle) / 38.0;
    return mix(mix(0.1, 1.0, canopy), 1.0 / (1.0 + out * out + out), globals.sunlight.w);
}

// The share of the sky that nearby stones leave.
fn contact(position: vec3f) -> f32 {
    return textureSampleLevel(contact_map, map_sampler, position.xz / (2.0 * TABLE) + 0.5, 0.0).r;
}

// What the lamp beside the board throws on whatever it stands on.
fn lamplight(position: vec3f) -> vec3f {
    let apart = position.xz - LAMP;
    return vec3f(3.4, 1.4, 0.35) * globals.sunlight.w / (0.4 + 1.6 * dot(apart, apart));
}

fn lantern(position: vec3f, normal: vec3f, lantern: vec3f) -> f32 {
    let to = lantern + vec3f(0.0, globals.eye.w, 0.0) - position;
    let squared = dot(to, to);
    return saturate(dot(normal, to) * inverseSqrt(squared) * 0.8 + 0.2) / (squared + 10.0);
}

fn lantern_light(position: vec3f, normal: vec3f) -> vec3f {
    let in_tree = lantern(position, normal, LANTERNS[0]) + lantern(position, normal, LANTERNS[1])
        + lantern(position, normal, LANTERNS[2]);
    let at_hall = lantern(position, normal, LANTERNS[3]) + lantern(position, normal, LANTERNS[4]);
    return vec3f(26.0, 11.0, 3.2) * (in_tree + at_hall) * globals.sunlight.w;
}

// 1 while a pixel spans little of a pattern's period, and 0 before the pattern would shimmer.
fn resolved(phase: f32) -> f32 {
    return 1.0 - smoothstep(0.25, 0.8, fwidth(phase));
}

// 1 where `value` is within `half_width` of 0, with a smooth edge one pixel wide.
fn stripe(value: f32, half_width: f32) -> f32 {
    let pixel = max(fwidth(value), 1e-5);
    return saturate((half_width - abs(value)) / pixel + 0.5) * saturate(2.5 * half_width / pixel);
}

// The colour on the screen of light that leaves a place.
fn seen(position: vec3f, light: vec3f) -> vec4f {
    let clear = exp2(-max(distance(position, globals.eye.xyz) - 30.0, 0.0) / globals.haze.w);
    return vec4f(mix(globals.haze.rgb, tone_map(light), clear), 1.0);
}

fn reflected(position: vec3f, surface: Surface, sunlit: f32) -> vec3f {
    let normal = surface.normal;
    let view = normalize(globals.eye.xyz - position);
    let sun = globals.sunlight.rgb * saturate(dot(normal, globals.sun.xyz)) * sunlit * mix(0.55, 1.0, surface.sky);
    let ambient = mix(globals.bounce.rgb, globals.skylight.rgb, normal.y * 0.5 + 0.5) * surface.sky;

    // GGX for the sun, and the sky as a broad reflection.
    let alpha = surface.roughness * surface.roughness;
    let aligned = saturate(dot(normal, normalize(view + globals.sun.xyz)));
    let spread = aligned * aligned * (alpha * alpha - 1.0) + 1.0;
    let highlight = 0.01 * alpha * alpha / (spread * spread);
    let grazing = 1.0 - saturate(dot(normal, view));
    let fresnel = 0.025 + 0.4 * grazing * grazing * grazing * grazing;
    let mirrored = mix(globals.bounce.rgb, globals.skylight.rgb * 1.8, smoothstep(0.1, 0.8, reflect(-view, normal).y));
    let gloss = 1.0 - surface.roughness;
    return surface.albedo * (sun + ambient) + sun * highlight + mirrored * fresnel * gloss * gloss * surface.sky + surface.glow;
}

// On the table, where only the leaves and what is on the table cast shadows.
fn shade_near(position: vec3f, surface: Surface) -> vec4f {
    return seen(position, reflected(position, surface, past_table(position, surface.normal) * past_leaves(position)));
}

fn shade_lantern_lit(position: vec3f, surface: Surface, past_others: f32) -> vec4f {
    let sunlit = past_others * past_yard(position, surface.normal) * past_leaves(position);
    let lamps = surface.albedo * lantern_light(position, surface.normal) * surface.sky;
    return seen(position, reflected(position, surface, sunlit) + lamps);
}

// Too far away for the table's shadow.
fn shade_yard(position: vec3f, surface: Surface) -> vec4f {
    return shade_lantern_lit(position, surface, 1.0);
}

// The share of the sky that one prop leaves to the ground. `shader.rs` writes `beside_props`, which
// calls this for the footprints of all the props.
fn beside(p: vec2f, footprint: vec3f) -> f32 {
    return mix(0.2, 1.0, smoothstep(0.7, 1.7, distance(p, footprint.xy) / footprint.z));
}

fn shade_ground(position: vec3f, open: Surface) -> vec4f {
    var surface = open;
    surface.sky *= beside_props(position.xz);
    return shade_lantern_lit(position, surface, past_table(position, surface.normal));
}
