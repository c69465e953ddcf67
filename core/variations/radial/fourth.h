/* A variation to each quadrant, counter-clockwise from the first: spherical, lazysusan, linear and
 * loonie. */
VARIATION(fourth, PARAM(spin, PI) PARAM(space, 0) PARAM(twist, 0) PARAM(x, 0) PARAM(y, 0))

KERNEL_FUNCTION vec3 fourth_lazysusan(params_fourth p, vec3 v)
{
    vec3 centre = xyz(p.x, -p.y, 0), offset = minus(v, centre);
    real r = radius_of(offset);
    real angle = r < p.weight ? p.spin + p.twist * (p.weight - r) : 0;
    real scale = r < p.weight ? 1 : 1 + p.space / r_nonzero(r);
    return plus(centre, scaled(turned(offset, angle), p.weight * scale));
}

APPLY(fourth)
{
    real spherical = 1 / norm2(v), excess = r_square(p.weight) * spherical - 1;
    real loonie = r_sqrt(excess > 0 ? excess : 1);
    real scale = p.weight * (v.x <= 0 ? 1 : v.y > 0 ? spherical : loonie);
    vec3 susan = fourth_lazysusan(p, v);
    bool second = v.x < 0 && v.y > 0;
    return planar(w, second ? susan.x : scale * v.x, second ? susan.y : scale * v.y);
}
