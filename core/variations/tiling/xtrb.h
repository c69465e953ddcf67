/* Tiles the plane with triangles, gives each a border as boarders does for squares, and then takes
 * a root as julian does. `a` and `b` are two of a triangle's angles, and `radius` is that of the
 * circle inside it. The weight counts twice. By Xyrus02. */
#include "variations/shared/roots.h"

VARIATION(xtrb, PARAM(power, 2, WHOLE) PARAM(radius, 1) PARAM(width, 0.5) PARAM(dist, 1) PARAM(a, 1)
                PARAM(b, 1) DERIVED(side_a, side_b, side_c, twice_area, height_a, height_b, cosine,
                                    sine, per_power, exponent) TRAIT(2D))

PREPARE(xtrb)
{
    real beta = p->a + R(0.047), gamma = p->b + R(0.047);
    real tan_a = r_tan((PI - beta - gamma) / 2), tan_b = r_tan(beta / 2), tan_c = r_tan(gamma / 2);
    p->side_a = p->radius * (tan_b + tan_c);
    p->side_b = p->radius * (tan_a + tan_c);
    p->side_c = p->radius * (tan_a + tan_b);
    p->twice_area = p->radius * (p->side_a + p->side_b + p->side_c);
    p->height_a = p->twice_area / p->side_a;
    p->height_b = p->twice_area / p->side_b;
    p->cosine = r_cos(gamma);
    p->sine = r_sin(gamma);
    p->power = nonzero_whole(p->power);
    p->per_power = 1 / p->power;
    p->exponent = p->dist / (2 * p->power);
}

/* Moves a point within its triangle, as given by its distances from the three sides. */
KERNEL_FUNCTION vec3 xtrb_bordered(params_xtrb p, vec3 at, bool in_border)
{
    real least = r_min(r_min(at.x, at.y), at.z), most = r_max(r_max(at.x, at.y), at.z);
    real middle = r_max(r_min(at.x, at.y), r_min(r_max(at.x, at.y), at.z));
    real nearest_side = at.x == least ? p.side_a : at.y == least ? p.side_b : p.side_c;
    real other_sides = p.side_a + p.side_b + p.side_c - nearest_side;

    real push = p.width * p.twice_area * R(1.0 / 3), ratio = least / middle;
    real new_least = in_border ? (1 - p.width) * least + push * ratio / nearest_side
                               : p.width * least;
    real new_middle = in_border ? (1 - p.width) * middle + push * (3 - ratio) / other_sides
                                : p.width * middle;

    /* The largest distance follows from the others: each times its side sums to twice the area. */
    real a = at.x == most ? 0 : at.x == least ? new_least : new_middle;
    real b = at.y == most ? 0 : at.y == least ? new_least : new_middle;
    real c = at.z == most ? 0 : at.z == least ? new_least : new_middle;
    real rest = p.twice_area - (a * p.side_a + b * p.side_b + c * p.side_c);
    return xyz(at.x == most ? rest / p.side_a : a, at.y == most ? rest / p.side_b : b, 0);
}

APPLY(xtrb)
{
    /* Two triangles make a parallelogram, in which the second is the first turned by a half. */
    real a = v.y + p.radius, b = v.x * p.sine - v.y * p.cosine + p.radius;
    real base_a = r_floor(a / p.height_a) * p.height_a,
         base_b = r_floor(b / p.height_b) * p.height_b;
    real c = (p.twice_area - p.side_a * (a - base_a) - p.side_b * (b - base_b)) / p.side_c;
    real sign = c > 0 ? 1 : -1;
    base_a += c > 0 ? 0 : p.height_a;
    base_b += c > 0 ? 0 : p.height_b;

    bool in_border = random01(w) < 1 - r_square(p.width);
    vec3 to = xtrb_bordered(p, scaled(xyz(a - base_a, b - base_b, c), sign), in_border);
    real y = base_a + sign * to.x - p.radius;
    vec3 point = xyz((base_b + sign * to.y - p.radius + y * p.cosine) / p.sine, y, 0);

    real angle = random_root_angle(w, angle_of(point), r_abs(p.power), p.per_power);
    return polar(r_square(p.weight) * r_powr(norm2(point), p.exponent), angle, w->resting_z);
}
