/* The complex logarithm; only its real part heeds the base. By cothe. */
VARIATION(log, PARAM(base, 2.71828182845904523536, NOT_IN_JWILDFIRE) DERIVED(scale) TRAIT(COMMON)
               TRAIT(2D) IN_FILES(ALIASES("log_", "logn"), PARAM_PREFIXES("logn_")))

PREPARE(log)
{
    real least = FOLLOWS(*p, APOPHYSIS) ? R(1e-6) : 0;
    p->scale = p->weight / (2 * r_log(r_nonzero(r_max(p->base, least))));
}

APPLY(log)
{
    return xyz(p.scale * r_log(norm2(v)), p.weight * angle_of(v), p.weight * v.z);
}
