@group(1) @binding(0) var finished: texture_2d<f32>;

@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(quad_corner(index) * 2.0 - 1.0, 0.0, 1.0);
}

@fragment
fn decode(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let srgb = textureLoad(finished, vec2i(pixel.xy), 0).rgb;
    return vec4f(select(pow((srgb + 0.055) / 1.055, vec3f(2.4)), srgb / 12.92, srgb <= vec3f(0.04045)), 1.0);
}

@fragment
fn copy(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return textureLoad(finished, vec2i(pixel.xy), 0);
}
