/* Wraps the plane from below round a ball with the weight as its radius, and draws it out into a
 * point above. By chronologicaldot. */
VARIATION(onion, PARAM(centre_x, 0) PARAM(centre_y, 0) TRAIT(OF_JWILDFIRE))

APPLY(onion)
{
    vec3 offset = minus(v, xyz(p.centre_x, p.centre_y, 0));
    real ball = p.weight, shoulder = ball / SQRT2, distance = radius_of(offset);
    bool is_below = distance <= r_abs(ball);
    real radius = is_below ? distance : 2 * ball - distance;
    real on_ball = r_sqrt(r_max(ball * ball - radius * radius, 0));
    real above = radius > shoulder ? on_ball : r_exp(shoulder - radius) - 1 + shoulder;
    real factor = radius / r_nonzero(distance);
    return xyz(factor * offset.x + p.centre_x, factor * offset.y + p.centre_y,
               v.z + (is_below ? -on_ball : above));
}
