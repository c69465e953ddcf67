/* Picks random points in a rectangle until one escapes from the Mandelbrot set, or with the chance
 * `invert` stays in it, and colours it by its orbit. `mode` 1 gives the Julia set of the xform's
 * origin and 2 the tricorn. With a positive `scatter` the search goes on near the last find, and
 * with a negative one it starts at the point. By Jed Kelsey. */
#include "variations/shared/complex.h"
#include "variations/shared/direct_color.h"
#include "variations/shared/scatter.h"

VARIATION(dc_mandelbrot,
          PARAM(iter, 25, WHOLE, AT_MOST(10000), NAMED("dcm_iter"))
          PARAM(miniter, 1, WHOLE, NAMED("dcm_miniter"))
          PARAM(smooth_iter, 0, WHOLE, AT_MOST(100), NAMED("dcm_smooth_iter"))
          PARAM(retries, 50, WHOLE, AT_MOST(1000), NAMED("dcm_retries"))
          PARAM(mode, 0, WHOLE, NAMED("dcm_mode")) PARAM(power, 2, WHOLE, NAMED("dcm_pow"))
          PARAM(color_method, 0, WHOLE, NAMED("dcm_color_method"))
          PARAM(invert, 0, NAMED("dcm_invert")) PARAM(xmin, -2, NAMED("dcm_xmin"))
          PARAM(xmax, 2, NAMED("dcm_xmax")) PARAM(ymin, -1.5, NAMED("dcm_ymin"))
          PARAM(ymax, 1.5, NAMED("dcm_ymax")) PARAM(scatter, 0, NAMED("dcm_scatter"))
          PARAM(sx, 0, NAMED("dcm_sx")) PARAM(sy, 0, NAMED("dcm_sy"))
          PARAM(zscale, 0, NAMED("dcm_zscale")) DERIVED(degree, stride, julia_x, julia_y) MEMORY(2)
          TRAIT(COLORS) TRAIT(NEEDS_DOUBLE) IN_FILES(PARAM_PREFIXES("")))

PREPARE(dc_mandelbrot)
{
    p->iter = r_max(p->iter, 5);
    p->smooth_iter = r_max(p->smooth_iter, 0);
    p->miniter = r_max(p->miniter, 0);
    p->degree = p->power == 0 ? 2 : r_min(r_abs(p->power), 6);
    p->color_method = r_clamp(p->color_method, 0, 7);
    p->stride = r_clamp(p->scatter, -1000, 1000) / 10;
    p->julia_x = affine.ox;
    p->julia_y = affine.oy;
}

typedef struct {
    vec3 end;
    vec3 before; /* x from before the last step that counts, and y from before the very last */
    real steps;
} MandelbrotOrbit;

/* A negative power then inverts, by the size that the point had before. */
KERNEL_FUNCTION vec3 dc_mandelbrot_step(const params_dc_mandelbrot *p, vec3 at, vec3 constant)
{
    vec3 base = p->mode == 2 ? c_conj(at) : at, next = base;
    for (int32_t i = 1; i < r_to_int(p->degree); i++)
        next = c_mul(next, base);
    next = p->degree == 1 ? next : plus(next, constant);
    return p->power < 0 && norm2(at) > 0 ? scaled(c_conj(next), 1 / norm2(at)) : next;
}

/* Goes on for `smooth_iter` steps after the escape, which do not count. */
KERNEL_FUNCTION MandelbrotOrbit dc_mandelbrot_orbit(const params_dc_mandelbrot *p, vec3 start)
{
    vec3 constant = p->mode == 1 ? c_number(p->julia_x, p->julia_y) : start;
    MandelbrotOrbit orbit = {start, start, 0};
    for (real extra = 0;; orbit.steps += 1) {
        extra += norm2(orbit.end) < 4 && orbit.steps < p->iter ? 0 : 1;
        if (!(extra <= p->smooth_iter))
            break;
        orbit.before = c_number(extra == 0 ? orbit.end.x : orbit.before.x, orbit.end.y);
        orbit.end = dc_mandelbrot_step(p, orbit.end, constant);
        if (p->power == 1)
            orbit.steps = r_max(orbit.steps, p->iter - 1);
    }
    orbit.steps -= p->smooth_iter;
    return orbit;
}

/* Near `lead`, or anywhere in the rectangle if that is the origin. */
KERNEL_FUNCTION vec3 dc_mandelbrot_pick(const params_dc_mandelbrot *p, vec3 lead, Walker *w)
{
    vec3 draw = random_in_square(w);
    if (p->stride != 0 && (lead.x != 0 || lead.y != 0))
        return plus(lead, scaled(draw, p->stride));
    return c_number(r_lerp(p->xmin, p->xmax, draw.x + R(0.5)),
                    r_lerp(p->ymin, p->ymax, draw.y + R(0.5)));
}

KERNEL_FUNCTION real dc_mandelbrot_turns(vec3 v)
{
    return v.y == 0 ? 0 : bearing_of(v) * (1 / TAU);
}

/* `share` is how far through `iter` steps the orbit came. */
KERNEL_FUNCTION real dc_mandelbrot_color(real method, MandelbrotOrbit orbit, real share)
{
    vec3 before = orbit.before;
    switch (r_to_int(method)) {
    case 1:
        return dc_mandelbrot_turns(orbit.end);
    case 2:
        return dc_mandelbrot_turns(before);
    case 3:
        return share * dc_mandelbrot_turns(minus(orbit.end, before));
    case 4:
        return share * dc_mandelbrot_turns(before);
    case 5:
        return share * (R(0.5) + dc_mandelbrot_turns(before)) * norm2(before);
    case 6:
        return share * norm2(before);
    case 7:
        return share * radius_of(before);
    default:
        return share;
    }
}

/* Gives the point that it settles for, and remembers whether to search on from there. */
KERNEL_FUNCTION vec3 dc_mandelbrot_search(const params_dc_mandelbrot *p, vec3 v, Walker *w,
                                          MandelbrotOrbit *orbit)
{
    bool wants_inside = random01(w) < p->invert;
    vec3 lead = p->stride < 0 ? c_number(v.x, v.y) : c_number(recall(w, 0), recall(w, 1)), start;
    int32_t retries = r_to_int(p->retries);
    bool found;
    do {
        start = dc_mandelbrot_pick(p, lead, w);
        *orbit = dc_mandelbrot_orbit(p, start);
        bool inside = orbit->steps >= p->iter, slow = orbit->steps >= p->miniter;
        found = wants_inside ? inside : !inside && slow;
        bool near = wants_inside ? slow && orbit->steps >= r_floor(p->iter / 2) : found;
        lead = near && p->miniter > 0 ? start : c_number(0, 0);
    } while (!found && retries-- > 0);
    remember(w, 0, lead.x);
    remember(w, 1, lead.y);
    return start;
}

APPLY(dc_mandelbrot)
{
    MandelbrotOrbit orbit;
    vec3 start = dc_mandelbrot_search(&p, v, w, &orbit);
    real steps = orbit.steps, size = norm2(orbit.end);
    if (p.smooth_iter > 0 && size > R(1.1))
        steps += 1 - r_log(R(0.5) * r_log(size)) * (1 / LN2);
    real share = r_clamp(steps / p.iter, 0, 1), pull = steps > 0 ? 1 / steps : 1;
    w->color = repeating_color(dc_mandelbrot_color(p.color_method, orbit, share));
    return xyz(p.weight * (start.x + p.sx * pull * orbit.end.x),
               p.weight * (start.y + p.sy * pull * orbit.end.y),
               p.zscale == 0 ? w->resting_z : p.weight * p.zscale * steps / p.iter);
}
