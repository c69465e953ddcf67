/* Cuts out n discs round the unit circle, leaving a hyperbolic polygon. Their points go to their
 * rims, or as `zero` is 1 or 2, to the origin or to their centres. By tatasz. */
VARIATION(hypercrop, PARAM(n, 4, ROUNDED_BY_JWILDFIRE) PARAM(rad, 1) PARAM(zero, 0)
                     DERIVED(sector, per_sector, distance, radius, power, centre_share))

PREPARE(hypercrop)
{
    p->sector = TAU / r_nonzero(p->n);
    p->per_sector = 1 / p->sector;
    p->distance = 1 / r_nonzero(r_cos(p->sector / 2));
    p->radius = p->rad * r_sin(p->sector / 2) * p->distance;
    /* distance^2 - radius^2, in a form that holds where both grow without bound, as at n = 2. */
    p->power = 1 + (1 - r_square(p->rad)) * r_square(r_tan(p->sector / 2));
    p->centre_share = p->zero > R(1.5) ? 1 : 0;
}

APPLY(hypercrop)
{
    real direction = (r_floor(angle_of(v) * p.per_sector) + R(0.5)) * p.sector;
    vec3 centre = polar(p.distance, direction, 0);
    vec3 offset = xyz(v.x - centre.x, v.y - centre.y, 0);
    real distance = radius_of(offset);
    real depth = (2 * dot(v, centre) - norm2(v) - p.power) / r_nonzero(r_abs(p.radius) + distance);
    vec3 on_rim = plus(xyz(v.x, v.y, 0), scaled(offset, depth / r_nonzero(distance)));
    vec3 moved = p.zero > R(0.5) ? scaled(centre, p.centre_share) : on_rim;
    return scaled(r_min(depth, p.radius) > 0 ? moved : v, p.weight);
}
