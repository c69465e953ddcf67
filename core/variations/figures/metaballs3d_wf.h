/* Fills the places in a box where the field of some random balls is strong. They lie evenly
 * (mb_mode 0), toward the top (1) or about the middle (2). By Andreas Maschke. */
#include "variations/shared/figure.h"
#include "variations/shared/space.h"

VARIATION(metaballs3d_wf,
          PARAM(mb_mode, 0, WHOLE) PARAM(mb_count, 64, WHOLE) PARAM(mb_min_radius, 0.35)
          PARAM(mb_max_radius, 0.75) PARAM(mb_negative, 0.3) PARAM(mb_seed, 804936, WHOLE)
          PARAM(mb_sharpness, 2.75) PARAM(border_size, 0.42) PARAM(xmin, -PI) PARAM(xmax, PI)
          PARAM(ymin, -PI) PARAM(ymax, PI) PARAM(zmin, -PI) PARAM(zmax, PI)
          PARAM(max_iter, 160, WHOLE, AT_MOST(10000)) PARAM(direct_color, 1, WHOLE)
          PARAM(color_mode, 9, WHOLE) PARAM(blend_colormap, 1, WHOLE) TEXT(colormap_filename, "")
          DERIVED(low[3], size[3], tints[3], colors) TABLE TRAIT(COLORS) TRAIT(HIDES)
          TRAIT(OF_JWILDFIRE))

PREPARE(metaballs3d_wf)
{
    const real from[] = {p->xmin, p->ymin, p->zmin}, to[] = {p->xmax, p->ymax, p->zmax};
    /* The colour is the product of the place's x, y, z, xy, yz, zx or xyz, from mode 3 on. */
    const int32_t axes[] = {0, 0, 0, 1, 2, 4, 3, 6, 5, 7};
    int32_t tinting = axes[p->color_mode >= 0 && p->color_mode < 9 ? (int32_t)p->color_mode : 9];
    for (int32_t axis = 0; axis < 3; axis++) {
        p->low[axis] = r_min(from[axis], to[axis]);
        p->size[axis] = r_abs(to[axis] - from[axis]);
        p->tints[axis] = (real)(tinting >> axis & 1);
    }
    p->colors = (real)(p->direct_color > 0 && tinting != 0);
    p->max_iter = r_max(p->max_iter, 1);
}

enum { METABALL_MIDDLE = 0, METABALL_STRENGTH = 3, METABALL_WIDTH };

#ifdef TABULATING
#include "variations/figures/host/marsaglia.h"
#include "variations/figures/host/sketch.h"

enum { METABALLS_MOST_WORK = 1 << 18 }; /* balls times tries, for one point */

/* From about 0 to 1, and mostly low. */
static double metaballs3d_wf_skewed(Marsaglia *random)
{
    return 1 / (marsaglia_unit(random) + 0.63) - 0.6;
}

static vec3 metaballs3d_wf_middle(const params_metaballs3d_wf *p, Marsaglia *random)
{
    vec3 border = xyz(p->border_size, p->border_size, p->border_size);
    vec3 low = plus(xyz(p->low[0], p->low[1], p->low[2]), border);
    vec3 size = minus(xyz(p->size[0], p->size[1], p->size[2]), scaled(border, 2));
    if (p->mb_mode >= 2) {
        double radius = 0.85 * r_min(r_min(size.x, size.z), p->size[1]) *
                        metaballs3d_wf_skewed(random);
        double longitude = TAU * marsaglia_unit(random);
        vec3 offset = from_tilt(radius, longitude, PI * marsaglia_unit(random));
        return plus(plus(low, scaled(size, 0.5)), offset);
    }
    double x = marsaglia_unit(random);
    double y = p->mb_mode == 1 ? 1 - metaballs3d_wf_skewed(random) : marsaglia_unit(random);
    return plus(low, stretched(size, xyz(x, y, marsaglia_unit(random))));
}

TABULATE(metaballs3d_wf)
{
    if (*texts[0] && p->direct_color > 0 && p->colors == 0)
        table_fail(table, "it names a picture file, and a flame may not read files");
    if (!sketch_within(table, "mb_count at this max_iter", r_max(p->mb_count, 0), 0,
                       (int)(METABALLS_MOST_WORK / p->max_iter)))
        return;
    Marsaglia random = marsaglia_seeded(r_to_int(p->mb_seed));
    double one = r_abs(p->mb_min_radius), other = r_abs(p->mb_max_radius);
    for (int i = 0; i < p->mb_count; i++) {
        double share = p->mb_mode < 1 ? marsaglia_unit(&random) : metaballs3d_wf_skewed(&random);
        double radius = r_lerp(r_min(one, other), r_max(one, other),
                               p->mb_mode == 1 ? 1.42 * share : share);
        vec3 middle = metaballs3d_wf_middle(p, &random);
        double sign = marsaglia_unit(&random) < p->mb_negative ? -1 : 1;
        SKETCH_ROW(table, middle.x, middle.y, middle.z, sign * radius * radius);
    }
}
#endif

KERNEL_FUNCTION real metaballs3d_wf_field(const float *balls, int32_t count, vec3 point)
{
    real field = 0;
    for (int32_t i = 0; i < count; i++) {
        FigureRow ball = figure_row(balls, i, METABALL_WIDTH);
        vec3 offset = minus(point, row_xyz(ball, METABALL_MIDDLE));
        field += row_number(ball, METABALL_STRENGTH) / dot(offset, offset);
    }
    return field;
}

APPLY(metaballs3d_wf)
{
    vec3 low = xyz(p.low[0], p.low[1], p.low[2]), size = xyz(p.size[0], p.size[1], p.size[2]);
    int32_t count = (int32_t)p.table_size / METABALL_WIDTH;
    for (int32_t tries = 0; tries < r_to_int(p.max_iter); tries++) {
        vec3 share = plus(random_in_cube(w), xyz(R(0.5), R(0.5), R(0.5)));
        vec3 point = plus(low, stretched(size, share));
        if (metaballs3d_wf_field(TABLE_OF(p, w), count, point) > p.mb_sharpness) {
            if (p.colors != 0)
                w->color = r_lerp(1, share.x, p.tints[0]) * r_lerp(1, share.y, p.tints[1]) *
                           r_lerp(1, share.z, p.tints[2]);
            hide(w, false);
            return scaled(point, p.weight);
        }
    }
    hide(w, true);
    return xyz(0, 0, 0);
}
