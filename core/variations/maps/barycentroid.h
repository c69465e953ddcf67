/* Lengthens each coordinate by the point's coordinate in the basis (a, b), (c, d). By Xyrus02. */
VARIATION(barycentroid, PARAM(a, 1) PARAM(b, 0) PARAM(c, 0) PARAM(d, 1) DERIVED(per_area) TRAIT(2D))

PREPARE(barycentroid)
{
    real area = p->a * p->d - p->b * p->c;
    p->per_area = area == 0 ? 0 : 1 / area;
}

APPLY(barycentroid)
{
    real s = (p.d * v.x - p.c * v.y) * p.per_area, t = (p.a * v.y - p.b * v.x) * p.per_area;
    return scaled(xyz(r_sign(s) * r_hypot(s, v.x), r_sign(t) * r_hypot(t, v.y), v.z), p.weight);
}
