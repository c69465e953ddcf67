/* Keeps x and y, and gives them the depth and the colour of a spiral with n arms. */
VARIATION(swirl3D_wf, PARAM(n, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

APPLY(swirl3D_wf)
{
    real height = r_sin(6 * r_cos(radius_of(v)) - p.n * angle_of(v));
    w->color = r_abs(height);
    return scaled(xyz(v.x, v.y, height), p.weight);
}
