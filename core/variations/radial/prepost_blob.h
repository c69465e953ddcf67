/* Undoes blob before the main variations, and applies it after them. The weight says how far. */
VARIATION(prepost_blob,
          PARAM(low, 0.8) PARAM(high, 1.2) PARAM(waves, 6) TRAIT(OF_JWILDFIRE) TRAIT(SURROUNDS))

APPLY(prepost_blob)
{
    real blob = r_lerp(p.low, p.high, R(0.5) + R(0.5) * r_sin(p.waves * bearing_of(v)));
    real factor = r_lerp(1, blob, p.weight);
    factor = w->stage == STAGE_PRE ? 1 / factor : factor;
    return planar(w, factor * v.x, factor * v.y);
}
