@group(1) @binding(0) var canvas: texture_2d<f32>;
@group(1) @binding(1) var smooth_sampler: sampler;

struct Corner {
    @builtin(position) clip: vec4f,
    // From the picture's top left corner, whichever way up the target is.
    @location(0) pixel: vec2f,
}

@vertex
fn corner(@builtin(vertex_index) index: u32) -> Corner {
    let pixel = quad_corner(index) * globals.screen.xy;
    return Corner(on_target(pixel), pixel);
}

fn vignetted(colour: vec4f, pixel: vec2f) -> vec4f {
    let off_centre = pixel / globals.screen.xy - 0.5;
    return vec4f(colour.rgb * (1.0 - 0.36 * dot(off_centre, off_centre)), 1.0);
}

@fragment
fn copy(in: Corner) -> @location(0) vec4f {
    return vignetted(textureLoad(canvas, vec2i(in.pixel), 0), in.pixel);
}

@fragment
fn stretch(in: Corner) -> @location(0) vec4f {
    let uv = min(in.pixel / globals.screen.xy * globals.canvas.xy, globals.canvas.xy - 0.5) / globals.canvas.zw;
    return vignetted(textureSampleLevel(canvas, smooth_sampler, uv, 0.0), in.pixel);
}
