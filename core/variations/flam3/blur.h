/* A random point in the unit disc, most likely near its centre. */
VARIATION(blur, TRAIT(ADDS))

APPLY(blur)
{
    real angle = TAU * random01(w);
    return polar(p.weight * random01(w), angle, p.weight * v.z);
}
