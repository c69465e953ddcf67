/* Stacks the upright strips of the plane on the one between -x and x. By tatasz. */
VARIATION(modulusx, PARAM(x, 1) PARAM(shift, 0))

APPLY(modulusx)
{
    real rest = r_fmod(v.x + p.x + p.shift, 2 * p.x);
    return planar(w, p.weight * (rest >= 0 ? rest - p.x : rest + p.x), p.weight * v.y);
}
