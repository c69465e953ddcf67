/* A random point on an arch. The weight also sets how much of the curve is drawn. */
VARIATION(arch, TRAIT(ADDS) TRAIT(COMMON) TRAIT(2D))

APPLY(arch)
{
    real angle = PI * p.weight * random01(w), x = p.weight * r_sin(angle);
    return planar(w, x, x * r_tan(angle));
}
