/* A step of Clifford Pickover's attractor. By Jesus Sosa. */
VARIATION(clifford_js,
          PARAM(a, -1.4) PARAM(b, 1.6) PARAM(c, 1) PARAM(d, 0.7) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(clifford_js)
{
    return planar(w, p.weight * (r_sin(p.a * v.y) + p.c * r_cos(p.a * v.x)),
                  p.weight * (r_sin(p.b * v.x) + p.d * r_cos(p.b * v.y)));
}
