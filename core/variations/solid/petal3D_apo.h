/* petal, bent along its length, and cupped or tilted across it as `style` says. By Larry Berlin. */
VARIATION(petal3D_apo, PARAM(width, 1) PARAM(Zshape, 0.25) PARAM(scale1, 0.25) PARAM(scale2, 0.25)
                       PARAM(style, 0) DERIVED(slope, cupping, tilting) TRAIT(OF_JWILDFIRE))

PREPARE(petal3D_apo)
{
    real share = r_min(2 * r_square(p->style), 1);
    p->slope = r_max(r_abs(p->scale1) - 1, 0);
    p->cupping = p->Zshape * (1 - share);
    p->tilting = p->Zshape * r_copysign(share, p->style);
}

APPLY(petal3D_apo)
{
    vec3 spoke = polar(r_cos(v.y), v.x, 0);
    real factor = p.weight * r_cos(v.x), y = factor * p.width * spoke.y * r_square(spoke.y);
    real bend = R(0.5) * (p.slope * v.x - r_sin(PI * p.scale1 * v.x));
    real cupped = bend + r_sin(r_abs(PI * p.scale2 * v.y)), tilted = bend + R(0.5) * p.scale2 * y;
    return xyz(factor * spoke.x * r_square(spoke.x), y,
               p.weight * (p.cupping * cupped + p.tilting * tilted));
}
