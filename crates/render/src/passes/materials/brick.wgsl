@fragment
fn brick(in: Fragment) -> @location(0) vec4f {
    let p = in.position.xz;
    let rows = p.y / 2.6;
    let tiles = vec2f(p.x / 2.6 + floor(rows) * 0.5, rows);
    let stain = noise(p * 0.9);
    let pitting = (noise(p * 9.0) - 0.5) * resolved(p.y * 6.0);
    let edge = -box_distance(fract(tiles) - 0.5, vec2f(0.5), 0.06) + pitting * 0.012;
    let face = smoothstep(0.012, 0.022 + fwidth(rows), edge);
    let clay = mix(vec3f(0.3, 0.1, 0.05), vec3f(0.4, 0.19, 0.1), random(floor(tiles)));
    let worn = clay * (0.72 + 0.4 * stain + pitting * 0.2) * mix(0.78, 1.0, smoothstep(0.0, 0.1, edge));
    let mortar = mix(vec3f(0.14, 0.11, 0.075), vec3f(0.07, 0.1, 0.035), stain);
    let sky = mix(0.55, 1.0, smoothstep(0.0, 0.2, box_distance(p, MAT, 0.1)));
    let surface = Surface(mix(mortar, worn, face), vec3f(0.0, 1.0, 0.0), 0.85, sky, vec3f(0.0));
    return shade(in.pixel.xy, in.position, surface);
}
