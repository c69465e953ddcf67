/* Cuts out the ridges of a fingerprint: rings, split and bent by fifty random whirls.
 * By Jesus Sosa. */
#include "variations/shared/java_sine.h"
#include "variations/shared/stencil.h"

VARIATION(cut_fingerprint, TRUNCATED_PARAM(seed, 10000) PARAM(zoom, 20) PARAM(width, 0.8)
                           CUT_ITEMS(0) DERIVED(core_x, core_y) TABLE)

PREPARE(cut_fingerprint)
{
    p->zoom = r_clamp(p->zoom, 1, 100);
    p->width = r_clamp(p->width, R(0.02), 1);
}

enum { CUT_FINGERPRINT_WHIRLS = 50 };

#ifdef TABULATING
/* The first hash is of a large angle, from which JWildfire takes the whole turns: roughly up to
 * 2^20 of them, and exactly beyond. */
static double cut_fingerprint_sine(double angle)
{
    double size = r_abs(angle), quarters = 4 * r_floor(size * (1 / TAU) + 0.5);
    if (size < 12739)
        return java_sine(angle);
    double head = __builtin_fma(-quarters, QUARTER_TURN_HEAD, size);
    double rest = size <= 0x1p20 * TAU
                  ? head - quarters * QUARTER_TURN_TAIL
                  : (double)((long double)head -
                             (long double)quarters * 6.0771005065061926014751e-11L);
    return r_sign(angle) * java_sine(rest < 0 ? rest + TAU : rest);
}

/* In [-1, 1) both ways. Each hash is of the last, so every bit counts. */
static vec3 cut_fingerprint_hash(vec3 v)
{
    vec3 sines = plane_point(cut_fingerprint_sine(v.x * 63.31 + v.y * 127.63),
                             cut_fingerprint_sine(v.x * 395.467 + v.y * 213.799));
    return moved_by(scaled(each_fract(scaled(sines, 43141.59265)), 2), -1, -1);
}

/* The sense, x and y of each whirl. */
TABULATE(cut_fingerprint)
{
    vec3 centre = plane_point(7 * p->seed, 0);
    for (int count = 0; count < CUT_FINGERPRINT_WHIRLS; count++) {
        table_add(table, r_sign(centre.x));
        centre = stretched(cut_fingerprint_hash(centre), plane_point(15, 20));
        table_add(table, centre.x);
        table_add(table, centre.y);
    }
    vec3 core = each_abs(cut_fingerprint_hash(centre));
    p->core_x = core.x;
    p->core_y = core.y;
}
#endif

APPLY(cut_fingerprint)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = scaled(spot.at, p.zoom);
    const float *whirl = TABLE_OF(p, w);
    real winding = 0;
    for (int32_t count = 0; count < CUT_FINGERPRINT_WHIRLS; count++, whirl += 3)
        winding += (real)whirl[0] * rough_angle(at.x - (real)whirl[1], at.y - (real)whirl[2]);
    vec3 offset = moved_by(at, p.core_x, p.core_y);
    winding += rough_angle(offset.y, offset.x);
    real pressure = p.width * smooth_step(10, 9, r_hypot(R(0.7) * at.x, R(0.5) * at.y));
    real phase = floor_mod(radius_of(offset) + R(0.319) * winding, 2);
    vec3 result = CUT_RESULT(p, spot, w, phase < pressure);
    return at_depth(result, SHOWN_DEPTH(p, v, w));
}
