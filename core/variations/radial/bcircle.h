/* Keeps the unit disc. The rest goes into a border round it, or without one to the origin. */
VARIATION(bcircle, PARAM(scale, 1) PARAM(borderwidth, 0))

APPLY(bcircle)
{
    vec3 point = scaled(v, p.scale);
    real r = radius_of(point);
    real border = 1 + R(0.2) * r_abs(p.borderwidth) * random01(w);
    real scale = p.weight * (r <= 1 ? 1 : (p.borderwidth != 0 ? border : 0) / r);
    return planar(w, scale * point.x, scale * point.y);
}
