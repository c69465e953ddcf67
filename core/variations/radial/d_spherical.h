/* Inverts a share of the points in the unit circle, and leaves the rest. By tatasz. */
VARIATION(d_spherical, PARAM(share, 0.5, NAMED("d_spherical_weight"), SPELT("d_spher_weight"))
                       TRAIT(2D) IN_FILES(PARAM_PREFIXES("d_spher_")))

APPLY(d_spherical)
{
    real scale = p.weight / (random01(w) < p.share ? r_nonzero(norm2(v)) : 1);
    return planar(w, scale * v.x, scale * v.y);
}
