/* An eighth of a turn, with the upper and lower halves pulled apart. The weight has no effect.
 * By Will Evans. */
VARIATION(Kaleidoscope, PARAM(pull, 0) PARAM(rotate, 1) PARAM(line_up, 1) PARAM(x, 0) PARAM(y, 0)
                        DERIVED(scale) TRAIT(2D) IN_FILES(JWILDFIRE_NAMES("kaleidoscope")))

PREPARE(Kaleidoscope)
{
    p->scale = SQRT2 / 2;
    /* JWildfire turns by 45 radians. */
    if (FOLLOWS(*p, JWILDFIRE)) {
        p->scale = r_sin(45);
        p->rotate /= r_tan(45);
    }
}

APPLY(Kaleidoscope)
{
    real gap = p.pull + p.line_up;
    real x = (p.rotate * v.x - v.y) * p.scale, y = (p.rotate * v.y + v.x) * p.scale;
    return planar(w, x + p.line_up + p.x, y + (v.y > 0 ? gap + p.y : -gap));
}
