@group(1) @binding(0) var atlas: texture_2d<f32>;
@group(1) @binding(1) var portraits: texture_2d<f32>;
@group(1) @binding(2) var smooth_sampler: sampler;
@group(1) @binding(3) var paintings: texture_2d<f32>;

// Lengths are in pixels.
struct Quad {
    // The top left corner, and the size.
    @location(0) bounds: vec4f,
    @location(1) color: vec4f,
    // A shape: radius, line width, blur, 0. A mask: its corner in the atlas, 0, 1.
    // A portrait: its corner in the sheet as a share of it, 0, 2.
    // A painting: as a shape, but 3. A line: half its width, 0, blur, 4.
    @location(2) edge: vec4f,
    // Paper grain, lacquer sheen, and pixels to a point. A portrait: its side in the sheet.
    // A painting: its corners in its sheet. A line: its ends. A mask: 1 if it is upside down.
    @location(3) finish: vec4f,
    // The corners of what it is cut to.
    @location(4) window: vec4f,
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
    let whole = quad_corner(index) * (quad.bounds.zw + 2.0 * margin) - margin;
    let place = clamp(whole, quad.window.xy - quad.bounds.xy, quad.window.zw - quad.bounds.xy);
    return Painted(on_target(quad.bounds.xy + place), vec4f(place, quad.bounds.zw), quad.color, quad.edge, quad.finish);
}

@fragment
fn paint(in: Painted) -> @location(0) vec4f {
    var color = in.color.rgb;
    var cover: f32;
    if in.edge.w > 3.5 {
        let along = in.finish.zw - in.finish.xy;
        let offset = in.place.xy - in.finish.xy;
        let nearest = along * saturate(dot(offset, along) / max(dot(along, along), 0.0001));
        cover = 1.0 - smoothstep(-in.edge.z, in.edge.z, distance(offset, nearest) - in.edge.x);
    } else if in.edge.w > 2.5 {
        let share = saturate((in.place.xy - 0.5) / max(in.place.zw - 1.0, vec2f(1.0)));
        color = textureSampleLevel(paintings, smooth_sampler, mix(in.finish.xy, in.finish.zw, share), 0.0).rgb;
        cover = 1.0 - smoothstep(-0.5, 0.5, box_distance(in.place.xy - in.place.zw / 2.0, in.place.zw / 2.0, in.edge.x));
    } else if in.edge.w > 1.5 {
        let uv = in.edge.xy + in.place.xy / in.place.zw * in.finish.x;
        let premultiplied = textureSampleLevel(portraits, smooth_sampler, uv, 0.0);
        color = premultiplied.rgb / max(premultiplied.a, 0.004);
        cover = premultiplied.a;
    } else if in.edge.w > 0.5 {
        cover = textureLoad(atlas, vec2i(in.edge.xy + mix(in.place.xy, in.place.zw - in.place.xy, in.finish.x)), 0).r;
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
