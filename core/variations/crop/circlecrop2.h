/* Keeps a ring. Other points go to its outer rim, mirrored in the diagonal, or with `zero` to the
 * origin. By tatasz. */
VARIATION(circlecrop2, PARAM(inner, 0.5) PARAM(outer, 1) PARAM(zero, 1) DERIVED(low, high, rim))

PREPARE(circlecrop2)
{
    p->low = r_min(p->inner, p->outer);
    p->high = r_max(p->inner, p->outer);
    p->rim = p->zero > 0 ? 0 : p->weight * p->high;
}

APPLY(circlecrop2)
{
    real radius = radius_of(v);
    bool kept = (radius >= p.low) & (radius <= p.high);
    real to_rim = p.rim / r_nonzero(radius);
    return planar(w, kept ? p.weight * v.x : to_rim * v.y, kept ? p.weight * v.y : to_rim * v.x);
}
