@fragment
fn sky(in: Fragment) -> @location(0) vec4f {
    let view = normalize(in.position - globals.eye.xyz);
    let evening = globals.sunlight.w;
    var colour = mix(globals.haze.rgb, globals.zenith.rgb, smoothstep(0.0, 0.19, view.y));
    // The last of the sunset.
    colour += vec3f(0.5, 0.2, -0.05) * evening * (1.0 - smoothstep(0.0, 0.13, view.y));

    let overhead = view.xz / (abs(view.y) + 0.12) * 1.6;
    let clouds = smoothstep(0.5, 0.85, (globals.mat.z - 0.5) * 0.7 + noise(overhead) * 0.65 + noise(overhead * 2.7) * 0.35) * smoothstep(0.02, 0.12, view.y);
    colour = mix(colour, mix(vec3f(1.0, 0.98, 0.94), globals.haze.rgb, evening), clouds * 0.75);

    let cells = view.xy * 60.0;
    let star = step(0.9, random(floor(cells))) * (1.0 - smoothstep(0.03, 0.1, length(fract(cells) - 0.5)));
    let from_moon = distance(view, normalize(vec3f(0.13, 0.135, -1.0)));
    let moon = 1.0 - smoothstep(0.017, 0.019, from_moon) + 0.3 * (1.0 - smoothstep(0.0, 0.09, from_moon));
    return vec4f(mix(colour, vec3f(1.0, 0.96, 0.8), saturate(moon + star * smoothstep(0.06, 0.15, view.y)) * evening), 1.0);
}
