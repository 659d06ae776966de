struct Posed {
    @builtin(position) pixel: vec4f,
    // The normal, and the roughness.
    @location(0) normal: vec4f,
    @location(1) tint: vec4f,
}

// The mesh has been turned and fitted to the square from -1 to 1.
@vertex
fn pose(vertex: Vertex) -> Posed {
    let clip = vec4f(vertex.position.xy, 0.5 - vertex.position.z * 0.2, 1.0);
    return Posed(clip, vec4f(vertex.normal, vertex.detail.z), vertex.tint);
}

@fragment
fn studio(in: Posed) -> @location(0) vec4f {
    let normal = normalize(in.normal.xyz);
    let key = normalize(vec3f(-0.5, 0.65, 0.6));
    let diffuse = vec3f(0.95, 0.86, 0.72) * saturate(dot(normal, key) * 0.8 + 0.2) + vec3f(0.3, 0.29, 0.31);
    let gloss = 1.0 - in.normal.w;
    let highlight = pow(saturate(dot(normal, normalize(key + vec3f(0.0, 0.0, 1.0)))), 160.0 * pow(gloss, 3.0)) * pow(gloss, 4.5);
    return vec4f(tone_map((in.tint.rgb * 1.1 * diffuse + highlight) * in.tint.a), 1.0);
}
