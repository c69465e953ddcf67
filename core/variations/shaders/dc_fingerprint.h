/* Paints a fingerprint: rings, which fork or end at fifty random places. By Jesus Sosa. */
#include "variations/shared/java_sine.h"
#include "variations/shared/pattern.h"

VARIATION(dc_fingerprint, PARAM(zoom, 50) CAST_PARAM(seed, 10000) PARAM(time, 0) PARAM(width, 0.8)
                          PATTERN_ITEMS DERIVED(centre_x, centre_y) TABLE)

PREPARE(dc_fingerprint)
{
    p->zoom = r_clamp(p->zoom, 1, 100);
    p->width = saturated(p->width);
}

#ifdef TABULATING
KERNEL_FUNCTION vec3 dc_fingerprint_hash(vec3 v)
{
    vec3 sines = plane_point(java_sine(63.31 * v.x + 127.63 * v.y),
                             java_sine(395.467 * v.x + 213.799 * v.y));
    return moved_by(scaled(each_fract(scaled(sines, 43141.59265)), 2), -1, -1);
}

/* Each fork has a sign and a place, which are hashed from the last place. */
TABULATE(dc_fingerprint)
{
    vec3 fork = plane_point(r_floor(7 * p->time), 0);
    for (int i = 0; i < 50; i++) {
        table_add(table, r_sign(fork.x));
        fork = stretched(dc_fingerprint_hash(fork), plane_point(15, 20));
        table_add(table, fork.x);
        table_add(table, fork.y);
    }
    vec3 centre = each_abs(dc_fingerprint_hash(fork));
    p->centre_x = -centre.x;
    p->centre_y = -centre.y;
}
#endif

APPLY(dc_fingerprint)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), at = scaled(place, p.zoom);
    vec3 from_centre = moved_by(at, -p.centre_x, -p.centre_y);
    real winding = rough_angle(from_centre.y, from_centre.x);
    for (int32_t i = 0; i < r_to_int(p.table_size); i += 3) {
        const float *fork = TABLE_OF(p, w) + i;
        winding += (real)fork[0] * rough_angle(at.x - (real)fork[1], at.y - (real)fork[2]);
    }
    real ridge = floor_mod(radius_of(from_centre) + R(0.319) * winding, 2);
    real ink = p.width * smooth_step(10, 9, r_hypot(R(0.7) * at.x, R(0.5) * at.y));
    real blur = r_clamp(ink, EPS, R(0.3));
    real light = smooth_step(0, blur, 2 - ridge) * smooth_step(0, blur, ridge - ink);
    return PATTERN_RESULT(p, w, place, grey(light));
}
