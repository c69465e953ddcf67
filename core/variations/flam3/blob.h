/* Scales the radius between low and high, in waves around the origin. */
VARIATION(blob,
          PARAM(low, 0, NEUTRAL(1), IN_JWILDFIRE(0.3)) PARAM(high, 1, NEUTRAL(1), IN_JWILDFIRE(1.2))
          PARAM(waves, 1, NEUTRAL(1), IN_JWILDFIRE(6)) DERIVED(middle, swing)
          TRAIT(BLENDS_WITH_NEUTRAL) TRAIT(COMMON) TRAIT(2D))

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
