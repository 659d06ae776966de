// The boards for three and four, whose rows make a ring. The constants describe the near side and
// the corner on its right, from the board's middle.

// Where a point would be if the board were folded onto the right half of its near side.
fn folded(p: vec2f) -> vec2f {
    return side_coordinates(p) + vec2f(0.0, INRADIUS);
}

// The share of the sky that the baskets leave to what they stand on.
fn beside_baskets(p: vec2f) -> f32 {
    if !IS_RING {
        return 1.0;
    }
    let offset = folded(p) - BASKET_CENTRE;
    let reach = max(length(offset / BASKET_RADII), 1e-3);
    return mix(0.25, 1.0, smoothstep(-0.08, 0.2, length(offset) * (1.0 - 1.0 / reach)));
}

// How far a point is outside the dark panel.
fn panel_distance(p: vec2f) -> f32 {
    let q = folded(p) - PANEL_CORNER;
    return select(q.y, length(q), q.x > 0.0) - PANEL_RADIUS;
}
