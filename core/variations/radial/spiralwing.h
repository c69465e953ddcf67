/* Takes its angle from x^2 and its radius from the sine of y^2, fading with distance.
 * By Raykoid666. */
VARIATION(spiralwing, TRAIT(2D))

APPLY(spiralwing)
{
    return polar(p.weight * r_sin(v.y * v.y) / r_nonzero(norm2(v)), v.x * v.x, w->resting_z);
}
