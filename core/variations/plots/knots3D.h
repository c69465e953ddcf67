/* A tube along the curve whose x, y and z are formulas of t, from 0 to 2 pi. By Jesus Sosa, after
 * Jürgen Meier and Leendert Ammeraal. */
#include "variations/shared/tube.h"

VARIATION(knots3D, PARAM(steps, 1000, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(radius, 1)
                   PARAM(facets, 4, WHOLE, TRUNCATED_BY_JWILDFIRE) TUBE_ITEMS(0.02)
                   TEXT(xformula, EXAMPLE_MARK "cos(2*t) * (50 + 20*cos(3*t))")
                   TEXT(yformula, EXAMPLE_MARK "sin(2*t) * (50 + 20*cos(3*t))")
                   TEXT(zformula, EXAMPLE_MARK "20 * sin(3*t)"))

#ifdef TABULATING
typedef struct {
    vec3 centre, spoke, quarter;
    vec3 normal, anchor; /* of a plane that guides it */
} Knots3DRing;

static vec3 knots3D_curve(const Tube *tube, int step, double steps)
{
    return tube_formulas_at(tube, (double[]){TAU * step / steps, step, 0, 0});
}

/* Rodrigues' formula, for an axis of length 1. */
static vec3 knots3D_rotated(vec3 v, vec3 axis, double angle)
{
    vec3 across = tube_cross(axis, v);
    return plus(plus(v, scaled(across, r_sin(angle))),
                scaled(tube_cross(axis, across), 1 - r_cos(angle)));
}

/* Swings the ring as `from` swings to `to`, about the line in its plane that is equally far from
 * both. Where the curve goes straight on there is none, and the ring slides. */
static void knots3D_carry(Knots3DRing *ring, vec3 from, vec3 to)
{
    vec3 chord = minus(to, from), n = ring->normal, axis = tube_cross(n, chord);
    double skew = dot(axis, axis);
    if (skew > 1e-16 * dot(n, n) * dot(chord, chord)) {
        vec3 in_plane = scaled(tube_cross(chord, axis), dot(n, minus(ring->anchor, from)));
        vec3 midway = scaled(tube_cross(axis, n), dot(chord, chord) / 2);
        vec3 arm = scaled(plus(in_plane, midway), -1 / skew), swung = plus(arm, chord);
        vec3 turn = tube_cross(arm, chord), offset = minus(ring->centre, minus(from, arm));
        double angle = r_atan(length_of(turn) / dot(arm, swung));
        axis = tube_unit(turn);
        ring->centre = plus(minus(from, arm), knots3D_rotated(offset, axis, angle));
        ring->spoke = knots3D_rotated(ring->spoke, axis, angle);
        ring->quarter = knots3D_rotated(ring->quarter, axis, angle);
        ring->normal = knots3D_rotated(n, axis, angle);
    } else {
        ring->centre = plus(ring->centre, chord);
    }
    ring->anchor = to;
}

TABULATE(knots3D)
{
    Tube tube = TUBE_OF(table, p, "t", "step");
    tube.scope.is_whole[1] = true;
    if (!begin_tube(&tube, texts, p->steps, p->steps))
        return;

    /* As in JWildfire, the ring starts a step ahead of the point that carries it. */
    vec3 from = knots3D_curve(&tube, 0, p->steps), centre = knots3D_curve(&tube, 1, p->steps);
    vec3 n = minus(knots3D_curve(&tube, 2, p->steps), from);
    bool is_upright = r_abs(n.x) < 1e-5 && r_abs(n.y) < 1e-5;
    vec3 spoke = scaled(tube_unit(is_upright ? xyz(0, n.z, -n.y) : xyz(n.y, -n.x, 0)),
                        r_abs(p->radius) < 0.01 ? 0.01 : p->radius);
    Knots3DRing ring = {centre, spoke, tube_cross(spoke, tube_unit(n)), n, centre};
    for (int step = 1; step <= p->steps; step++) {
        add_tube_ring(&tube, ring.centre, ring.spoke, ring.quarter);
        vec3 to = knots3D_curve(&tube, step, p->steps);
        knots3D_carry(&ring, from, to);
        from = to;
    }
    p->strips = *table->fault ? 0 : 2 * (p->steps - 1);
}
#endif

APPLY(knots3D)
{
    return scaled(tube_point(w, TABLE_OF(p, w), 0, p.strips, p.facets), p.weight);
}
