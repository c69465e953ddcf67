/* Gives each quadrant one of 49 other variations, cut down to two parameters.
 * By Brad Stefanov, Andreas Maschke and Rick Sidwell. */
#include "variations/shared/area_functions.h"
#include "variations/shared/circular_blur.h"
#include "variations/shared/classics.h"
#include "variations/shared/glynn.h"
#include "variations/shared/ifs.h"
#include "variations/shared/loose_foci.h"
#include "variations/shared/powers.h"
#include "variations/shared/quadrants.h"
#include "variations/shared/roots.h"
#include "variations/shared/sectors.h"
#include "variations/shared/trig_quotients.h"

/* Only the hash of waves4 and waves42 needs double. */
VARIATION(quad, PARAM(mode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
                PARAM(ul_quad, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(ul_amount, 1)
                PARAM(ul_shiftx, 0) PARAM(ul_shifty, 0) PARAM(ul_seed, 0, WHOLE) PARAM(ul_1a, 1)
                PARAM(ul_1b, 1) PARAM(ur_quad, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(ur_amount, 1)
                PARAM(ur_shiftx, 0) PARAM(ur_shifty, 0) PARAM(ur_seed, 0, WHOLE) PARAM(ur_1a, 1)
                PARAM(ur_1b, 1) PARAM(ll_quad, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(ll_amount, 1)
                PARAM(ll_shiftx, 0) PARAM(ll_shifty, 0) PARAM(ll_seed, 0, WHOLE) PARAM(ll_1a, 1)
                PARAM(ll_1b, 1) PARAM(lr_quad, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(lr_amount, 1)
                PARAM(lr_shiftx, 0) PARAM(lr_shifty, 0) PARAM(lr_seed, 0, WHOLE) PARAM(lr_1a, 1)
                PARAM(lr_1b, 1) TRAIT(OF_JWILDFIRE) TRAIT(2D) TRAIT(NEEDS_DOUBLE))

enum {
    QUAD_LINEAR,
    QUAD_SPHERICAL,
    QUAD_ACOSECH,
    QUAD_ACOSH,
    QUAD_ACOTH,
    QUAD_APOLLONY,
    QUAD_ARCSINH,
    QUAD_ARCTANH,
    QUAD_ATAN,
    QUAD_BCOLLIDE,
    QUAD_BMOD,
    QUAD_BSWIRL,
    QUAD_BTRANSFORM,
    QUAD_BENT,
    QUAD_BIPOLAR,
    QUAD_BLOB,
    QUAD_BUTTERFLY,
    QUAD_COLLIDEOSCOPE,
    QUAD_CPOW,
    QUAD_CURL,
    QUAD_DEVIL_WARP,
    QUAD_DISC,
    QUAD_ECOLLIDE,
    QUAD_EDISC,
    QUAD_EJULIA,
    QUAD_EMOD,
    QUAD_ECLIPSE,
    QUAD_ELLIPTIC,
    QUAD_FAN2,
    QUAD_FOCI,
    QUAD_GLYNNIA,
    QUAD_HOLE,
    QUAD_IDISC,
    QUAD_JULIAN,
    QUAD_LAZYSENSEN,
    QUAD_LAZYSUSAN,
    QUAD_MURL2,
    QUAD_ORTHO,
    QUAD_RECTANGLES,
    QUAD_SINUSOIDAL,
    QUAD_SPHERICALN,
    QUAD_WAVES2,
    QUAD_WAVES22,
    QUAD_WAVES23,
    QUAD_WAVES3,
    QUAD_WAVES4,
    QUAD_WAVES42,
    QUAD_WDISC,
    QUAD_WHORL
};

typedef struct {
    int32_t kind;
    real amount, corner_x, corner_y, a, b;
    real band; /* the ellipse within which eMod slides */
} QuadPart;

/* In JWildfire the upper left takes its band from the lower left. */
KERNEL_FUNCTION QuadPart quad_part(params_quad p, int quadrant)
{
#define QUAD_PICK(field, last)        \
    (quadrant == 0     ? p.lr_##field \
     : quadrant == 1   ? p.ur_##field \
       : quadrant == 2 ? p.ll_##field \
                       : p.last##_##field)
    QuadPart part = {r_to_int(r_max(QUAD_PICK(quad, ul), 0)),
                     QUAD_PICK(amount, ul),
                     QUAD_PICK(shiftx, ul),
                     QUAD_PICK(shifty, ul),
                     QUAD_PICK(1a, ul),
                     QUAD_PICK(1b, ul),
                     quadrant == 3 ? p.ll_1a : QUAD_PICK(1a, ul)};
#undef QUAD_PICK
    return part;
}

KERNEL_FUNCTION vec3 quad_bipolar(QuadPart q, vec3 v, Walker *w)
{
    vec3 b = to_bipolar(v);
    if (q.kind == QUAD_BCOLLIDE)
        b.y = slide_in_sector(b.y, q.a, q.b);
    else if (q.kind == QUAD_BMOD)
        b.x = r_abs(b.x) < q.a ? slide_in_band(b.x, q.a, q.b) : b.x;
    else if (q.kind == QUAD_BSWIRL)
        b.y += q.b * b.x + q.a / r_nonzero(b.x);
    else
        b = c_number(b.x / q.a + (v.x < 0 ? -q.b : q.b), random_root_angle(w, b.y, q.a, 1 / q.a));
    return from_bipolar(b.x, b.y);
}

KERNEL_FUNCTION vec3 quad_elliptic(QuadPart q, vec3 v, Walker *w)
{
    vec3 e = to_elliptic(scaled(v, q.kind == QUAD_EJULIA && q.a < 0 ? 1 / r_nonzero(norm2(v)) : 1));
    real side = e.y > 0 ? 1 : -1, nu = r_abs(e.y);
    if (q.kind == QUAD_EDISC) {
        real size = r_cosh(e.x), angle = side * loose_mu(size, 1);
        return scaled(c_number(r_cosh(nu) * r_cos(angle), r_sinh(nu) * r_sin(angle)),
                      R(1 / 11.57034632));
    }
    if (q.kind == QUAD_ECOLLIDE)
        e.y = side * slide_in_sector(nu, q.a, q.b);
    else if (q.kind == QUAD_EJULIA)
        e = c_number(e.x / q.a, random_root_angle(w, e.y, q.a, 1 / q.a));
    else if (e.x < q.band)
        e = c_number(slide_in_band(side * e.x, q.a, q.b), nu);
    return c_cosh(e);
}

KERNEL_FUNCTION vec3 quad_ortho(QuadPart q, vec3 v)
{
    bool inside = norm2(v) < 1;
    vec3 folded = scaled(c_number(r_abs(v.x), v.y), inside ? 1 : 1 / norm2(v));
    real centre = (norm2(folded) + 1) / r_nonzero(2 * folded.x);
    vec3 spoke = c_number(centre - folded.x, folded.y);
    real half_arc = r_atan2(1, radius_of(spoke));
    vec3 slid = polar(radius_of(spoke),
                      slide_in_band(angle_of(spoke), half_arc, inside ? q.a : q.b), 0);
    slid.x = v.x < 0 ? slid.x - centre : centre - slid.x;
    return scaled(slid, inside ? 1 : 1 / norm2(slid));
}

/* How far `along` sways with `across`, in units of the first parameter. */
KERNEL_FUNCTION real quad_sway(QuadPart q, real across, bool is_x)
{
    real phase = q.b * across, wave = r_sin(phase), turns = r_fract(phase * (1 / TAU));
    if (q.kind == QUAD_WAVES22)
        return wave * wave;
    if (q.kind == QUAD_WAVES23)
        return turns > R(0.5) ? R(0.5) - turns : turns;
    if (q.kind == QUAD_WAVES3)
        return R(0.5) * wave * (is_x ? 1 : 1 + r_sin(2 * across));
    if (q.kind == QUAD_WAVES2 || !is_x)
        return wave;
    real band = r_floor(q.kind == QUAD_WAVES4 ? phase * (1 / TAU) : phase);
    return wave * r_square(circular_hash(R(12.9898 + 78.233) * band + 1 + R(1e-4) * across));
}

KERNEL_FUNCTION real quad_mirrored_in_cell(real x, real size)
{
    return r_abs(size) < R(1e-8) ? x : (2 * r_floor(x / size) + 1) * size - x;
}

KERNEL_FUNCTION real quad_flipped_in_bands(real x, real frequency)
{
    real band = r_floor(frequency * x);
    return r_is_odd(band) == (band >= 0) ? -x : x;
}

/* Before the weight and the amount scale it. Some kinds also take their size from the weight. */
KERNEL_FUNCTION vec3 quad_image(QuadPart q, vec3 v, real weight, Walker *w)
{
    real a = q.a, b = q.b, r2 = norm2(v), r = r_sqrt(r2), angle = angle_of(v),
         size = weight * q.amount;
    switch (q.kind) {
    case QUAD_LINEAR:
    case QUAD_LAZYSENSEN:
        return v;
    case QUAD_SPHERICAL:
        return scaled(v, 1 / r_nonzero(a * v.x * v.x + b * v.y * v.y));
    case QUAD_ACOSECH:
        return scaled(of_either_sign(w, parts_swapped(to_elliptic(c_reciprocal(v)))), 2 / PI);
    case QUAD_ACOSH:
        return scaled(of_either_sign(w, to_elliptic(v)), 2 / PI);
    case QUAD_ACOTH:
        return scaled(parts_swapped(area_cotangent(v)), 2 / PI);
    case QUAD_APOLLONY:
        return ifs_apollonian(w, v);
    case QUAD_ARCSINH:
        return scaled(area_sine(v), 2 / PI);
    case QUAD_ARCTANH:
        return scaled(area_tangent(v), 4 / PI);
    case QUAD_ATAN:
        return scaled(c_number(r_atan(a * v.x), r_atan(b * v.y)), 2 / PI);
    case QUAD_BCOLLIDE:
    case QUAD_BMOD:
    case QUAD_BSWIRL:
    case QUAD_BTRANSFORM:
        return quad_bipolar(q, v, w);
    case QUAD_BENT:
        return c_number(v.x < 0 ? a * v.x : v.x, v.y < 0 ? b * v.y : v.y);
    case QUAD_BIPOLAR:
        v = loose_bipolar(r2 + b, 2 * v.x, R(0.5) * (r_atan2(2 * v.y, r2 - 1) - PI * a));
        return c_number(v.x * (1 / TAU), v.y * (2 / PI));
    case QUAD_BLOB:
        return scaled(v, r_lerp(a, b, R(0.5) + R(0.5) * r_sin(6 * angle)));
    case QUAD_BUTTERFLY:
        return scaled(c_number(v.x, b * v.y),
                      a * r_sqrt(r_abs(v.x * v.y) / r_nonzero(v.x * v.x + r_square(b * v.y))));
    case QUAD_COLLIDEOSCOPE:
        return polar(r, (angle < 0 ? R(-1) : 1) * slide_in_sector(r_abs(angle), b, a), 0);
    case QUAD_CPOW:
        return of_either_sign(w, spiral_power(v, angle, c_number(a / 2, b / 2), 0));
    case QUAD_CURL:
        return c_div(v, c_shift(plus(scaled(v, a), scaled(c_square(v), b)), 1));
    case QUAD_DEVIL_WARP:
        r = r_powr(v.x * v.x + v.y * v.y / r2, b) - r_powr(v.y * v.y + 2 * v.x * v.x / r2, b);
        return scaled(v, (1 + a * r_clamp(r, R(-0.24), 100)) / weight);
    case QUAD_DISC:
        return polar(bearing_of(v) * (1 / PI), PI * (R(0.5) - a * r), 0);
    case QUAD_ECOLLIDE:
    case QUAD_EDISC:
    case QUAD_EJULIA:
    case QUAD_EMOD:
        return quad_elliptic(q, v, w);
    case QUAD_ECLIPSE:
        if (r <= weight)
            v.x = r_hypot(v.x + a * size, v.y) < weight ? v.x + a * size : -v.x;
        return v;
    case QUAD_ELLIPTIC:
        r = R(0.5) * loose_string(r2 + a, 2 * v.x);
        return scaled(c_number(loose_angle(v.x / r, b, 1),
                               (random_bit(w) ? R(1) : -1) * loose_mu(r, 1)),
                      2 / PI);
    case QUAD_FAN2:
        angle = r_nonzero(PI * a * a);
        return parts_swapped(fanned(v, b, 1 / angle, r_cos(angle / 2), r_sin(angle / 2)));
    case QUAD_FOCI:
        return mirrored_coth(v, R(0.5));
    case QUAD_GLYNNIA:
        return glynn_root(w, v, r >= 1);
    case QUAD_HOLE:
        r = r_powr(angle / PI + 1, a);
        return polar(b != 0 ? r / (r2 + r) : r_sqrt(r2 + r), angle, 0);
    case QUAD_IDISC:
        return polar(angle * (1 / PI), PI / (r + 1), 0);
    case QUAD_JULIAN:
        return polar(r_powr(r, b / a),
                     (angle +
                      TAU * r_min(random_below(w, r_abs(r_round(a))), r_abs(r_round(a)) - 1)) /
                     a,
                     0);
    case QUAD_LAZYSUSAN:
        return turned(v, r < weight ? b + a * (size - r) : 0);
    case QUAD_MURL2:
        if (b == 0)
            return scaled(v, a == 0 ? 1 : 0);
        return scaled(c_mul(v, c_pow(c_shift(scaled(c_pow(v, b), a), 1), -2 / b)),
                      a == -1 ? 0 : r_pow(a + 1, 2 / b));
    case QUAD_ORTHO:
        return quad_ortho(q, v);
    case QUAD_RECTANGLES:
        return c_number(quad_mirrored_in_cell(v.x, a), quad_mirrored_in_cell(v.y, b));
    case QUAD_SINUSOIDAL:
        return c_number(r_sin(v.x), r_sin(v.y));
    case QUAD_SPHERICALN:
        return polar(r_powr(r, -b), angle + TAU * random_below(w, a) / r_floor(a), 0);
    case QUAD_WAVES2:
    case QUAD_WAVES22:
    case QUAD_WAVES23:
    case QUAD_WAVES3:
    case QUAD_WAVES4:
    case QUAD_WAVES42:
        return c_number(v.x + a * quad_sway(q, v.y, true), v.y + a * quad_sway(q, v.x, false));
    case QUAD_WDISC:
        return polar(angle * (1 / PI), angle > 0 ? PI - PI / (r + a) : PI / (r + a), 0);
    case QUAD_WHORL:
        return turned(v, (r < weight ? a : b) / r_nonzero(weight - r));
    default:
        return c_number(0, 0);
    }
}

APPLY(quad)
{
    vec3 sum = c_number(0, 0);
    real count = 0;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        QuadPart q = quad_part(p, quadrant);
        if (!quadrant_holds(quadrant, v, q.corner_x, q.corner_y))
            continue;
        /* This one changes the point itself, for the later quadrants and variations too. */
        if (q.kind == QUAD_LAZYSENSEN) {
            v = xyz(quad_flipped_in_bands(v.x, q.a), quad_flipped_in_bands(v.y, q.b), v.z);
            w->input = w->stage == STAGE_MAIN ? v : w->input;
        }
        sum = plus(sum, scaled(quad_image(q, v, p.weight, w), p.weight * q.amount));
        count += 1;
    }
    return quadrants_result(w, v, sum, count, p.mode > 0, p.weight);
}
