@vertex
fn near(vertex: Vertex) -> @builtin(position) vec4f {
    return globals.near_sun * vec4f(vertex.position, 1.0);
}

@vertex
fn stones(vertex: Vertex, stone: Stone) -> @builtin(position) vec4f {
    return globals.near_sun * vec4f(stone_point(stone, vertex.position), 1.0);
}

@vertex
fn yard(vertex: Vertex) -> @builtin(position) vec4f {
    return globals.yard_sun * vec4f(vertex.position, 1.0);
}
