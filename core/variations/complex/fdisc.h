/* A disc in which the angle becomes the distance, and the whole distance one full turn. JWildfire
 * can shift each part, and mix in multiples of the point. */
VARIATION(fdisc, PARAM(ashift, 1, ONLY_IN_JWILDFIRE) PARAM(rshift, 1, ONLY_IN_JWILDFIRE)
                 PARAM(xshift, 0, ONLY_IN_JWILDFIRE) PARAM(yshift, 0, ONLY_IN_JWILDFIRE)
                 PARAM(term1, 1, ONLY_IN_JWILDFIRE) PARAM(term2, 0, ONLY_IN_JWILDFIRE)
                 PARAM(term3, 0, ONLY_IN_JWILDFIRE) PARAM(term4, 0, ONLY_IN_JWILDFIRE) TRAIT(2D))

KERNEL_FUNCTION real fdisc_mixed(params_fdisc p, real x, real radius, real wave)
{
    return radius * (wave * (p.term1 + p.term2 * x) + p.term3 * x) + p.term4 * x;
}

KERNEL_FUNCTION vec3 fdisc_in_full(params_fdisc p, vec3 v)
{
    real radius = p.weight * (angle_of(v) * (1 / TAU) + R(0.5) * p.rshift);
    real angle = TAU / (radius_of(v) + p.ashift);
    return xyz(fdisc_mixed(p, v.x, radius, r_cos(angle + p.xshift)),
               fdisc_mixed(p, v.y, radius, r_sin(angle + p.yshift)), 0);
}

APPLY(fdisc)
{
    if (FOLLOWS(p, JWILDFIRE))
        return fdisc_in_full(p, v);
    real radius = angle_of(v) * (1 / TAU) + R(0.5);
    return polar(p.weight * radius, TAU / (radius_of(v) + 1), w->resting_z);
}
