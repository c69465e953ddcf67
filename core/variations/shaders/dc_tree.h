/* Paints a white tree that sways with time. Each level is a branch, at whose tip the plane is
 * mirrored, enlarged and turned. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_tree, CAST_PARAM(levels, 20) PARAM(thicknes, 1000) PARAM(style, 50) PARAM(shift, 1.5)
                   CAST_PARAM(seed, 10000) PARAM(time, 0) PARAM(zoom, 4)
                   PATTERN_ITEMS DERIVED(lean, sway, sway_phase) TABLE)

PREPARE(dc_tree)
{
    real time = p->time;
    p->thicknes = r_trunc(r_clamp(p->thicknes, -1500, 1500));
    p->style = r_clamp(p->style, 1, 100);
    p->shift = r_clamp(p->shift, -100, 100);
    p->lean = R(0.3) * r_sin(2 * time) + R(0.15) * r_sin(R(4.53) * time) +
              R(0.03) * r_cos(R(12.2) * time);
    p->sway = R(0.14) + R(0.1) * r_sin(R(0.1) * time);
    p->sway_phase = reduced_angle(R(3.14159) * 4 * time);
}

#ifdef TABULATING
/* Each level's growth and turn. */
TABULATE(dc_tree)
{
    double t = p->time, spread = 1 + 0.1 * r_sin(0.4 * t) + 0.05 * r_sin(0.554 * t);
    for (int level = 1; level < r_min(p->levels, 25); level++) {
        table_add(table, 1.4 + 0.1 * r_sin(t) + 0.05 * level * r_sin(0.2455 * t));
        table_add(table, spread + 0.5 * r_sin(0.553 * t) * r_sin(level * r_sin(t)));
    }
}
#endif

KERNEL_FUNCTION vec3 dc_tree_turned(vec3 at, real growth, real angle)
{
    return polar(growth * radius_of(at), rough_angle(at.y, at.x) + angle, 0);
}

APPLY(dc_tree)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), at = moved_by(scaled(place, p.zoom), 0, p.shift);
    const float *levels = TABLE_OF(p, w);
    real nearest = R(1e9), light = 0;
    for (int32_t i = 0; i < r_to_int(p.table_size); i += 2) {
        at = dc_tree_turned(at, 1, p.lean);
        real along = saturated(at.y), slack = smooth_ramp(1 - r_abs(2 * along - 1));
        at.x += p.sway * slack * r_sin(R(3.14159) * along - p.sway_phase);
        nearest = r_min((1 + along / 2) * r_hypot(at.x, at.y - along), nearest);
        light += r_sin(p.style * r_exp(-p.thicknes * nearest * nearest));
        at = dc_tree_turned(plane_point(r_abs(at.x), at.y - 1), (real)levels[i],
                            (real)levels[i + 1]);
    }
    return PATTERN_RESULT(p, w, place, grey(light));
}
