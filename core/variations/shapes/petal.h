/* Folds the plane into a pair of petals. By Raykoid666. */
VARIATION(petal, TRAIT(2D))

APPLY(petal)
{
    vec3 spoke = polar(r_cos(v.y), v.x, 0);
    real factor = p.weight * r_cos(v.x);
    return planar(w, factor * spoke.x * r_square(spoke.x), factor * spoke.y * r_square(spoke.y));
}
