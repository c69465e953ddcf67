/* Puts each point on the epispiral r = 1 / cos(n angle), at its own angle. In Apophysis a
 * thickness of 0 leaves only the circle of `holes`. By cyberxaos. */
VARIATION(epispiral, PARAM(n, 6) PARAM(thickness, 0) PARAM(holes, 1) DERIVED(least) TRAIT(2D))

PREPARE(epispiral)
{
    p->least = p->thickness == 0 && !FOLLOWS(*p, APOPHYSIS) ? 1 : 0;
}

APPLY(epispiral)
{
    real angle = angle_of(v);
    real spread = p.thickness * random01(w);
    real radius = (p.least + spread) / r_cos(p.n * angle) - p.holes;
    return polar(p.weight * radius, angle, w->resting_z);
}
