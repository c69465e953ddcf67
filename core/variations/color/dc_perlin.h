/* Ignores the point and draws a square (shape 0), a disc (1) or a blur (2), coloured by noise and
 * with holes where the noise is outside the selected range. `map` bends the noise: flat (0),
 * inverted in a sphere (1), less so (2, 3), or over a bubble (4, 5). In JWildfire `color_only`
 * takes the square's point from the input, and the weight 0 any shape's. By slobo777. */
#include "variations/shared/grid.h"
#include "variations/shared/noise.h"

VARIATION(dc_perlin,
          PARAM(shape, 0, WHOLE) PARAM(map, 0, WHOLE) PARAM(select_centre, 0) PARAM(select_range, 1)
          PARAM(centre, 0.25) PARAM(range, 0.25) PARAM(edge, 0) PARAM(scale, 1)
          PARAM(octaves, 2, WHOLE, AT_MOST(5)) PARAM(amps, 2) PARAM(freqs, 2) PARAM(z, 0)
          PARAM(select_bailout, 10, WHOLE, AT_MOST(1000))
          PARAM(color_only, 0, WHOLE, ONLY_IN_JWILDFIRE) DERIVED(lowest, highest, softening)
          TRAIT(COLORS) TRAIT(2D) IN_FILES(UNLIKE_JWILDFIRE("its noise has another pattern")))

PREPARE(dc_perlin)
{
    real middle = r_clamp(p->select_centre, -1, 1), reach = r_clamp(p->select_range, R(0.1), 2);
    p->lowest = middle - reach < -2 ? -3 : r_min(middle - reach, R(0.75));
    p->highest = r_max(middle + reach, R(-0.75));
    p->softening = p->map == 2 ? R(0.5) : p->map == 3 ? R(0.25) : 0;
    p->map = r_clamp(p->map, 0, 5);
    p->color_only = FOLLOWS(*p, JWILDFIRE) && p->color_only >= 1 && p->shape < 1;
    p->octaves = r_max(p->octaves, 1);
    p->select_bailout = r_max(p->select_bailout, 2);
}

/* A random point of the shape. Its z is how far out it lies, which the edge is measured by. */
KERNEL_FUNCTION vec3 dc_perlin_sample(real shape, real size, Walker *w)
{
    real first = random01(w);
    real second = random01(w);
    if (shape < 1) {
        real x = size * (first - R(0.5)), y = size * (second - R(0.5));
        return xyz(x, y, square_radius(xyz(x, y, 0)));
    }
    real radius = size * (shape < 2 ? r_sqrt(first) : first);
    return polar(R(0.5) * radius, TAU * second, radius);
}

/* JWildfire frays only the square's upper and right edges. */
KERNEL_FUNCTION vec3 dc_perlin_as_jwildfire(params_dc_perlin p, vec3 sample, vec3 v)
{
    if (r_abs(p.weight) < R(1e-20)) /* the reader leaves a trace of a 0 */
        return xyz(v.x, v.y, 1 - p.edge);
    if (p.color_only != 0)
        sample = scaled(xyz(v.x - R(0.5), v.y - R(0.5), 0), 1 + p.edge);
    if (p.shape < 1)
        sample.z = r_abs(sample.x) > r_abs(sample.y) ? sample.x : sample.y;
    return sample;
}

/* Where in the noise a point of the shape looks. */
KERNEL_FUNCTION vec3 dc_perlin_mapped(params_dc_perlin p, vec3 point)
{
    real inversion = p.map >= 1 && p.map <= 3 ? 1 / r_nonzero(norm2(point) + p.softening) : 1;
    real bulge = r_max(p.map - 3, 0) * r_sqrt(r_abs(R(0.25) - norm2(point)));
    return scaled(xyz(inversion * point.x, inversion * point.y, p.z + bulge), p.scale);
}

KERNEL_FUNCTION real dc_perlin_octaves(params_dc_perlin p, vec3 at)
{
    real sum = 0, divisor = 1;
    for (int32_t octave = 0; octave < r_to_int(p.octaves); octave++) {
        sum += simplex_noise(at) / r_nonzero(divisor);
        divisor *= p.amps;
        /* Fractorium scales x twice and z not at all. */
        at = FOLLOWS(p, JWILDFIRE) ? scaled(at, p.freqs)
                                   : xyz(at.x * r_square(p.freqs), at.y * p.freqs, at.z);
    }
    return sum;
}

APPLY(dc_perlin)
{
    vec3 point = v;
    real noise = 0;
    for (int32_t retries = 0; retries <= r_to_int(p.select_bailout); retries++) {
        point = dc_perlin_sample(p.shape, 1 + p.edge, w);
        if (FOLLOWS(p, JWILDFIRE))
            point = dc_perlin_as_jwildfire(p, point, v);
        noise = dc_perlin_octaves(p, dc_perlin_mapped(p, point));
        /* Toward the edge the noise is exaggerated, so that fewer points are selected. */
        real fray = point.z > 1 - p.edge ? R(0.5) * (point.z - 1 + p.edge) / p.edge : 0;
        real level = noise * (1 + 20 * fray * fray) + (noise > 0 ? fray : -fray) * 2;
        if (level >= p.lowest && level <= p.highest)
            break;
    }
    w->color = r_fract(p.centre + p.range * noise);
    return planar(w, p.weight * point.x, p.weight * point.y);
}
