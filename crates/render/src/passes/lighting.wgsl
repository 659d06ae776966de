@group(1) @binding(0) var near_map: texture_depth_2d;
@group(1) @binding(1) var yard_map: texture_depth_2d;
@group(1) @binding(2) var shadow_sampler: sampler_comparison;
@group(1) @binding(3) var canopy_map: texture_2d<f32>;
@group(1) @binding(4) var map_sampler: sampler;

struct Fragment {
    @builtin(position) pixel: vec4f,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) detail: vec3f,
    @location(3) tint: vec4f,
}

fn fragment_at(position: vec3f, vertex: Vertex) -> Fragment {
    return Fragment(globals.view_projection * vec4f(position, 1.0), position, vertex.normal, vertex.detail, vertex.tint);
}

@vertex
fn in_place(vertex: Vertex) -> Fragment {
    return fragment_at(vertex.position + vec3f(0.0, globals.eye.w, 0.0), vertex);
}

@vertex
fn at_table(vertex: Vertex) -> Fragment {
    return fragment_at(vertex.position, vertex);
}

struct Surface {
    albedo: vec3f,
    normal: vec3f,
    roughness: f32,
    // The share of the sky that reaches it.
    sky: f32,
    glow: vec3f,
}

// Dough and porcelain let a little light through.
fn ware_surface(in: Fragment) -> Surface {
    let albedo = in.tint.rgb * 0.8;
    return Surface(albedo, normalize(in.normal), in.detail.z, in.tint.a, albedo * globals.sunlight.rgb * 0.1 * in.tint.a);
}

// How far the leaves over a place have swung.
fn breeze(p: vec2f) -> vec2f {
    return sin(p.yx * vec2f(0.5, 0.37) + globals.skylight.w * vec2f(1.3, 0.9)) * 0.07;
}

fn in_map(sun_view: mat4x4f, position: vec3f) -> vec3f {
    let seen = (sun_view * vec4f(position, 1.0)).xyz;
    return vec3f(seen.xy * vec2f(0.5, -0.5) + 0.5, min(seen.z, 1.0));
}

// Where a surface is in the maps of the table, lifted so that it does not shade itself.
fn in_near_map(position: vec3f, normal: vec3f) -> vec3f {
    return in_map(globals.near_sun, position + normal * NEAR_MAP_SIDE * globals.sun.w);
}

fn in_canopy(p: vec2f) -> vec2f {
    return textureSampleLevel(canopy_map, map_sampler, p / (2.0 * CANOPY) + 0.5, 0.0).rg;
}

// In the evening the light is a lantern's, and lies in a pool round the board.
fn or_pool(position: vec3f, by_day: f32) -> f32 {
    let from_middle = position - vec3f(1.0, 0.0, 0.6);
    let out = dot(from_middle, from_middle) / POOL;
    return mix(by_day, 1.0 / (1.0 + out * out + out), globals.sunlight.w);
}

// The share of the sun that gets past the banyan.
fn past_leaves(position: vec3f) -> f32 {
    let under = position.xz - globals.sun.xz * position.y / globals.sun.y;
    return or_pool(position, mix(0.1, 1.0, in_canopy(under + breeze(under)).r));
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

// The light that leaves a surface for the eye, and the share of it that is the sun's.
fn reflected(position: vec3f, surface: Surface, sunlit: f32) -> vec4f {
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
    let direct = sun * (surface.albedo + highlight);
    let light = direct + surface.albedo * ambient + mirrored * fresnel * gloss * gloss * surface.sky + surface.glow;
    return vec4f(light, direct.g / (light.g + 1e-5));
}
