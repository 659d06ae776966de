const CHALK = vec3f(0.84, 0.83, 0.79);

// Each of the next functions is the distance to the nearest line, as a child would draw it.

// Five squares along each side, an arc at each end, and a ring for each pile.
fn from_two_rows(p: vec2f) -> f32 {
    let q = side_coordinates(p);
    let long_lines = length(vec2f(max(q.x - 2.56, 0.0), min(abs(q.y), abs(q.y - 1.02))));
    let cross_lines = length(vec2f(q.x - min(round(q.x - 0.5), 2.0) - 0.5, q.y - clamp(q.y, 0.0, 1.07)));
    let arcs = abs(length(vec2f(q.x - 2.5, q.y) / vec2f(1.15, 1.02)) - 1.0) + max(2.5 - q.x, 0.0);
    let rings = abs(tray_centre_distance(p) - TRAY_RADIUS - 0.06);
    return min(min(long_lines, cross_lines), min(arcs, rings));
}

// A petal that grows from the origin to `tip`, as two arcs.
fn from_petal(p: vec2f, tip: vec2f) -> f32 {
    let size = length(tip);
    let q = abs(vec2f(dot(p, tip), p.x * tip.y - p.y * tip.x) / (size * size) - vec2f(0.5, 0.0));
    return (abs(distance(q, vec2f(0.0, -0.6)) - 0.781) + max(q.x - 0.5, 0.0)) * size;
}

// Five squares along each side and a fan at each corner. Inside are a flower, and a lotus in each corner.
fn from_ring(p: vec2f) -> f32 {
    let whole = folded(p);
    let q = whole - vec2f(0.0, ROWS);
    let long_lines = length(vec2f(max(q.x - 2.53, 0.0), min(abs(q.y), abs(q.y - 1.02))));
    let column = min(round(q.x - 0.5), 2.0);
    let cross_lines = length(vec2f(q.x - column - 0.5, q.y - clamp(q.y, 0.0, select(1.07, 1.22, column > 1.5))));
    let arc = abs(distance(whole, ARC_CENTRE) - ARC_RADIUS - 0.02) + max(2.48 - q.x, 0.0) + max(0.3 - q.y, 0.0);

    let flower = min(from_petal(whole, TO_CORNER * FLOWER * 1.25), from_petal(whole, vec2f(0.0, FLOWER)) + step(FLOWER, 0.5));
    let up = vec2f(whole.y * TO_CORNER.x - whole.x * TO_CORNER.y, dot(whole, TO_CORNER) - LOTUS);
    let lotus = min(from_petal(up, vec2f(0.0, 0.66)), from_petal(up, vec2f(0.42, 0.3)));
    let stem = length(vec2f(up.x, up.y - clamp(up.y, -0.4, 0.0)));
    // The ornament is drawn more lightly than the board.
    return min(min(min(long_lines, cross_lines), arc), min(flower, min(lotus, stem)) + 0.012);
}

fn from_chalk(p: vec2f) -> f32 {
    if IS_RING {
        return from_ring(p);
    }
    return from_two_rows(p);
}

// How much chalk lies here. The three noises, from coarse to fine, make its lines uneven.
fn chalk(p: vec2f, drift: vec2f, lumps: f32, grains: f32) -> f32 {
    let line = from_chalk(p + drift * 0.07) + lumps * 0.014;
    let solid = 1.0 - smoothstep(0.012, 0.036 + drift.x * 0.02, line + grains * 0.03);
    return saturate(solid * (0.85 + drift.y * 0.4 + grains * 0.5) + (1.0 - smoothstep(0.0, 0.1, line)) * 0.1);
}
