@group(2) @binding(0) var moving_map: texture_depth_2d;
@group(2) @binding(1) var contact_map: texture_2d<f32>;
@group(2) @binding(2) var backdrop: texture_2d<f32>;

// The banyan's shade is thin over the board, and is not dappled on what moves there.
const PAST_THIN_LEAVES = 0.85;

// The share of the sun that gets past the stones and the actors.
fn past_pieces(at: vec3f) -> f32 {
    return textureSampleCompareLevel(moving_map, shadow_sampler, at.xy, at.z);
}

// The same, and past the furniture. A stone's triangles are so small that its vertices can ask.
fn past_all_near(position: vec3f, normal: vec3f) -> f32 {
    let at = in_near_map(position + normal * 0.012, normal);
    return past_pieces(at) * textureSampleCompareLevel(near_map, shadow_sampler, at.xy, at.z);
}

fn shade_piece(position: vec3f, surface: Surface, sunlit: f32) -> vec4f {
    return vec4f(tone_map(reflected(position, surface, sunlit).rgb), 1.0);
}

// Deep shade would hide a face.
@fragment
fn dough(in: Fragment) -> @location(0) vec4f {
    let surface = ware_surface(in);
    let clear = past_pieces(in_near_map(in.position + surface.normal * 0.04, surface.normal));
    return shade_piece(in.position, surface, or_pool(in.position, PAST_THIN_LEAVES) * mix(clear, 1.0, 0.3));
}

// A point of the furniture, whose colour is already in the backdrop.
struct StandIn {
    @builtin(position) pixel: vec4f,
    // Its place in the shadow map, and its pit's reach.
    @location(0) sunward: vec4f,
    // Its place in the contact map, and the top left corner of the patch in the picture.
    @location(1) maps: vec4f,
    @location(2) glow: vec4f,
}

@vertex
fn stand_in(vertex: Vertex, @location(3) corner: vec2f) -> StandIn {
    return StandIn(
        globals.view_projection * vec4f(vertex.position, 1.0),
        vec4f(in_near_map(vertex.position, vertex.normal), vertex.detail.x),
        vec4f(vertex.position.xz / (2.0 * TABLE) + 0.5, corner),
        globals.glows[min(u32(vertex.detail.y + 0.5), MAX_HOLLOWS - 1u)],
    );
}

// Takes from the backdrop the light that the pieces stop, and adds that of a lit pit. Light is
// taken to be the square of a colour on the screen.
@fragment
fn relit(in: StandIn) -> @location(0) vec4f {
    let kept = textureLoad(backdrop, vec2i(in.pixel.xy + in.maps.zw), 0);
    let sky = max(textureSampleLevel(contact_map, map_sampler, in.maps.xy, 0.0).r, globals.zenith.w);
    // The sun has more of the red, so a shadow is cooler.
    let sun = kept.a * globals.warmth.rgb;
    let left = (sun * past_pieces(in.sunward.xyz) * (0.55 + 0.45 * sky) + (1.0 - kept.a) * sky) / (sun + 1.0 - kept.a);

    let reach = in.sunward.w;
    let lip = stripe(reach - 1.015, 0.048) * in.glow.a;
    let inside = saturate(20.0 - 20.0 * reach) * reach * reach * in.glow.a;
    return vec4f(sqrt(kept.rgb * kept.rgb * left * (1.0 - lip * 0.9) + in.glow.rgb * (lip + inside * 0.14)), 1.0);
}

struct Beyond {
    @builtin(position) pixel: vec4f,
    @location(0) corner: vec2f,
}

// Behind all else.
@vertex
fn beyond(@builtin(vertex_index) index: u32, @location(3) corner: vec2f) -> Beyond {
    return Beyond(vec4f(quad_corner(index) * 4.0 - 1.0, 0.9, 1.0), corner);
}

@fragment
fn unchanged(in: Beyond) -> @location(0) vec4f {
    return textureLoad(backdrop, vec2i(in.pixel.xy + in.corner), 0);
}
