/* Bipolar coordinates about x = -1 and x = 1: a strip, which `shift` rolls along y. */
VARIATION(bipolar, PARAM(shift, 0) TRAIT(COMMON) TRAIT(2D))

APPLY(bipolar)
{
    real left = r_square(v.x + 1) + v.y * v.y, right = r_square(v.x - 1) + v.y * v.y;
    real turns = r_atan2(2 * v.y, norm2(v) - 1) * (1 / TAU) - R(0.5) * p.shift;
    vec3 strip = xyz(r_log(left / right) * (1 / TAU), 2 * (turns - r_rint(turns)), v.z);
    /* In flam3 a point on a pole escapes. */
    if (r_min(left, right) == 0 && !FOLLOWS(p, FLAM3))
        return scaled(v, !FOLLOWS(p, FRACTORIUM) && w->stage == STAGE_MAIN ? R(0) : R(1));
    return scaled(strip, p.weight);
}
