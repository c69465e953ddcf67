/* Draws a circle (shape_type 0), square (1), triangle (2) or hexagon (3) in the point's cell, or
 * the line to a neighbouring cell, which recursion_depth turns into a string of beads. The point is
 * hidden in cells that the density leaves empty. */
#include "variations/shared/figure.h"

VARIATION(geometricPrimitives,
          PARAM(line_vs_shape_mix, 0.5) PARAM(density, 0.5) PARAM(scale, 2) PARAM(gridSize, 1)
          PARAM(seed, 0) PARAM(grid_jitter, 0) PARAM(shape_type, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(shape_mix_enable, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(fill_prob, 0.5)
          PARAM(radius, 0.45) PARAM(hollow, 0.8) PARAM(square_size, 0.9)
          PARAM(connection_mode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(recursion_depth, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(recursion_shape_mix, 0.5)
          PARAM(recursion_scale, 0.25) TRAIT(HIDES) TRAIT(NEEDS_DOUBLE) TRAIT(OF_JWILDFIRE))

PREPARE(geometricPrimitives)
{
    p->shape_type = r_clamp(p->shape_type, 0, 3);
    p->hollow = r_clamp(p->hollow, 0, 1);
    p->recursion_depth = r_clamp(p->recursion_depth, 0, 50);
}

typedef struct {
    vec3 middle;
    real kind, size; /* a negative kind, which the hash may pick, is a point at the origin */
    bool filled;
} CellShape;

/* Between -1 and 1. */
KERNEL_FUNCTION real geometricPrimitives_hash(vec3 cell, real salt)
{
    real big = R(43758.5453) * r_sin(cell.x * R(13.9898) + cell.y * R(73.233) + salt);
    return big - r_trunc(big);
}

KERNEL_FUNCTION vec3 geometricPrimitives_middle(params_geometricPrimitives p, vec3 cell)
{
    if (p.grid_jitter > 0) {
        vec3 jitter = xyz(geometricPrimitives_hash(cell, p.seed + 40) - R(0.5),
                          geometricPrimitives_hash(cell, p.seed + 50) - R(0.5), 0);
        cell = plus(cell, scaled(jitter, p.grid_jitter));
    }
    return scaled(cell, p.gridSize);
}

/* Any of the four or, in connection_mode 1, any that is not empty. Else the cell itself. */
KERNEL_FUNCTION vec3 geometricPrimitives_neighbor(params_geometricPrimitives p, vec3 cell,
                                                  Walker *w)
{
    vec3 chosen = cell, step = xyz(1, 0, 0);
    real found = 0;
    for (int32_t side = 0; side < 4; side++) {
        vec3 other = plus(cell, step);
        if (p.connection_mode < 1 || geometricPrimitives_hash(other, p.seed) < p.density) {
            found += 1;
            if (found * random01(w) < 1)
                chosen = other;
        }
        step = xyz(-step.y, step.x, 0);
    }
    return chosen;
}

/* The size is a circle's radius, a square's side, and else the distance to a corner. */
KERNEL_FUNCTION vec3 geometricPrimitives_draw(CellShape shape, real hollow, Walker *w)
{
    real depth = random01(w);
    real radius = shape.filled ? r_sqrt(depth) : shape.kind == 0 ? r_lerp(hollow, 1, depth) : 1;
    real sides = shape.kind == 1 ? R(4) : shape.kind == 2 ? R(3) : 6;
    real first = shape.kind == 1 ? PI / 4 : shape.kind == 2 ? PI / 2 : 0;
    real around = sides * random01(w);
    real side = shape.kind == 0 ? around : r_floor(around), angle = first + side * TAU / sides;
    vec3 rim = figure_between(polar(1, angle, 0), polar(1, angle + TAU / sides, 0), around - side);
    return plus(shape.middle, scaled(rim, radius * shape.size / (shape.kind == 1 ? SQRT2 : 1)));
}

APPLY(geometricPrimitives)
{
    vec3 cell = xyz(r_floor(v.x * p.scale + R(0.5)), r_floor(v.y * p.scale + R(0.5)), 0);
    bool shown = geometricPrimitives_hash(cell, p.seed) < p.density;
    CellShape shape = {geometricPrimitives_middle(p, cell), p.shape_type, 0, false};
    real fill_salt = 20;
    if (random01(w) < p.line_vs_shape_mix) {
        vec3 other = geometricPrimitives_neighbor(p, cell, w);
        shown = shown && norm2(minus(other, cell)) != 0;
        real share = random01(w), bead = r_floor(share * p.recursion_depth);
        shape.kind = random01(w) < p.recursion_shape_mix ? 1 : 0;
        if (p.recursion_depth > 0) {
            share = (bead + R(0.5)) / p.recursion_depth;
            shape.size = p.recursion_scale;
        }
        shape.middle = figure_between(shape.middle, geometricPrimitives_middle(p, other), share);
        fill_salt = 30 + bead;
    } else {
        if (p.shape_mix_enable >= 1)
            shape.kind = r_floor(4 * geometricPrimitives_hash(cell, p.seed + 10));
        shape.size = p.gridSize * geometricPrimitives_hash(cell, shape.kind - p.seed);
    }
    shape.size *= shape.kind == 1 ? p.square_size : p.radius;
    shape.filled = geometricPrimitives_hash(cell, p.seed + fill_salt) < p.fill_prob;
    vec3 point = geometricPrimitives_draw(shape, p.hollow, w);

    hide(w, !shown);
    real size = shown && shape.kind >= 0 ? p.weight : 0;
    return xyz(size * point.x, size * point.y, flat_depth(w, shown ? PRESERVED_Z(p, v.z) : 0));
}
