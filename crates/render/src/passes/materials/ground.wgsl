@fragment
fn brick(in: Fragment) -> @location(0) vec4f {
    let p = in.position.xz;
    let rows = p.y / 2.3;
    let tiles = vec2f(p.x / 2.3 + floor(rows) * 0.5, rows);
    let stain = noise(p * 0.55);
    let pitting = (noise(p * 8.0) - 0.5) * resolved(p.y * 6.0);
    let edge = -box_distance(fract(tiles) - 0.5, vec2f(0.5), 0.06) + pitting * 0.012;
    let blur = fwidth(rows);
    let face = mix(0.9, smoothstep(0.012 - blur * 0.5, 0.02 + blur * 0.7, edge), resolved(rows * 2.5));
    let clay = mix(vec3f(0.27, 0.09, 0.045), vec3f(0.37, 0.17, 0.085), random(floor(tiles)));
    let worn = clay * (0.72 + 0.4 * stain + pitting * 0.22) * mix(0.8, 1.0, smoothstep(0.0, 0.1, edge));
    let mortar = mix(vec3f(0.15, 0.09, 0.05), vec3f(0.085, 0.065, 0.025), stain);
    let overgrown = smoothstep(-3.0, 0.0, box_distance(p, YARD, 4.0) + stain * 3.0 - 0.8);
    let paved = mix(mix(mortar, worn, face), vec3f(0.12, 0.19, 0.035), overgrown);

    // Sand spills over the bricks, and fills their joints first.
    let spilt = 1.0 - smoothstep(0.7, 2.6, box_distance(p, SAND, 2.0) + stain - 0.5 + pitting * 0.9 + face * 0.5);
    let albedo = mix(paved, SAND_COLOUR * (0.95 + pitting * 0.2), spilt * (1.0 - globals.bounce.w));
    let by_mat = (1.0 - smoothstep(0.0, 0.2, box_distance(p, MAT, 0.1))) * globals.bounce.w;
    return shade_ground(in.position, Surface(albedo, vec3f(0.0, 1.0, 0.0), 0.85, 1.0 - 0.45 * by_mat, vec3f(0.0)));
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
    let albedo = mix(vec3f(0.12, 0.19, 0.035), field, is_field) * (0.8 + 0.4 * noise(p * 0.5));
    let water = globals.skylight.rgb * flooded * (1.0 - bank) * is_field;
    return shade_ground(in.position, Surface(albedo, vec3f(0.0, 1.0, 0.0), 0.9, 1.0, water));
}
