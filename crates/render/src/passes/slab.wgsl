// The shape that `layout/slab.rs` describes. SLAB is half a side's length, and the rim's width.

// How far a point is from the middle of the nearest side: along that side, and outwards.
fn side_coordinates(p: vec2f) -> vec2f {
    if SIDE_COUNT == 2 {
        return abs(p);
    }
    var sides = SIDES;
    var nearest = vec2f(0.0, -1e6);
    for (var index = 0; index < SIDE_COUNT; index++) {
        let side = sides[index];
        let local = vec2f(dot(p, side), side.x * p.y - side.y * p.x);
        nearest = select(nearest, local, local.y > nearest.y);
    }
    return vec2f(abs(nearest.x), nearest.y - INRADIUS);
}

// The same, but 0 outwards anywhere inside the rim. In these coordinates every slab is a stadium.
fn rim_coordinates(p: vec2f) -> vec2f {
    if SIDE_COUNT == 2 {
        return abs(p);
    }
    return max(side_coordinates(p), vec2f(0.0));
}

// How far a point is outside the slab's edge. It is negative on the slab.
fn slab_distance(p: vec2f) -> f32 {
    return box_distance(rim_coordinates(p), vec2f(SLAB.x + SLAB.y, SLAB.y), SLAB.y);
}

