/* Stacks the level strips of the plane on the one between -y and y. By tatasz. */
VARIATION(modulusy, PARAM(y, 1) PARAM(shift, 0))

APPLY(modulusy)
{
    real rest = r_fmod(v.y + p.y + p.shift, 2 * p.y);
    return planar(w, p.weight * v.x, p.weight * (rest >= 0 ? rest - p.y : rest + p.y));
}
