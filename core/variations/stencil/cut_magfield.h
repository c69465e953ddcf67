/* Cuts out the lines along which the field of fifteen poles on a circle has one direction, and
 * inside the circle keeps them. `randomize` has no effect. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_magfield,
          TRUNCATED_PARAM(randomize, 0) PARAM(time, 0) PARAM(density, 3) PARAM(zoom, 3) CUT_ITEMS(0)
          DERIVED(lines, pole_x[15], pole_y[15]) TRAIT(2D))

PREPARE(cut_magfield)
{
    p->lines = 10 * r_clamp(p->density, 1, 10);
    for (int32_t pole = 0; pole < 15; pole++) {
        real number = (real)pole;
        real start = r_fract(R(43758.5453123) * r_sin(number / 15)) - R(0.5);
        real speed = 2 * r_fract(R(43758.5453123) * r_sin(number + 1)) - 1;
        real bearing = (number + start + speed * (p->time + 23780)) * TAU / 15;
        p->pole_x[pole] = r_sin(bearing);
        p->pole_y[pole] = r_cos(bearing);
    }
}

APPLY(cut_magfield)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, -1, 1);
    vec3 at = scaled(spot.at, p.zoom);
    /* Four probes nearby tell how fast the direction changes, which keeps the lines' width even. */
    vec3 here = at;
    real change = 0;
    for (int32_t probe = 0; probe < 5; probe++) {
        vec3 aside = plane_point(probe < 2 ? 0 : 1, probe == 4 ? -1 : (real)(probe % 2));
        vec3 place = plus(at, scaled(aside, R(1.0 / 300))), field = plane_point(0, 0);
        for (int32_t pole = 0; pole < 15; pole++) {
            vec3 offset = moved_by(place, -p.pole_x[pole], -p.pole_y[pole]);
            field = plus(field, scaled(offset, (pole % 2 == 0 ? R(1) : -1) / norm2(offset)));
        }
        field = scaled(field, 1 / radius_of(field));
        here = probe == 0 ? field : here;
        change += radius_of(minus(field, here)) / 4;
    }
    real phase = p.lines * rough_angle(here.x, here.y) * (1 / TAU);
    real off_line = 2 * r_abs(phase - r_rint(phase)) / (change * p.lines), radius = radius_of(at);
    return CUT_RESULT(p, spot, w,
                      radius <= 1 ? off_line >= R(1.5) : radius >= R(1.001) && off_line <= R(0.5));
}
