/* A random point in a rectangle. By Andreas Maschke. */
VARIATION(rect_wf,
          PARAM(x0, -0.5) PARAM(x1, 0.5) PARAM(y0, -0.5) PARAM(y1, 0.5) TRAIT(OF_JWILDFIRE))

APPLY(rect_wf)
{
    real x = r_lerp(p.x0, p.x1, random01(w));
    return planar(w, p.weight * x, p.weight * r_lerp(p.y0, p.y1, random01(w)));
}
