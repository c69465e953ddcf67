/* A capped tube round an orbit of the differential equation whose x', y' and z' are formulas of
 * x, y and z. `steps` counts thousands of rings. By Jesus Sosa. */
#include "variations/shared/tube.h"

VARIATION(sattractor3D,
          PARAM(steps, 5, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(radius, 0.05) PARAM(stepTime, 0.02)
          PARAM(facets, 3, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(start_x, 0.1) PARAM(start_y, 1)
          PARAM(start_z, -0.1) PARAM(warmup, 1000, WHOLE, TRUNCATED_BY_JWILDFIRE) TUBE_ITEMS(1)
          TEXT(xformula, EXAMPLE_MARK "y") TEXT(yformula, EXAMPLE_MARK "y*z - x")
          TEXT(zformula, EXAMPLE_MARK "1 - y*y"))

#ifdef TABULATING
/* Euler's step, but each coordinate sees the new values of those before it. A chaotic orbit is
 * JWildfire's only if it is rounded alike, so the product must not be fused with the sum. */
static vec3 sattractor3D_advanced(const Tube *tube, vec3 from, double time)
{
    double inputs[] = {from.x, from.y, from.z, time};
    for (int axis = 0; axis < 3; axis++) {
        double change = expression_value(&tube->formulas[axis], inputs) * time;
        inputs[axis] += change;
    }
    return xyz(inputs[0], inputs[1], inputs[2]);
}

TABULATE(sattractor3D)
{
    double rings = 1000 * p->steps, warmup = r_max(p->warmup, 0), half = p->stepTime / 2;
    Tube tube = TUBE_OF(table, p, "x", "y", "z", "delta_t");
    if (!begin_tube(&tube, texts, rings, warmup + 3 * rings))
        return;

    vec3 at = xyz(p->start_x, p->start_y, p->start_z), none = xyz(0, 0, 0);
    for (int i = 0; i < warmup; i++)
        at = sattractor3D_advanced(&tube, at, half);
    for (int i = 0; i < rings; i++) {
        vec3 before = at;
        at = sattractor3D_advanced(&tube, sattractor3D_advanced(&tube, at, half), half);
        vec3 tangent = tube_unit(minus(at, before));
        /* The first corner lies where the flow turns to. */
        vec3 flow = tube_formulas_at(&tube, (double[]){at.x, at.y, at.z, p->stepTime});
        vec3 toward = i == 0 ? xyz(1, 0, 0) : scaled(flow, p->stepTime);
        vec3 quarter = scaled(tube_unit(tube_cross(tangent, toward)), p->radius);
        /* A cap is a strip to a ring of no size. */
        if (i == 0)
            add_tube_ring(&tube, at, none, none);
        add_tube_ring(&tube, at, tube_cross(quarter, tangent), quarter);
    }
    add_tube_ring(&tube, at, none, none);
    p->strips = *table->fault ? 0 : 2 * rings;
}
#endif

APPLY(sattractor3D)
{
    return scaled(tube_point(w, TABLE_OF(p, w), 1, p.strips, p.facets), p.weight);
}
