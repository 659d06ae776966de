// The colour of a brick pavement, and 1 on a brick's face where 0 is in a joint.
fn paving(p: vec2f, stain: f32, pitting: f32) -> vec4f {
    let rows = p.y / BRICK;
    let tiles = vec2f(p.x / BRICK + floor(rows) * 0.5, rows);
    let edge = -box_distance(fract(tiles) - 0.5, vec2f(0.5), 0.06) + pitting * 0.012;
    let blur = fwidth(rows);
    let face = mix(0.9, smoothstep(0.012 - blur * 0.5, 0.02 + blur * 0.7, edge), resolved(rows * 2.5));
    let clay = mix(vec3f(0.27, 0.09, 0.045), vec3f(0.37, 0.17, 0.085), random(floor(tiles)));
    let worn = clay * (0.72 + 0.4 * stain + pitting * 0.22) * mix(0.8, 1.0, smoothstep(0.0, 0.1, edge));
    let mortar = mix(vec3f(0.15, 0.09, 0.05), vec3f(0.085, 0.065, 0.025), stain);
    return vec4f(mix(mortar, worn, face), face);
}

// Any ground of a place. Sand from the sand board spills over it, and fills its hollows first.
fn shade_ground(position: vec3f, bare: Surface, height: f32) -> vec4f {
    let p = position.xz;
    let spilt = (1.0 - smoothstep(0.7, 3.4, box_distance(p, SAND, 2.0) + height)) * globals.mat.w;
    let by_mat = (1.0 - smoothstep(0.0, 0.2, box_distance(p, globals.mat.xy, 0.1))) * globals.bounce.w;
    var surface = bare;
    surface.albedo = mix(bare.albedo, SAND_COLOUR * (0.95 + height * 0.1), spilt);
    surface.sky *= (1.0 - 0.45 * by_mat) * in_canopy(p).g;
    return shade_yard(position, surface);
}

@fragment
fn brick(in: Fragment) -> @location(0) vec4f {
    let p = in.position.xz;
    let stain = noise(p * 0.55);
    let pitting = (noise(p * 8.0) - 0.5) * resolved(p.y * 6.0);
    let paved = paving(p, stain, pitting);
    let overgrown = smoothstep(-3.0, 0.0, box_distance(p, YARD, 4.0) + stain * 3.0 - 0.8);
    let surface = Surface(mix(paved.rgb, GRASS, overgrown), vec3f(0.0, 1.0, 0.0), 0.85, in.tint.a, vec3f(0.0));
    return shade_ground(in.position, surface, stain - 0.5 + pitting * 0.9 + paved.a * 0.5);
}

const GRASS = vec3f(0.12, 0.19, 0.035);

// Earth, sand or grass, by its colour. Where it is flooded it shows the sky.
@fragment
fn soil(in: Fragment) -> @location(0) vec4f {
    let p = in.position.xz + in.position.y;
    let patches = mix(0.5, noise(p * 0.17), resolved(p.y * 0.1)) - 0.5;
    let clods = (noise(p * vec2f(1.5, 0.8)) - 0.5) * resolved(p.y * 0.5);
    let grains = (noise(p * vec2f(9.0, 4.0)) - 0.5) * resolved(p.y * 2.5);
    let flooded = in.detail.x;
    let varied = 0.62 + (patches * vec3f(0.42, 0.28, 0.16) + clods * 0.2 + grains * 0.22) * (1.0 - 0.7 * flooded);
    let sky = mix(globals.haze.rgb, globals.zenith.rgb, 0.5 + patches) * flooded;
    let surface = Surface(in.tint.rgb * varied * (1.0 - 0.6 * flooded), normalize(in.normal), 0.9, in.tint.a, sky * sky * 0.45);
    return shade_ground(in.position, surface, clods + grains * 0.9);
}

@fragment
fn paddies(in: Fragment) -> @location(0) vec4f {
    let p = in.position.xz;
    let bent = vec2f(p.x + p.y * 0.35, p.y + sin(p.x * 0.03) * 5.0) / vec2f(34.0, 19.0);
    let plots = vec2f(bent.x + random(vec2f(floor(bent.y), 7.0)), bent.y);
    let crop = random(floor(plots));
    let rice = mix(vec3f(0.12, 0.3, 0.03), vec3f(0.5, 0.44, 0.06), crop * crop);
    let flooded = step(crop, 0.16);
    let edge = 0.5 - abs(fract(plots) - 0.5);
    let bank = 1.0 - smoothstep(0.02, 0.04 + fwidth(bent.y), min(edge.x * 1.8, edge.y));
    let is_field = smoothstep(9.0, 11.0, box_distance(p, YARD, 4.0));
    let field = mix(rice * (1.0 - flooded * 0.7), vec3f(0.08, 0.13, 0.03), bank);
    let albedo = mix(GRASS, field, is_field) * (0.8 + 0.4 * noise(p * 0.5));
    let water = globals.skylight.rgb * flooded * (1.0 - bank) * is_field;
    return shade_yard(in.position, Surface(albedo, vec3f(0.0, 1.0, 0.0), 0.9, in_canopy(p).g, water));
}

// The mirror's picture is upside down, and lies in the top left corner of its texture.
@fragment
fn water(in: Fragment) -> @location(0) vec4f {
    let p = in.position.xz;
    let drift = globals.skylight.w * vec2f(0.1, 0.35);
    let swell = (noise(p * vec2f(0.07, 0.22) + drift * 0.4) - 0.5) * resolved(p.y * 0.12);
    let ripple = (noise(p * vec2f(0.5, 1.7) + drift) - 0.5) * resolved(p.y * 0.8);
    let clip = globals.view_projection * vec4f(in.position, 1.0);
    let uv = clip.xy / clip.w * 0.5 + 0.5 + vec2f(0.006, 0.016) * (ripple + swell * 0.6);
    let mirrored = textureSampleLevel(mirror_map, map_sampler, clamp(uv, vec2f(0.004), vec2f(0.996)) * globals.screen.zw, 0.0).rgb;

    let sunlit = past_yard(in.position, vec3f(0.0, 1.0, 0.0)) * past_leaves(in.position);
    let light = globals.skylight.rgb + globals.sunlight.rgb * globals.sun.y * (0.4 + 0.6 * sunlit) * (1.0 - globals.sunlight.w);
    let own = hazed(in.position, tone_map(globals.water.rgb * 0.6 * light * (1.0 + swell * 0.3 + ripple * 0.25)));
    let steep = saturate(normalize(globals.eye.xyz - in.position).y * 2.2);
    return vec4f(mix(own, mirrored, saturate(globals.warmth.w * (1.0 - 0.5 * steep + ripple * 0.35))), 0.0);
}
