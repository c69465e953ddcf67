/* petal, with a phase for each of its factors and a choice of depths.
 * By Raykoid666 and Brad Stefanov. */
VARIATION(petal3D,
          PARAM(mode, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(x1, 0) PARAM(x2, 0) PARAM(x3, 0)
          PARAM(x4, 0) PARAM(x5, 0) PARAM(x6, 0) PARAM(y1, 0) PARAM(y2, 0) PARAM(y3, 0) PARAM(y4, 0)
          PARAM(y5, 0) PARAM(y6, 0) PARAM(z1, 0) PARAM(z2, 0) PARAM(z3, 0) PARAM(z4, 0) PARAM(z5, 0)
          PARAM(z6, 0) PARAM(warp, 1) TRAIT(OF_JWILDFIRE))

KERNEL_FUNCTION real petal3D_sines(real angle, real a, real b, real c)
{
    return r_sin(angle + a) * r_sin(angle + b) * r_sin(angle + c);
}

KERNEL_FUNCTION real petal3D_cosines(real angle, real a, real b, real c)
{
    return r_cos(angle + a) * r_cos(angle + b) * r_cos(angle + c);
}

APPLY(petal3D)
{
    /* The depth's two angles are (z, x), (z, y), (y, z) or (x, z), in modes 1 to 4. */
    real first = p.mode >= 4 ? v.x : v.y, second = p.mode == 1 ? v.x : v.y;
    first = p.mode <= 2 ? v.z : first;
    second = p.mode >= 3 ? v.z : second;
    real x = petal3D_cosines(v.x, p.x1, p.x3, p.x5) * petal3D_cosines(v.y, p.x2, p.x4, p.x6);
    real y = petal3D_sines(v.x, p.y1, p.y3, p.y5) * petal3D_cosines(v.y, p.y2, p.y4, p.y6);
    real z = petal3D_sines(first, p.z1, p.z3, p.z5) * petal3D_cosines(second, p.z2, p.z4, p.z6);
    real factor = p.weight * r_cos(p.warp * v.x);
    return xyz(factor * x, factor * y, p.mode <= 0 ? p.weight * v.z : factor * z);
}
