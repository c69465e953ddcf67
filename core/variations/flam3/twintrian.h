/* Smears x into two triangles that meet at the origin. */
VARIATION(twintrian, TRAIT(COMMON) TRAIT(2D))

APPLY(twintrian)
{
    real angle = p.weight * radius_of(v) * random01(w), sine = r_sin(angle);
    real log10_of_square = r_log(r_abs(sine)) * R(0.86858896380650365530);
    real reach = sine == 0 ? -30 : log10_of_square + r_cos(angle);
    return planar(w, p.weight * v.x * reach, p.weight * v.x * (reach - PI * sine));
}
