/* A hyperboloid about the y axis. With `limit`, points beyond `maxheight` go to its rim, or with
 * `zero` to the origin. From Apophysis AV. */
VARIATION(hourglass3D, PARAM(kx, 1) PARAM(ky, 1) PARAM(kz, 1) PARAM(maxheight, 4.5) PARAM(limit, 1)
                       PARAM(zero, 0) DERIVED(rim, beyond_rim) TRAIT(OF_JWILDFIRE))

PREPARE(hourglass3D)
{
    const real least = R(1e-8);
    p->kx = r_max(p->kx, least);
    p->ky = r_max(p->ky, least);
    p->kz = r_max(p->kz, least);
    p->rim = p->limit > least ? r_max(p->maxheight, R(0.1)) / p->ky : R(1e38);
    p->beyond_rim = (real)(p->zero <= least);
}

APPLY(hourglass3D)
{
    real height = r_sinh(v.y), size = r_abs(height) > p.rim ? p.weight * p.beyond_rim : p.weight;
    height = r_clamp(height, -p.rim, p.rim);
    vec3 ring = polar(r_hypot(height, 1), v.x, 0);
    return scaled(xyz(p.kx * ring.y, p.ky * height, p.kz * ring.x), size);
}
