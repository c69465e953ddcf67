/* Draws each point toward a random one in a tile, whose edges a bump or a wave may shape; or hides
 * the points outside that tile. It replaces the variations before it. */
#include "variations/shared/complex.h"
#include "variations/shared/scatter.h"
#include "variations/shared/silhouettes.h"
#include "variations/shared/stages.h"

VARIATION(tess_shape,
          PARAM(strength, 1) PARAM(shapeSize, 0.8) PARAM(shapeType, 0, WHOLE)
          PARAM(shapeAspectRatio, 1) PARAM(lrRadialAmp, 0.2) PARAM(lrRadialWidthFreq, 0.6)
          PARAM(tbAmp, 0.2) PARAM(tbWidthFreq, 0.6) PARAM(lrRadialPosPhaseDuty, 0)
          PARAM(tbPosPhaseDuty, 0) PARAM(lrRadialProfileType, 0, WHOLE)
          PARAM(tbProfileType, 0, WHOLE) PARAM(operationMode, 0, WHOLE)
          DERIVED(half_width, half_height, sides, circumradius, first_corner, pull)
          TRAIT(OF_JWILDFIRE) TRAIT(2D) TRAIT(HIDES))

enum {
    TESS_SQUARE,
    TESS_RECTANGLE,
    TESS_TRIANGLE,
    TESS_HEXAGON,
    TESS_PINCHED,
    TESS_INTERLOCKING,
    TESS_LOPSIDED,
    TESS_ROUND
};
enum { TESS_BUMP, TESS_SINE, TESS_ZIGZAG, TESS_STEPS, TESS_SAW };
enum { TESS_TRIES = 100 };

PREPARE(tess_shape)
{
    p->shapeType = r_clamp(p->shapeType, 0, TESS_ROUND);
    p->half_height = r_nonzero(p->shapeSize / 2);
    p->half_width = r_nonzero(p->half_height *
                              (p->shapeType == TESS_SQUARE ? 1 : p->shapeAspectRatio));
    bool triangle = p->shapeType == TESS_TRIANGLE;
    p->sides = triangle ? 3 : 6;
    p->circumradius = r_abs(p->shapeSize) / (triangle ? SQRT3 : 1);
    p->first_corner = triangle ? r_copysign(PI / 2, p->shapeSize) : 0;
    p->pull = r_clamp(p->weight * p->strength, 0, 1);
}

/* The height of an edge's profile, at a place from -1 to 1 along it. A bump has a width and a
 * position, steps have a frequency and a duty, and the other waves a frequency and a phase. */
KERNEL_FUNCTION real tess_shape_profile(real place, real kind, real size, real shift)
{
    if (kind <= TESS_BUMP)
        return 2 * r_abs(place - shift) < size ? r_square(r_cos(PI * (place - shift) / size)) : 0;
    if (r_abs(size) <= R(1e-6))
        return 0;
    real periods = R(0.5) * (place + 1) * size, phase = r_fract(periods + shift);
    if (kind == TESS_STEPS)
        return r_fract(periods) < r_clamp(r_abs(shift), R(0.01), R(0.99)) ? 1 : -1;
    return kind == TESS_SINE     ? r_sin(TAU * phase)
           : kind == TESS_ZIGZAG ? 1 - r_abs(4 * phase - 2)
                                 : 2 * phase - 1;
}

KERNEL_FUNCTION real tess_shape_side(params_tess_shape p, real place)
{
    return p.lrRadialAmp * tess_shape_profile(place, p.lrRadialProfileType, p.lrRadialWidthFreq,
                                              p.lrRadialPosPhaseDuty);
}

/* How far the upright edges are moved at v's height, and the level ones at its x. */
KERNEL_FUNCTION vec3 tess_shape_bulges(params_tess_shape p, vec3 v)
{
    real top = tess_shape_profile(r_clamp(v.x / p.half_width, -1, 1), p.tbProfileType,
                                  p.tbWidthFreq, p.tbPosPhaseDuty);
    return c_number(tess_shape_side(p, r_clamp(v.y / p.half_height, -1, 1)), p.tbAmp * top);
}

KERNEL_FUNCTION real tess_shape_rim(params_tess_shape p, real turns)
{
    return r_max(p.shapeSize + tess_shape_side(p, 2 * turns - 1), 0);
}

/* Between two opposite edges. */
KERNEL_FUNCTION bool tess_shape_between(real shape, real x, real half, real bulge)
{
    if (shape == TESS_LOPSIDED)
        return x >= -half && x <= half + bulge;
    return shape == TESS_PINCHED ? r_abs(x) <= half - bulge
                                 : r_abs(shape == TESS_INTERLOCKING ? x - bulge : x) <= half;
}

KERNEL_FUNCTION bool tess_shape_holds(params_tess_shape p, vec3 v)
{
    if (p.shapeType == TESS_TRIANGLE || p.shapeType == TESS_HEXAGON)
        return radius_of(v) <=
               p.circumradius * silhouette_polygon(angle_of(v) - p.first_corner, p.sides);
    if (p.shapeType == TESS_ROUND)
        return radius_of(v) <= tess_shape_rim(p, r_fract(angle_of(v) * (1 / TAU)));
    vec3 bulges = tess_shape_bulges(p, v);
    return tess_shape_between(p.shapeType, v.x, p.half_width, bulges.x) &&
           tess_shape_between(p.shapeType, v.y, p.half_height, bulges.y);
}

/* In the tile, or for the pinched and lopsided ones in a box round it. */
KERNEL_FUNCTION vec3 tess_shape_candidate(params_tess_shape p, Walker *w)
{
    real s = random01(w);
    real t = random01(w);
    if (p.shapeType == TESS_ROUND)
        return polar(r_sqrt(s) * tess_shape_rim(p, t), TAU * t, 0);
    if (p.shapeType == TESS_TRIANGLE || p.shapeType == TESS_HEXAGON) {
        real slice = TAU / p.sides, corner = p.first_corner + slice * random_below(w, p.sides);
        return scaled(plus(polar(t, corner, 0), polar(1 - t, corner + slice, 0)),
                      p.circumradius * r_sqrt(s));
    }
    vec3 in_box = c_number((2 * s - 1) * p.half_width, (2 * t - 1) * p.half_height);
    if (p.shapeType == TESS_INTERLOCKING)
        return plus(in_box, tess_shape_bulges(p, in_box));
    if (p.shapeType <= TESS_RECTANGLE)
        return in_box;
    vec3 margin = p.shapeType == TESS_PINCHED ? c_number(2 * s - 1, 2 * t - 1) : c_number(s, t);
    return plus(in_box, c_number(margin.x * r_abs(p.lrRadialAmp), margin.y * r_abs(p.tbAmp)));
}

APPLY(tess_shape)
{
    bool crops = p.operationMode > 0, held = false;
    bool tests = crops || p.shapeType == TESS_PINCHED || p.shapeType == TESS_LOPSIDED;
    vec3 point = v;
    for (int tries = crops ? 1 : TESS_TRIES; tries > 0 && !held; tries--) {
        point = crops ? v : tess_shape_candidate(p, w);
        held = !tests || tess_shape_holds(p, point);
    }
    discard_planar_sum(w, held || !crops);
    point = held ? point : c_number(0, 0);
    if (crops) {
        hide(w, !held);
        return planar(w, point.x, point.y);
    }
    return planar(w, r_lerp(v.x, point.x, p.pull), r_lerp(v.y, point.y, p.pull));
}
