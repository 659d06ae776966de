@vertex
fn furniture(vertex: Vertex) -> @builtin(position) vec4f {
    return globals.sun_projection * vec4f(vertex.position, 1.0);
}

@vertex
fn stones(vertex: Vertex, stone: Stone) -> @builtin(position) vec4f {
    return globals.sun_projection * vec4f(stone_point(stone, vertex.position), 1.0);
}
