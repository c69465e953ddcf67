/* Blurs the plane, moves each point by nested waves, and colours it by that step. By Brad Stefanov
 * and Rick Sidwell, after Tatyana Zabanova, Georg Kiehne, Clifford Pickover and Mark Townsend. */
#include "variations/shared/pattern.h"

VARIATION(dc_gnarly,
          PARAM(mode, 1, WHOLE) PARAM(scalex, 0.05) PARAM(scaley, 0.05) PARAM(freqx1, 3.5)
          PARAM(freqy1, 3.5) PARAM(freqx2, 2) PARAM(freqy2, 2) PARAM(freqx3, 5) PARAM(freqy3, 5)
          PARAM(dc, 1, WHOLE) PARAM(color1, 5) PARAM(color2, 5) PARAM(fmag, 1) PARAM(distort, 0)
          PARAM(blur, 5) PARAM(scale_z, 0) PARAM(offset_z, 0) PARAM(reset_z, 0, WHOLE)
          DERIVED(outer_phase, is_crossed) TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

/* The outer wave is a cosine and the inner a sine, or the other way round. */
PREPARE(dc_gnarly)
{
    real mode = p->mode = r_clamp(p->mode, 0, 8);
    p->fmag = r_clamp(p->fmag, R(0.05), 1);
    p->outer_phase = mode == 1 || mode == 3 || mode == 5 || mode == 6 ? PI / 2 : 0;
    p->is_crossed = mode == 3 || mode == 8 ? 1 : 0;
}

KERNEL_FUNCTION real dc_gnarly_middle_wave(real mode, real x)
{
    if (mode == 5)
        return r_copysign(r_log(r_abs(x) + r_sqrt(x * x + 1)), x);
    if (mode == 6)
        return r_tan(x);
    return r_sin(mode == 0 ? 0 : mode == 4 ? r_sqrt(r_abs(x)) : mode >= 7 ? x * x : x);
}

/* The step along one axis, from the point's coordinates across it and along it. */
KERNEL_FUNCTION real dc_gnarly_wave(const params_dc_gnarly *p, vec3 frequencies, real across,
                                    real along)
{
    real inner = r_cos(frequencies.z * across - p->outer_phase);
    real middle = frequencies.y * (inner + (p->is_crossed != 0 ? along : across));
    return r_sin(frequencies.x * across + dc_gnarly_middle_wave(p->mode, middle) + p->outer_phase);
}

/* A bell of six uniform numbers, or for a negative blur a square. */
KERNEL_FUNCTION vec3 dc_gnarly_blur(real blur, Walker *w)
{
    vec3 square = random_in_square(w);
    vec3 round = random_on_circle(w, square.x + square.y + random_bell(w), 0);
    return scaled(plane_point(blur > 0 ? round.x : 2 * square.x, blur > 0 ? round.y : 2 * square.y),
                  blur);
}

APPLY(dc_gnarly)
{
    vec3 at = plus(v, dc_gnarly_blur(p.blur, w));
    real x = p.scalex * dc_gnarly_wave(&p, xyz(p.freqx1, p.freqx2, p.freqx3), at.y, at.x);
    real y = p.scaley * dc_gnarly_wave(&p, xyz(p.freqy1, p.freqy2, p.freqy3), at.x, at.y);
    real phase = p.distort / 2 * r_log(x * x + y * y);
    real waves = r_cos(at.x + p.color1 * x + phase) + r_sin(at.y + p.color2 * y + phase);
    w->color = p.dc > 0 ? r_fmod(r_abs(waves), p.fmag) : w->color;
    real z = stacked_depth(w, p.scale_z * w->color + p.offset_z, p.reset_z > 0);
    return xyz(p.weight / 2 * (at.x + x), p.weight / 2 * (at.y + y), z);
}
