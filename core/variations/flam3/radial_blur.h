/* A random step, to be added to linear: outward at an `angle` of 0, around the origin at 1. */
VARIATION(radial_blur, PARAM(angle, 0, IN_JWILDFIRE(0.5)) DERIVED(spin, zoom) TRAIT(COMMON)
                       TRAIT(2D) IN_FILES(ALIASES("radial_gaussian")))

PREPARE(radial_blur)
{
    p->spin = p->weight * r_sin(p->angle * PI / 2);
    p->zoom = p->weight * r_cos(p->angle * PI / 2);
}

APPLY(radial_blur)
{
    real amount = random_bell(w);
    real along = r_cos(p.spin * amount) - 1 + p.zoom * amount, across = r_sin(p.spin * amount);
    return xyz(along * v.x - across * v.y, along * v.y + across * v.x, p.weight * v.z);
}
