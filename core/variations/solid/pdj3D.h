/* pdj, with a depth of the same kind. By Brad Stefanov. */
VARIATION(pdj3D, PARAM(a, 1) PARAM(b, 2) PARAM(c, 3) PARAM(d, 4) PARAM(e, 2) PARAM(f, 0) PARAM(g, 2)
                 PARAM(h, 0) TRAIT(OF_JWILDFIRE))

APPLY(pdj3D)
{
    real x = r_sin(p.a * v.y) - r_cos(p.b * v.x), y = r_sin(p.c * v.x) - r_cos(p.d * v.y);
    real z = (r_sin(p.e * v.y) - r_cos(p.f * v.z)) * r_cos(p.g * v.x);
    return xyz(p.weight * x, p.weight * y, p.weight * z + r_sin(p.h * v.z));
}
