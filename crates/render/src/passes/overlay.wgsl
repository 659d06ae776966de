@group(1) @binding(0) var atlas: texture_2d<f32>;
@group(1) @binding(1) var portraits: texture_2d<f32>;
@group(1) @binding(2) var smooth_sampler: sampler;

// Lengths are in pixels.
struct Quad {
    // The top left corner, and the size.
    @location(0) bounds: vec4f,
    @location(1) color: vec4f,
    // A shape: radius, line width, blur, 0. A mask: its corner in the atlas, 0, 1.
    // A portrait: its corner in the sheet as a share of it, 0, 2.
    @location(2) edge: vec4f,
    // Paper grain, lacquer sheen, and pixels to a point. A portrait: its side in the sheet.
    @location(3) finish: vec4f,
}

struct Painted {
    @builtin(position) pixel: vec4f,
    // The place from the quad's top left corner, and the quad's size.
    @location(0) place: vec4f,
    @location(1) color: vec4f,
    @location(2) edge: vec4f,
    @location(3) finish: vec4f,
}

@vertex
fn corner(@builtin(vertex_index) index: u32, quad: Quad) -> Painted {
    let margin = ceil(quad.edge.z);
    let place = quad_corner(index) * (quad.bounds.zw + 2.0 * margin) - margin;
    let clip = (quad.bounds.xy + place) / globals.screen.xy * 2.0 - 1.0;
    return Painted(vec4f(clip.x, -clip.y, 0.0, 1.0), vec4f(place, quad.bounds.zw), quad.color, quad.edge, quad.finish);
}

@fragment
fn paint(in: Painted) -> @location(0) vec4f {
    var color = in.color.rgb;
    var cover: f32;
    if in.edge.w > 1.5 {
        let uv = in.edge.xy + in.place.xy / in.place.zw * in.finish.x;
        let premultiplied = textureSampleLevel(portraits, smooth_sampler, uv, 0.0);
        color = premultiplied.rgb / max(premultiplied.a, 0.004);
        cover = premultiplied.a;
    } else if in.edge.w > 0.5 {
        cover = textureLoad(atlas, vec2i(in.edge.xy + in.place.xy), 0).r;
    } else {
        let outside = box_distance(in.place.xy - in.place.zw / 2.0, in.place.zw / 2.0, in.edge.x);
        let blur = in.edge.z;
        cover = (1.0 - smoothstep(-blur, blur, outside)) * smoothstep(-blur, blur, outside + in.edge.y);
        color *= 1.0 + in.finish.y * (0.14 - 0.28 * in.place.y / in.place.w);
        if in.finish.x > 0.0 {
            let p = in.place.xy / in.finish.z;
            let fibres = noise(p * vec2f(0.04, 0.6)) * 0.022 + noise(p * 0.02) * 0.025 + noise(p * 0.8) * 0.02;
            color *= 1.0 - (fibres - 0.03) * vec3f(0.9, 1.1, 1.6);
        }
    }
    return vec4f(saturate(color), in.color.a * cover);
}
