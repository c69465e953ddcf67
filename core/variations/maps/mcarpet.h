/* A bubble, stretched by x and y, added to Henon's map. By FracFx. */
VARIATION(mcarpet, PARAM(x, 0, IN_JWILDFIRE(1)) PARAM(y, 0, IN_JWILDFIRE(0.75))
                   PARAM(twist, 0, IN_JWILDFIRE(0.5)) PARAM(tilt, 0, IN_JWILDFIRE(-0.25)) TRAIT(2D))

APPLY(mcarpet)
{
    vec3 bubble = scaled(v, 4 / (norm2(v) + 4));
    real x = p.x * bubble.x + 1 - p.twist * v.x * v.x + v.y;
    return planar(w, p.weight * x, p.weight * (p.y * bubble.y + p.tilt * v.x));
}
