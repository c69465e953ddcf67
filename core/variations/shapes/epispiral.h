/* Puts each point on the epispiral r = 1 / cos(n angle), at its own angle. By cyberxaos. */
VARIATION(epispiral, PARAM(n, 6) PARAM(thickness, 0) PARAM(holes, 1))

APPLY(epispiral)
{
    real angle = angle_of(v);
    real spread = p.thickness * random01(w);
    real radius = (p.thickness == 0 ? 1 : spread) / r_cos(p.n * angle) - p.holes;
    return polar(p.weight * radius, angle, w->resting_z);
}
