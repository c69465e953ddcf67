/* Inversion in a circle or in one of six other outlines, under any p-norm. Points that it spares
 * are not weighted. It can draw the outline, and colour by distances. By Gregg Helt. */
#include "variations/shared/powers.h"
#include "variations/shared/roses.h"
#include "variations/shared/scatter.h"
#include "variations/shared/silhouettes.h"

VARIATION(inversion,
          PARAM(scale, 1) PARAM(rotation, 0) PARAM(shape, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(imode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(hide_uninverted, 0) PARAM(a, 1)
          PARAM(b, 1) PARAM(c, 0) PARAM(d, 0) PARAM(e, 0) PARAM(f, 0)
          PARAM(ring_mode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(ring_scale, 1)
          PARAM(pnorm_point, 2) PARAM(pnorm_shape, 2) PARAM(pnorm_pmod, 1) PARAM(pnorm_smod, 1)
          PARAM(draw_shape, 0) PARAM(shape_thickness, 0) PARAM(passthrough, 0)
          PARAM(guides_enabled, 1) PARAM(color_measure, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(color_gradient, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(color_low_threshold, 0)
          PARAM(color_high_threshold, 1)
          DERIVED(period, sheets, ring_min, ring_max, color_low, color_range) TRAIT(OF_JWILDFIRE)
          TRAIT(COLORS) TRAIT(HIDES))

enum {
    INVERSION_ELLIPSE = 1,
    INVERSION_HYPERBOLA,
    INVERSION_POLYGON,
    INVERSION_ROSE,
    INVERSION_SUPERELLIPSE,
    INVERSION_SUPERSHAPE
};

PREPARE(inversion)
{
    real turns = p->shape == INVERSION_ROSE ? rose_turns(p->a, p->b, p->c != 0, 1) : 1;
    p->period = TAU * turns;
    p->sheets = r_clamp(r_trunc(turns), 0, 256);
    real edge = p->ring_scale * p->scale, image = r_square(p->scale) / edge;
    p->ring_min = p->ring_scale <= p->scale ? edge : image;
    p->ring_max = p->ring_scale <= p->scale ? image : edge;
    p->ring_mode = p->ring_scale == 1 ? 0 : p->ring_mode;
    p->color_measure = p->color_measure > 4 ? 0 : p->color_measure;
    p->color_low = r_min(p->color_low_threshold, p->color_high_threshold);
    p->color_range = r_abs(p->color_high_threshold - p->color_low_threshold);
}

/* The outline's signed radius, before it is turned and scaled. */
KERNEL_FUNCTION real inversion_radius(params_inversion p, real t)
{
    vec3 axes = c_number(p.b * r_cos(t), p.a * r_sin(t));
    switch (r_to_int(p.shape)) {
    case INVERSION_ELLIPSE:
        return p.a * p.b / radius_of(axes);
    case INVERSION_HYPERBOLA:
        return r_abs(p.a * p.b) / r_sqrt(c_square(axes).x);
    case INVERSION_POLYGON:
        return silhouette_polygon(t, r_floor(p.a));
    case INVERSION_ROSE:
        return r_cos(p.a / p.b * t) + p.c;
    case INVERSION_SUPERELLIPSE:
        return p.a * p.b *
               r_powr(r_powr(r_abs(axes.x), p.c) + r_powr(r_abs(axes.y), p.c), -1 / p.c);
    case INVERSION_SUPERSHAPE:
        axes = polar(1, R(0.25) * p.c * t, 0);
        return r_powr(r_powr(r_abs(axes.x / p.a), p.e) + r_powr(r_abs(axes.y / p.b), p.f),
                      -1 / p.d);
    default:
        return 1;
    }
}

/* Where the line at this angle meets the outline. A rose meets it once in each half turn, and the
 * furthest of the first `sheets` counts. */
KERNEL_FUNCTION real inversion_crossing(params_inversion p, real angle, real sheets)
{
    real furthest = 0;
    for (int32_t sheet = 0; sheet < r_to_int(sheets); sheet++) {
        real r = p.scale * inversion_radius(p, angle + PI * ((real)sheet - p.rotation));
        furthest = r_abs(r) <= r_abs(furthest) ? furthest : sheet & 1 ? -r : r;
    }
    return furthest;
}

KERNEL_FUNCTION bool inversion_applies(params_inversion p, real r, real outline)
{
    if (p.imode == 1 ? !(r > outline) : p.imode == 2 && !(r < outline))
        return false;
    if (p.ring_mode == 1)
        return r >= p.ring_min && r <= p.ring_max;
    return p.ring_mode != 2 || r <= p.ring_min || r >= p.ring_max;
}

KERNEL_FUNCTION real inversion_norm2(vec3 v, real power, real root)
{
    if (power == 2 && root == 1)
        return norm2(v);
    return r_powr(r_powr(r_abs(v.x), power) + r_powr(r_abs(v.y), power), 2 / (power * root));
}

KERNEL_FUNCTION real inversion_color(params_inversion p, vec3 from, vec3 to, vec3 outline)
{
    real measure = radius_of(minus(p.color_measure == 2 ? from : to,
                                   p.color_measure == 3 ? from : outline));
    if (p.color_measure == 4)
        measure = radius_of(to) * radius_of(from) / r_abs(p.weight * p.scale * p.scale);
    real share = (measure - p.color_low) / p.color_range;
    return p.color_gradient == 2 ? r_fract(share) : r_clamp(share, 0, 1);
}

APPLY(inversion)
{
    bool draws = random01(w) < p.draw_shape;
    real angle = draws ? p.period * random01(w) : angle_of(v);
    real crossing = inversion_crossing(p, angle, draws ? 1 : p.sheets);
    vec3 outline = polar(crossing, angle, 0);
    if (draws)
        return displaced(w, outline, random_in_square(w), R(0.01) * p.shape_thickness, 1);
    if (random01(w) < p.passthrough)
        return planar(w, v.x, v.y);

    bool applies = inversion_applies(p, radius_of(v),
                                     p.shape == INVERSION_ROSE ? r_abs(crossing) : crossing);
    hide(w, !applies && p.hide_uninverted == 1);
    if (!applies)
        return xyz(v.x, v.y, flat_depth(w, PRESERVED_Z(p, v.z) / p.weight));
    real factor = p.weight * inversion_norm2(outline, p.pnorm_shape, p.pnorm_smod) /
                  r_nonzero(inversion_norm2(v, p.pnorm_point, p.pnorm_pmod));
    vec3 image = xyz(factor * v.x, factor * v.y, flat_depth(w, PRESERVED_Z(p, v.z)));
    if (p.color_measure > 0)
        w->color = inversion_color(p, v, plus(w->sum, image), outline);
    return image;
}
