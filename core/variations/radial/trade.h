/* Swaps two discs, mirrored: one of the radius r1 that is d1 to the right of the y axis, and one of
 * the radius r2 that is d2 to its left. By Michael Faber. */
VARIATION(trade, PARAM(r1, 1) PARAM(d1, 1) PARAM(r2, 1) PARAM(d2, 1) DERIVED(right, left) TRAIT(2D))

PREPARE(trade)
{
    p->r1 = r_max(p->r1, EPS);
    p->r2 = r_max(p->r2, EPS);
    p->right = p->r1 + r_max(p->d1, 0);
    p->left = -p->r2 - r_max(p->d2, 0);
}

APPLY(trade)
{
    bool on_right = v.x > 0;
    real radius = on_right ? p.r1 : p.r2, ratio = (on_right ? p.r2 : p.r1) / radius;
    vec3 mirrored = xyz((on_right ? p.right : p.left) - v.x, v.y, 0);
    bool inside = norm2(mirrored) <= radius * radius;
    real x = ratio * mirrored.x + (on_right ? p.left : p.right);
    return planar(w, p.weight * (inside ? x : v.x), p.weight * (inside ? ratio * v.y : v.y));
}
