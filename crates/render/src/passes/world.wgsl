@group(1) @binding(0) var shadow_map: texture_depth_2d;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;
@group(1) @binding(2) var contact_map: texture_2d<f32>;
@group(1) @binding(3) var canopy_map: texture_2d<f32>;
@group(1) @binding(4) var map_sampler: sampler;

const SUNLIGHT = vec3f(1.42, 1.2, 0.9);
const SKY = vec3f(0.36, 0.41, 0.49);
const BOUNCE = vec3f(0.3, 0.2, 0.11);
const HAZE = vec3f(0.85, 0.76, 0.6);

struct Fragment {
    @builtin(position) pixel: vec4f,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) detail: vec3f,
}

@vertex
fn furniture(vertex: Vertex) -> Fragment {
    let clip = globals.view_projection * vec4f(vertex.position, 1.0);
    return Fragment(clip, vertex.position, vertex.normal, vertex.detail);
}

struct Surface {
    albedo: vec3f,
    normal: vec3f,
    roughness: f32,
    // The share of the sky that reaches it.
    sky: f32,
    glow: vec3f,
}

fn sun_reaching(position: vec3f, normal: vec3f, softness: f32) -> f32 {
    let seen = (globals.sun_projection * vec4f(position + normal * 0.006 * softness, 1.0)).xyz;
    let uv = seen.xy * vec2f(0.5, -0.5) + 0.5;
    let depth = min(seen.z, 1.0);
    let a = vec2f(1.0, 0.4) * softness / SHADOW_PIXELS;
    let b = vec2f(-a.y, a.x);
    let clear = textureSampleCompareLevel(shadow_map, shadow_sampler, uv + a, depth)
        + textureSampleCompareLevel(shadow_map, shadow_sampler, uv - a, depth)
        + textureSampleCompareLevel(shadow_map, shadow_sampler, uv + b, depth)
        + textureSampleCompareLevel(shadow_map, shadow_sampler, uv - b, depth);
    let under_leaves = position.xz - globals.sun.xz * position.y / globals.sun.y;
    let canopy = textureSampleLevel(canopy_map, map_sampler, under_leaves / (2.0 * CANOPY) + 0.5, 0.0).r;
    return clear * 0.25 * mix(0.1, 1.0, canopy);
}

// The share of the sky that nearby stones leave.
fn contact(position: vec3f) -> f32 {
    return textureSampleLevel(contact_map, map_sampler, position.xz / (2.0 * TABLE) + 0.5, 0.0).r;
}

// 1 while a pixel spans little of a pattern's period, and 0 before the pattern would shimmer.
fn resolved(phase: f32) -> f32 {
    return 1.0 - smoothstep(0.25, 0.8, fwidth(phase));
}

// 1 where `value` is within `half_width` of 0, with a smooth edge one pixel wide.
fn stripe(value: f32, half_width: f32) -> f32 {
    return saturate((half_width - abs(value)) / max(fwidth(value), 1e-5) + 0.5);
}

fn shade(pixel: vec2f, position: vec3f, surface: Surface) -> vec4f {
    let normal = surface.normal;
    let to_eye = globals.eye.xyz - position;
    let view = normalize(to_eye);
    let facing_sun = saturate(dot(normal, globals.sun.xyz));
    let sun = SUNLIGHT * facing_sun * sun_reaching(position, normal, 1.3) * mix(0.55, 1.0, surface.sky);
    let ambient = mix(BOUNCE, SKY, normal.y * 0.5 + 0.5) * surface.sky;

    // GGX for the sun, and the sky as a broad reflection.
    let alpha = surface.roughness * surface.roughness;
    let aligned = saturate(dot(normal, normalize(view + globals.sun.xyz)));
    let spread = aligned * aligned * (alpha * alpha - 1.0) + 1.0;
    let highlight = 0.012 * alpha * alpha / (spread * spread);
    let grazing = 1.0 - saturate(dot(normal, view));
    let fresnel = 0.035 + 0.6 * grazing * grazing * grazing * grazing;
    let mirrored = mix(BOUNCE, SKY * 2.0, smoothstep(0.1, 0.8, reflect(-view, normal).y));
    let sheen = mirrored * fresnel * (1.0 - surface.roughness) * surface.sky;

    var light = surface.albedo * (sun + ambient) + sun * highlight + sheen + surface.glow;
    let off_centre = pixel / globals.screen.xy - 0.5;
    light *= 1.0 - 0.7 * dot(off_centre, off_centre);
    // A filmic curve, then near enough to the sRGB encoding.
    let toned = saturate(light * (1.95 * light + 0.2) / (light * (1.9 * light + 0.72) + 0.26));
    let root = sqrt(toned);
    let srgb = root * (1.138 - 0.138 * root);
    return vec4f(for_target(mix(srgb, HAZE, smoothstep(22.0, 70.0, length(to_eye)))), 1.0);
}
