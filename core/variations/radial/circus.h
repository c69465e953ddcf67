/* Multiplies the unit disc by `scale`, and divides the rest by it. By Michael Faber. */
VARIATION(circus, PARAM(scale, 1, IN_JWILDFIRE(0.92)) DERIVED(per_scale) TRAIT(2D))

PREPARE(circus)
{
    p->per_scale = 1 / p->scale;
}

APPLY(circus)
{
    real scale = p.weight * (norm2(v) <= 1 ? p.scale : p.per_scale);
    return planar(w, scale * v.x, scale * v.y);
}
