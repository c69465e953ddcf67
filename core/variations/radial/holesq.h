/* Opens a hole in the diamond about the origin, by pressing its four quarters toward their
 * corners. By dark-beam. */
VARIATION(holesq, TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(holesq)
{
    real x = p.weight * v.x, y = p.weight * v.y;
    real push = R(0.5) * r_max(1 - r_abs(x) - r_abs(y), 0);
    real push_x = r_abs(x) > r_abs(y) ? push : 0, push_y = push - push_x;
    return planar(w, x + (x < 0 ? -push_x : push_x), y + (y < 0 ? -push_y : push_y));
}
