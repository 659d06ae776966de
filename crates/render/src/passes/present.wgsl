@group(1) @binding(0) var canvas: texture_2d<f32>;
@group(1) @binding(1) var smooth_sampler: sampler;

@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(quad_corner(index) * 2.0 - 1.0, 0.0, 1.0);
}

fn vignetted(colour: vec4f, pixel: vec2f) -> vec4f {
    let off_centre = pixel / globals.screen.xy - 0.5;
    return vec4f(colour.rgb * (1.0 - 0.36 * dot(off_centre, off_centre)), 1.0);
}

@fragment
fn copy(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return vignetted(textureLoad(canvas, vec2i(pixel.xy), 0), pixel.xy);
}

@fragment
fn stretch(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let uv = min(pixel.xy / globals.screen.xy * globals.canvas.xy, globals.canvas.xy - 0.5) / globals.canvas.zw;
    return vignetted(textureSampleLevel(canvas, smooth_sampler, uv, 0.0), pixel.xy);
}
