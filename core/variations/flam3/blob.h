/* Scales the radius between low and high, in waves around the origin. */
VARIATION(blob, PARAM(low, 0, NEUTRAL(1)) PARAM(high, 1, NEUTRAL(1)) PARAM(waves, 1, NEUTRAL(1))
                DERIVED(middle, swing) TRAIT(BLENDS_WITH_NEUTRAL) TRAIT(COMMON))

PREPARE(blob)
{
    p->middle = p->weight * (p->high + p->low) / 2;
    p->swing = p->weight * (p->high - p->low) / 2;
}

APPLY(blob)
{
    real scale = p.middle + p.swing * r_sin(p.waves * bearing_of(v));
    return planar(w, scale * v.x, scale * v.y);
}
