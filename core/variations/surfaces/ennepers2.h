/* A saddle in the manner of Enneper's surface. By dark-beam. */
VARIATION(ennepers2, PARAM(a, 1) PARAM(b, 0.3333) PARAM(c, 0.075) TRAIT(OF_JWILDFIRE))

APPLY(ennepers2)
{
    real saddle = (r_square(p.a * v.x) - r_square(p.b * v.y)) / r_nonzero(norm2(v));
    real x = v.x * (r_square(p.a) - saddle - p.c * r_sqrt(r_abs(v.x)));
    real y = v.y * (r_square(p.b) - saddle - p.c * r_sqrt(r_abs(v.y)));
    return scaled(xyz(x, y, R(0.5) * saddle * radius_of(v)), p.weight);
}
