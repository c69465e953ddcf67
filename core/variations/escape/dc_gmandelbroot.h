/* Paints the Mandelbrot set or a Julia set of any complex exponent, and their burning ship and
 * tricorn. It hides what is pure black. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_gmandelbroot,
          CAST_PARAM(randomize, 10000) CAST_PARAM(colormode, 0) CAST_PARAM(iters, 128)
          PARAM(exp_re, 2) PARAM(exp_im, 0) PARAM(n, 0) PARAM(m, 0) CAST_PARAM(burnigship, 0)
          CAST_PARAM(conjugate, 0) CAST_PARAM(julia, 0) PARAM(jre, 0) PARAM(jim, 0) PARAM(panX, 0.5)
          PARAM(panY, 0) PARAM(zoom, 4) PATTERN_ITEMS TRAIT(HIDES))

PREPARE(dc_gmandelbroot)
{
    p->colormode = r_clamp(p->colormode, 0, 5);
    p->iters = r_clamp(p->iters, 1, 255);
    p->panX = r_clamp(p->panX, -2, 2);
    p->panY = r_clamp(p->panY, -2, 2);
    p->zoom = r_clamp(p->zoom, 0, 100);
}

typedef struct {
    vec3 end;
    real size;  /* the squared radius before the last step */
    real steps; /* before that, or 0 if it stays */
} GeneralOrbit;

/* The bound on the squared radius is also `iters`. */
KERNEL_FUNCTION GeneralOrbit dc_gmandelbroot_orbit(const params_dc_gmandelbroot *p, vec3 start)
{
    vec3 constant = p->julia >= 1 ? c_number(p->jre, p->jim) : start;
    real first_checked = p->m == 0 && p->julia < 1 ? 1 : 0;
    GeneralOrbit orbit = {start, 0, 0};
    for (int32_t count = 0; (real)count < p->iters; count++) {
        real step = (real)count;
        vec3 base = p->burnigship >= 1 ? each_abs(orbit.end) : orbit.end;
        real size = norm2(base), angle = p->conjugate >= 1 ? -angle_of(base) : angle_of(base);
        real radius = r_powr(size, p->exp_re / 2) * r_exp(-p->exp_im * angle);
        real turn = p->exp_re * angle + p->exp_im / 2 * r_log(size + p->m) + TAU * p->n;
        orbit.end = plus(polar(radius, turn, 0), constant);
        orbit.size = step < first_checked ? 0 : size;
        if (orbit.size > p->iters) {
            orbit.steps = step;
            break;
        }
    }
    return orbit;
}

KERNEL_FUNCTION vec3 dc_gmandelbroot_color(real mode, real limit, GeneralOrbit orbit)
{
    real steps = orbit.steps, cube = steps * steps * steps, per_square = R(1.0 / (255 * 255));
    vec3 end = orbit.end;
    switch (r_to_int(mode)) {
    case 0: {
        vec3 waves = each_cos(plus(xyz(R(0.9), R(0.3), R(0.2)), grey(R(0.125662) * steps)));
        return each_lerp(waves, grey(1), R(0.6));
    }
    case 1:
        return hue_color(r_floor((255 * steps + R(0.5)) / limit) / (3 * 255));
    case 2:
        return scaled(xyz(end.x * end.x, -end.y * end.y, -steps * steps), steps * per_square);
    case 3:
        end = scaled(each_abs(end), r_sqrt(steps) * per_square);
        return xyz(end.x, end.y, cube * cube * cube / 255);
    case 4: {
        real base = orbit.size * steps / limit;
        return scaled(xyz(r_powr(base, R(0.45)), r_powr(base, R(0.35)), r_powr(base, R(0.25))),
                      steps / 255);
    }
    default: {
        real light = 1 + r_log(norm2(end) > R(1e20) ? R(1e20) : norm2(end)) / (16 * LN2);
        return xyz(light, light * light, light * light * light);
    }
    }
}

APPLY(dc_gmandelbroot)
{
    vec3 place = PATTERN_PLACE(p, v, w, 2);
    GeneralOrbit orbit = dc_gmandelbroot_orbit(&p,
                                               moved_by(scaled(place, p.zoom), -p.panX, -p.panY));
    vec3 color = dc_gmandelbroot_color(p.colormode, p.iters, orbit);
    hide(w, color.x == 0 && color.y == 0 && color.z == 0);
    return PATTERN_RESULT(p, w, place, color);
}
