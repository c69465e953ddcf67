/* Spins and twists a disc whose radius is the weight, and pushes the rest away by `space`. */
VARIATION(lazysusan, PARAM(spin, PI, IN_FLAM3(0)) PARAM(space, 0) PARAM(twist, 0) PARAM(x, 0)
                     PARAM(y, 0) DERIVED(home_x, home_y))

PREPARE(lazysusan)
{
    /* flam3 does not weight the way back from the centre. */
    real scale = FOLLOWS(*p, FLAM3) ? 1 : p->weight;
    p->home_x = scale * p->x;
    p->home_y = -scale * p->y;
}

APPLY(lazysusan)
{
    vec3 centred = xyz(v.x - p.x, v.y + p.y, 0);
    real r = radius_of(centred);
    bool inside = r < p.weight;
    vec3 spun = turned(centred, inside ? p.spin + p.twist * (p.weight - r) : 0);
    real scale = p.weight * (1 + (inside ? 0 : p.space) / r_nonzero(r));
    return xyz(scale * spun.x + p.home_x, scale * spun.y + p.home_y, p.weight * v.z);
}
