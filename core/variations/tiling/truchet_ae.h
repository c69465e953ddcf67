/* Fills a shape by an IFS of four maps, whatever the input and the weight, and colours it as a
 * Truchet tiling. Each map has one colour rule for either side of the pattern, A and B: the last
 * colour times K_1, plus K_2. By Alexey Ermushev, with DarkBeam's layouts and styles. */
#include "variations/shared/shader.h"

VARIATION(truchet_ae,
          PARAM(seed, 0, WHOLE) PARAM(step, 0.5) PARAM(width, 0.25) PARAM(angle, 0)
          PARAM(layout, 0, WHOLE) PARAM(style, 0, WHOLE) PARAM(K01A, 0.5) PARAM(K02A, 0.5)
          PARAM(K01B, 0.5) PARAM(K02B, 0.5) PARAM(K11A, 0.5) PARAM(K12A, 0.5) PARAM(K11B, 0.5)
          PARAM(K12B, 0.5) PARAM(K21A, 0.5) PARAM(K22A, 0.5) PARAM(K21B, 0.5) PARAM(K22B, 0.5)
          PARAM(K31A, 0.5) PARAM(K32A, 0.5) PARAM(K31B, 0.5) PARAM(K32B, 0.5) DERIVED(cosine, sine)
          MEMORY(3) TRAIT(2D) TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(truchet_ae)
{
    p->layout = r_clamp(p->layout, 0, 4);
    p->style = r_clamp(p->style, 0, 5);
    p->cosine = r_cos(PI * p->angle) / p->step;
    p->sine = r_sin(PI * p->angle) / p->step;
}

KERNEL_FUNCTION real truchet_ae_pick(real map, real first, real second, real third, real fourth)
{
    return map < 1 ? first : map < 2 ? second : map < 3 ? third : fourth;
}

KERNEL_FUNCTION vec3 truchet_ae_mapped(vec3 v, real layout, real map)
{
    real x = v.x / 2, y = v.y / 2, rise = SQRT3 / 2;
    if (layout == 1) /* a mirrored square */
        return plane_point(r_is_odd(map) ? x - 1 : 1 - x, map < 2 ? y + 1 : -y - 1);
    if (layout == 2) /* a right triangle */
        return plane_point(truchet_ae_pick(map, x + 1, x - 1, x - 1, -x - 1),
                           truchet_ae_pick(map, y + 1, y - 1, y + 1, 1 - y));
    if (layout == 3) /* a chair */
        return plane_point(truchet_ae_pick(map, x, x - 1, -y - 1, y + 1),
                           truchet_ae_pick(map, y, y + 1, x - 1, 1 - x));
    if (layout == 4) /* an equilateral triangle */
        return plane_point(truchet_ae_pick(map, x + 1, x - 1, x, x),
                           truchet_ae_pick(map, y + rise, y + rise, y - rise, rise - y));
    /* A square, of which one quarter is rolled along y. */
    real rolled = y > R(0.3) ? y - R(0.3) : y + R(1.7);
    return plane_point(r_is_odd(map) ? x - 1 : x + 1,
                       truchet_ae_pick(map, rolled, y + 1, y - 1, y - 1));
}

/* `at` is from the tile's middle. The tile is halved along a diagonal for the ways 0 to 3, and
 * along an axis for 4 to 7. Its border has the sides swapped. */
KERNEL_FUNCTION bool truchet_ae_halves(vec3 at, real way, real width)
{
    real side = way < 4 ? truchet_ae_pick(way, at.x - at.y, at.x + at.y, at.y - at.x, -at.x - at.y)
                        : truchet_ae_pick(way - 4, -at.x, -at.y, at.x, at.y);
    return (r_max(r_abs(at.x), r_abs(at.y)) < (1 - width) / 2) != (side > 0);
}

/* From the nearer of the two corners on the rising diagonal, or on the falling one. */
KERNEL_FUNCTION real truchet_ae_off_corner(vec3 at, bool rising)
{
    return r_sqrt(r_abs(norm2(at) + R(0.5) - r_abs(rising ? at.x + at.y : at.x - at.y)));
}

KERNEL_FUNCTION bool truchet_ae_is_side_a(vec3 v, real seed, real style, real width)
{
    vec3 tile = each_floor(v), at = from_cell_middle(v);
    real chance = cubic_hash(hash_word(tile.x) + 34 * hash_word(tile.y) + hash_word(seed));
    if (style == 0) /* slanted bands */
        return r_abs(r_abs(chance > R(0.5) ? at.y - at.x : at.y + at.x) - R(0.5)) < R(0.5) - width;
    if (style == 1 || style == 4)
        return truchet_ae_halves(at, r_floor(chance * (style == 1 ? R(4) : 8)), width);
    bool rising = chance < (style == 3 ? R(0.333333) : R(0.5));
    real off_corner = truchet_ae_off_corner(at, rising);
    if (style == 5) { /* filled arcs, with dots at the corners */
        bool in_dot = r_hypot(r_abs(at.x) - R(0.5), r_abs(at.y) - R(0.5)) < width;
        return ((off_corner < R(0.5)) != in_dot) != (r_is_odd(tile.x + tile.y) == rising);
    }
    if (style == 3 && chance >= R(0.666666)) /* a crossing among the arcs */
        return r_min(r_abs(at.x), r_abs(at.y)) > width / 2;
    return r_abs(r_abs(off_corner - R(0.5)) - R(0.5)) < (1 - width) / 2;
}

APPLY(truchet_ae)
{
    real map = random_below(w, 4), last = recall(w, 2);
    vec3 at = truchet_ae_mapped(plane_point(recall(w, 0), recall(w, 1)), p.layout, map);
    real a = truchet_ae_pick(map, p.K01A * last + p.K02A, p.K11A * last + p.K12A,
                             p.K21A * last + p.K22A, p.K31A * last + p.K32A);
    real b = truchet_ae_pick(map, p.K01B * last + p.K02B, p.K11B * last + p.K12B,
                             p.K21B * last + p.K22B, p.K31B * last + p.K32B);
    bool on_a = truchet_ae_is_side_a(c_mul(at, c_number(p.cosine, p.sine)), p.seed, p.style,
                                     p.width);
    w->color = on_a ? r_fract(a) : floor_mod(b, map == 2 ? R(0.5) : 1);
    remember(w, 0, at.x);
    remember(w, 1, at.y);
    remember(w, 2, w->color);
    return planar(w, at.x, at.y);
}
