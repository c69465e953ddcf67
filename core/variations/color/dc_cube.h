/* Ignores the point and draws the six faces of a box, in the colours c1 to c6. By Xyrus02. */
VARIATION(dc_cube, PARAM(c1, 0, IN_JWILDFIRE(0.1)) PARAM(c2, 0, IN_JWILDFIRE(0.2))
                   PARAM(c3, 0, IN_JWILDFIRE(0.3)) PARAM(c4, 0, IN_JWILDFIRE(0.4))
                   PARAM(c5, 0, IN_JWILDFIRE(0.5)) PARAM(c6, 0, IN_JWILDFIRE(0.6)) PARAM(x, 1)
                   PARAM(y, 1) PARAM(z, 1) TRAIT(COLORS) TRAIT(ADDS))

APPLY(dc_cube)
{
    real axis = random_below(w, 3);
    real first = random11(w);
    real second = random11(w);
    real face = random_bit(w) ? -1 : 1;
    real low_color = axis == 0 ? p.c1 : axis == 1 ? p.c3 : p.c5;
    real high_color = axis == 0 ? p.c2 : axis == 1 ? p.c4 : p.c6;
    w->color = r_clamp(face < 0 ? low_color : high_color, 0, 1);
    real x = axis == 0 ? face : first;
    real y = axis == 0 ? first : axis == 1 ? face : second;
    real z = axis == 2 ? face : second;
    return scaled(xyz(p.x * x, p.y * y, p.z * z), p.weight);
}
