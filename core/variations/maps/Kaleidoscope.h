/* An eighth of a turn, with the upper and lower halves pulled apart. The weight has no effect.
 * By Will Evans. */
VARIATION(Kaleidoscope, PARAM(pull, 0) PARAM(rotate, 1) PARAM(line_up, 1) PARAM(x, 0) PARAM(y, 0))

APPLY(Kaleidoscope)
{
    real gap = p.pull + p.line_up;
    real x = (p.rotate * v.x - v.y) * (SQRT2 / 2), y = (p.rotate * v.y + v.x) * (SQRT2 / 2);
    return planar(w, x + p.line_up + p.x, y + (v.y > 0 ? gap + p.y : -gap));
}
