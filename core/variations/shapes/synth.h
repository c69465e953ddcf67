/* A synthesiser: five layers of waves make a signal, and `mode` picks the map that it modulates.
 * By slobo777. */
#include "variations/shared/stages.h"

/* clang-format off */
#define SYNTH_LAYER_PARAMS(id) \
    PARAM(id, 0) PARAM(id##_type, 0, WHOLE) PARAM(id##_skew, 0) PARAM(id##_frq, 1) \
    PARAM(id##_phs, 0) PARAM(id##_layer, 0, WHOLE)
/* clang-format on */

VARIATION(synth, PARAM(a, 0, IN_JWILDFIRE(1)) PARAM(mode, 3, WHOLE) PARAM(power, -2)
                 PARAM(mix, 0, IN_JWILDFIRE(1)) PARAM(smooth, 0, WHOLE) SYNTH_LAYER_PARAMS(b)
                 SYNTH_LAYER_PARAMS(c) SYNTH_LAYER_PARAMS(d) SYNTH_LAYER_PARAMS(e)
                 SYNTH_LAYER_PARAMS(f) DERIVED(size) TRAIT(2D))

/* The values of `mode` in Fractorium, of a layer's `type` and of its `layer`. */
enum {
    SYNTH_SPHERICAL,
    SYNTH_BUBBLE,
    SYNTH_OLD_BLUR,
    SYNTH_BLUR,
    SYNTH_ZIGZAG,
    SYNTH_SCALE_RADIUS,
    SYNTH_SCALE_X,
    SYNTH_SCALE_Y,
    SYNTH_SCALE_XY,
    SYNTH_SHIFT_X,
    SYNTH_SHIFT_Y,
    SYNTH_SHIFT_XY,
    SYNTH_SINUSOIDAL,
    SYNTH_SWIRL,
    SYNTH_HYPERBOLIC,
    SYNTH_JULIA,
    SYNTH_DISC,
    SYNTH_RINGS,
    SYNTH_CYLINDER,
    SYNTH_RING,
    SYNTH_EVEN_RING,
    SYNTH_TWIST,
    SYNTH_TWIST_AND_STRETCH,
    SYNTH_SHIFT_TANGENT,
    SYNTH_MIRROR_Y,
    SYNTH_MIRROR_XY,
    SYNTH_LATE_POWER
};
enum {
    SYNTH_SINE,
    SYNTH_COSINE,
    SYNTH_SQUARE,
    SYNTH_SAW,
    SYNTH_TRIANGLE,
    SYNTH_CONCAVE,
    SYNTH_CONVEX,
    SYNTH_POLYGON,
    SYNTH_INVERSE_POLYGON
};
enum { SYNTH_ADD, SYNTH_MULTIPLY, SYNTH_MAXIMUM, SYNTH_MINIMUM };

/* JWildfire numbers the modes after classic variations from 1001, and the later ones close up.
 * Negative for a number that has no mode. */
KERNEL_FUNCTION real synth_mode_of_jwildfire(real number)
{
    if (number >= 1001 && number <= 1007)
        return number - 1001 + (int)SYNTH_SINUSOIDAL;
    if (number == 15 || number == 16)
        return number == 15 ? SYNTH_SHIFT_TANGENT : SYNTH_TWIST;
    if (number == 14)
        return SYNTH_TWIST_AND_STRETCH;
    real mode = number < (int)SYNTH_SINUSOIDAL ? number : number + (SYNTH_RING - SYNTH_SINUSOIDAL);
    return mode <= (int)SYNTH_LATE_POWER ? mode : -1;
}

PREPARE(synth)
{
    p->size = p->weight;
    if (FOLLOWS(*p, JWILDFIRE)) {
        p->mode = synth_mode_of_jwildfire(p->mode);
        p->size = p->mode < 0 ? 0 : p->weight;
    }
}

KERNEL_FUNCTION int32_t synth_choice(real param, int32_t last)
{
    return r_to_int(r_clamp(param, 0, (real)last));
}

/* `t` is the share of a period. */
KERNEL_FUNCTION real synth_wave(real type, real t, real frequency)
{
    switch (synth_choice(type, SYNTH_INVERSE_POLYGON)) {
    case SYNTH_SINE:
        return r_sin(TAU * t);
    case SYNTH_COSINE:
        return r_cos(TAU * t);
    case SYNTH_SQUARE:
        return t > R(0.5) ? R(1) : R(-1);
    case SYNTH_SAW:
        return 1 - 2 * t;
    case SYNTH_TRIANGLE:
        return t > R(0.5) ? 3 - 4 * t : 2 * t - 1;
    case SYNTH_CONCAVE:
        return 8 * r_square(t - R(0.5)) - 1;
    case SYNTH_CONVEX:
        return 2 * r_sqrt(t) - 1;
    case SYNTH_POLYGON:
        return 1 / r_nonzero(r_cos(TAU * (t - R(0.5)) / frequency)) - 1;
    default:
        return R(0.5) / r_nonzero(r_square(r_sin(PI * (t - R(0.5)) / frequency))) - 1;
    }
}

/* Moves the middle of the period by skew / 2. */
KERNEL_FUNCTION real synth_skewed(real t, real skew)
{
    real middle = R(0.5) * (1 + skew);
    return R(0.5) + R(0.5) * (t - middle) / r_nonzero(t > middle ? 1 - middle : middle);
}

KERNEL_FUNCTION real synth_combine(real how, real signal, real wave, real base)
{
    switch (synth_choice(how, SYNTH_MINIMUM)) {
    case SYNTH_ADD:
        return signal + wave;
    case SYNTH_MULTIPLY:
        return signal * (1 + wave);
    case SYNTH_MAXIMUM:
        return r_max(signal, base + wave);
    default:
        return r_min(signal, base + wave);
    }
}

#define SYNTH_LAYER(id)                                                                   \
    if (p->id != 0) {                                                                     \
        real t = r_fract((p->id##_phs + p->id##_frq * phase) * (1 / TAU));                \
        real wave = synth_wave(p->id##_type, synth_skewed(t, p->id##_skew), p->id##_frq); \
        signal = synth_combine(p->id##_layer, signal, p->id * wave, p->a);                \
    }

/* The signal, which is 1 where it has no effect. */
KERNEL_FUNCTION real synth_signal(const params_synth *p, real phase)
{
    real signal = p->a;
    SYNTH_LAYER(b)
    SYNTH_LAYER(c)
    SYNTH_LAYER(d)
    SYNTH_LAYER(e)
    SYNTH_LAYER(f)
    return r_lerp(1, signal, p->mix);
}

/* Two Bezier arcs that take 1 to `gain` and rejoin the identity farther out. Both are positive. */
KERNEL_FUNCTION real synth_eased(const params_synth *p, real x, real gain)
{
    real inverse = 1 / r_max(gain, EPS), lift = gain - 1;
    real rejoin = r_max(FOLLOWS(*p, JWILDFIRE) ? 2 - gain : inverse, 2 * gain);
    if (x > rejoin)
        return x;
    if (x <= 1) {
        real knee = r_min(gain, inverse);
        real root = r_sqrt(r_abs(knee * knee + (1 - 2 * knee) * x));
        return x + lift * r_square(x / r_nonzero(knee + root));
    }
    real t = lift < 0 ? r_sqrt((x - 1) / (rejoin - 1)) : r_sqrt(lift * lift + x - 1) - lift;
    return x + lift * r_square(1 - t);
}

KERNEL_FUNCTION real synth_scaled(const params_synth *p, real x, real gain)
{
    if (p->smooth < 1)
        return x * gain;
    real size = synth_eased(p, r_abs(x), r_abs(gain));
    return (x < 0) == (gain < 0) ? size : -size;
}

/* A sine or cosine, modulated. */
KERNEL_FUNCTION real synth_modulated(const params_synth *p, real wave, real signal)
{
    return p->smooth < 1 ? wave * signal : (1 - p->mix) * wave + signal - 1;
}

/* What a mode works out before it needs the signal: where to read it, and a length. */
typedef struct {
    real phase, size, base;
} SynthInput;

KERNEL_FUNCTION SynthInput synth_input_of(real phase, real size, real base)
{
    SynthInput input = {phase, size, base};
    return input;
}

KERNEL_FUNCTION SynthInput synth_random_input(const params_synth *p, int32_t mode, Walker *w)
{
    real turn = random11(w);
    real first = random01(w);
    real mean = R(0.5) * (first + random01(w));
    real band = 1 + R(0.2) * p->power * (mean - R(0.5));
    switch (mode) {
    case SYNTH_OLD_BLUR:
        mean = (mean + R(0.001) * random01(w)) * (1 / R(1.001));
        return synth_input_of(PI * turn, r_powr(mean, p->power), mean);
    case SYNTH_BLUR:
        return synth_input_of(PI * turn, r_powr(mean, -p->power), 1);
    case SYNTH_ZIGZAG:
        return synth_input_of(2 * r_asin(turn), band, 1);
    case SYNTH_RING:
        return synth_input_of(PI * turn, band, 1);
    default:
        return synth_input_of(PI * turn, R(0.1) * r_powr(1 - first, p->power), 1);
    }
}

KERNEL_FUNCTION SynthInput synth_input(const params_synth *p, int32_t mode, vec3 v, Walker *w)
{
    if ((mode >= SYNTH_OLD_BLUR && mode <= SYNTH_ZIGZAG) || mode == SYNTH_RING ||
        mode == SYNTH_EVEN_RING)
        return synth_random_input(p, mode, w);
    real radius = radius_of(v), bearing = bearing_of(v);
    real powered = r_powr(r_nonzero(norm2(v)), R(0.5) * p->power);
    real ring = r_nonzero(r_square(p->power));
    bool as_jwildfire = FOLLOWS(*p, JWILDFIRE);
    switch (mode) {
    case SYNTH_SPHERICAL:
        return synth_input_of(bearing, powered * r_sqrt(r_nonzero(norm2(v))), 1);
    case SYNTH_BUBBLE:
        return synth_input_of(bearing, radius / (R(0.25) * norm2(v) + 1), 1);
    case SYNTH_SCALE_RADIUS:
    case SYNTH_LATE_POWER:
        return synth_input_of(bearing, radius, 1);
    case SYNTH_HYPERBOLIC:
        return synth_input_of(bearing, powered, 1);
    case SYNTH_JULIA:
        return synth_input_of(R(0.5) * bearing + (random_bit(w) ? PI : 0), r_sqrt(powered), 1);
    case SYNTH_DISC:
        return synth_input_of(PI * powered, bearing * (1 / PI), 1);
    case SYNTH_RINGS:
        radius = r_fmod(radius + ring, 2 * ring) - ring + radius * (1 - ring);
        return synth_input_of(as_jwildfire ? bearing : radius, as_jwildfire ? radius : bearing, 1);
    case SYNTH_TWIST:
        return synth_input_of(powered, as_jwildfire ? radius : powered, bearing);
    case SYNTH_SWIRL:
    case SYNTH_TWIST_AND_STRETCH:
    case SYNTH_SHIFT_TANGENT:
        return synth_input_of(powered, powered, bearing);
    default:
        return synth_input_of(v.x, powered, 1);
    }
}

/* The modes that read the signal at x and at y. */
KERNEL_FUNCTION vec3 synth_by_axes(const params_synth *p, int32_t mode, vec3 v, real at_x,
                                   real at_y)
{
    switch (mode) {
    case SYNTH_SCALE_X:
    case SYNTH_SCALE_Y:
    case SYNTH_SCALE_XY:
        return xyz(mode == SYNTH_SCALE_Y ? v.x : synth_scaled(p, v.x, at_y),
                   mode == SYNTH_SCALE_X ? v.y : synth_scaled(p, v.y, at_x), 0);
    case SYNTH_SINUSOIDAL:
        return xyz(at_x - 1 + (1 - p->mix) * r_sin(v.x), at_y - 1 + (1 - p->mix) * r_sin(v.y), 0);
    case SYNTH_MIRROR_Y:
    case SYNTH_MIRROR_XY:
        return xyz(mode == SYNTH_MIRROR_Y ? v.x : 2 * (at_y - 1) - v.x, 2 * (at_x - 1) - v.y, 0);
    default:
        return xyz(mode == SYNTH_SHIFT_Y ? v.x : v.x + (at_y - 1),
                   mode == SYNTH_SHIFT_X ? v.y : v.y + (at_x - 1), 0);
    }
}

/* The modes that are classic variations with a modulated sine and cosine. */
KERNEL_FUNCTION vec3 synth_by_waves(int32_t mode, vec3 v, real size, real sine, real cosine)
{
    switch (mode) {
    case SYNTH_SWIRL:
        return xyz(sine * v.x - cosine * v.y, cosine * v.x + sine * v.y, 0);
    case SYNTH_HYPERBOLIC:
        return xyz(sine / size, cosine * size, 0);
    case SYNTH_JULIA:
        return xyz(size * cosine, size * sine, 0);
    case SYNTH_CYLINDER:
        return xyz(size * sine, size * v.y, 0);
    default:
        return xyz(size * sine, size * cosine, 0);
    }
}

KERNEL_FUNCTION vec3 synth_at_bearing(real radius, real bearing)
{
    return xyz(radius * r_sin(bearing), radius * r_cos(bearing), 0);
}

/* The modes that read the signal once. */
KERNEL_FUNCTION vec3 synth_by_rays(const params_synth *p, int32_t mode, vec3 v, SynthInput input,
                                   real signal)
{
    if (mode == SYNTH_TWIST || mode == SYNTH_TWIST_AND_STRETCH)
        return synth_at_bearing(input.size, input.base + signal - 1);
    if (mode == SYNTH_SHIFT_TANGENT)
        return plus(v, polar(signal - 1, -input.base, 0));
    real radius = mode == SYNTH_EVEN_RING ? input.size + signal
                                          : input.base * synth_scaled(p, input.size, signal);
    if (mode == SYNTH_ZIGZAG)
        return xyz(input.phase * (1 / PI), radius - 1, 0);
    return synth_at_bearing(mode == SYNTH_LATE_POWER ? r_pow(radius, p->power) : radius,
                            input.phase);
}

/* The signal is long code, so all the modes share two readings of it. */
APPLY(synth)
{
    int32_t mode = synth_choice(p.mode, SYNTH_LATE_POWER);
    bool by_waves = mode >= SYNTH_SWIRL && mode <= SYNTH_CYLINDER;
    bool by_axes = (mode >= SYNTH_SCALE_X && mode <= SYNTH_SINUSOIDAL) || mode == SYNTH_MIRROR_Y ||
                   mode == SYNTH_MIRROR_XY;
    SynthInput input = synth_input(&p, mode, v, w);
    real first = synth_signal(&p, input.phase);
    real second = by_waves || by_axes ? synth_signal(&p, by_axes ? v.y : input.phase + PI / 2) : 1;

    vec3 point;
    if (by_axes)
        point = synth_by_axes(&p, mode, v, first, second);
    else if (by_waves)
        point = synth_by_waves(mode, v, input.size, synth_modulated(&p, r_sin(input.phase), first),
                               synth_modulated(&p, r_cos(input.phase), second));
    else
        point = synth_by_rays(&p, mode, v, input, first);
    discard_planar_sum(w, FOLLOWS(p, JWILDFIRE) && mode == SYNTH_DISC);
    return planar(w, p.size * point.x, p.size * point.y);
}
