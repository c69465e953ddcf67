/* Cuts out n discs round the unit circle, leaving a hyperbolic polygon. Their points go to their
 * rims, or as `zero` is 1 or 2, to the origin or to their centres. By tatasz. */
VARIATION(hypercrop, PARAM(n, 4) PARAM(rad, 1) PARAM(zero, 0)
                     DERIVED(sector, per_sector, distance, radius, centre_share, rim))

PREPARE(hypercrop)
{
    p->sector = TAU / r_nonzero(p->n);
    p->per_sector = 1 / p->sector;
    p->distance = 1 / r_nonzero(r_cos(p->sector / 2));
    p->radius = p->rad * r_sin(p->sector / 2) * p->distance;
    p->centre_share = p->zero > R(0.5) && p->zero <= R(1.5) ? 0 : 1;
    p->rim = p->zero > R(0.5) ? 0 : p->radius;
}

APPLY(hypercrop)
{
    real direction = (r_floor(angle_of(v) * p.per_sector) + R(0.5)) * p.sector;
    vec3 centre = polar(p.distance, direction, 0);
    vec3 offset = xyz(v.x - centre.x, v.y - centre.y, 0);
    real distance = radius_of(offset);
    vec3 moved = plus(scaled(centre, p.centre_share), scaled(offset, p.rim / r_nonzero(distance)));
    return scaled(distance < p.radius ? moved : v, p.weight);
}
