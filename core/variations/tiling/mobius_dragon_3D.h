/* An inversion in space, then a half turn or none, then log_tile2: the parts of a Mobius dragon.
 * It replaces what the xform has summed. `line_color_shift` does nothing. By Whittaker Courtney. */
#include "variations/shared/complex.h"
#include "variations/shared/log_tiles.h"
#include "variations/shared/stages.h"

VARIATION(mobius_dragon_3D,
          PARAM(re, 1) PARAM(im, 0) PARAM(x_spread, 1) PARAM(y_spread, 0) PARAM(z_spread, 0)
          PARAM(x_add, 0) PARAM(y_add, 0) PARAM(log_spread, 2.71828) PARAM(line_enable, 1, WHOLE)
          PARAM(line_weight, 0.125) PARAM(line_color_shift, 0.1) PARAM(mag_color, 1, WHOLE)
          PARAM(mag_color_scale, 0.5) PARAM(iterations, 1, WHOLE, AT_MOST(24))
          DERIVED(spread, line_chance) TRAIT(READS_Z) TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(mobius_dragon_3D)
{
    p->iterations = r_max(p->iterations, 0);
    p->spread = p->log_spread > 0 ? 1 / r_nonzero(r_log(p->log_spread)) : 0;
    p->line_chance = p->line_enable > 0 && p->iterations > 0 ? p->line_weight : 0;
}

APPLY(mobius_dragon_3D)
{
    vec3 point = xyz(v.x, v.y + 1, point_so_far(w, v).z);
    for (int32_t i = 0; i < (int32_t)p.iterations; i++) {
        vec3 quotient = c_div(c_number(v.x, v.y + 1), c_number(p.re, p.im));
        real factor = p.weight / r_nonzero(norm2(quotient) + v.z * v.z);
        point = scaled(xyz(p.weight * quotient.x, -p.weight * quotient.y, -v.z), factor);
        v = xyz(point.x, point.y + 1, v.z);
    }
    if (w->stage == STAGE_MAIN)
        w->input = v;

    /* One number decides both, so the line is the last to be turned. */
    real lot = random01(w);
    if (lot < p.line_chance)
        point = xyz(-p.x_spread * random01(w), 0, 0);
    vec3 offset = random_tile_offset(w, xyz(p.x_spread, p.y_spread, p.z_spread), p.spread);
    point = plus(point, offset);
    if (lot < R(0.5))
        point = xyz(point.x + p.weight * p.x_add, p.weight * (point.y + p.y_add) + 1,
                    p.weight * point.z);
    else
        point = xyz(-p.weight * point.x, 1 - p.weight * (point.y + 2), -p.weight * point.z);

    if (p.mag_color > 0)
        w->color += r_tanh(r_sqrt(norm2(point) + v.z * v.z) * p.mag_color_scale / 6);
    discard_main_sum(w);
    return xyz(point.x, point.y, point.z + PRESERVED_Z(p, v.z));
}
