/* Takes its radius from the ratio of the distances to -1 and 1, and its angle from half the angle
 * that those two points span. By Michael Faber. */
VARIATION(deltaa, TRAIT(2D) IN_FILES(JWILDFIRE_NAMES("deltaA")))

APPLY(deltaa)
{
    real ratio = (r_square(v.x + 1) + v.y * v.y) / (r_square(v.x - 1) + v.y * v.y);
    return polar(p.weight * r_sqrt(ratio), R(0.5) * r_atan2(2 * v.y, norm2(v) - 1), w->resting_z);
}
