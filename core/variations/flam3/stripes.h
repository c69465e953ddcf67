/* Narrows each column of unit width by `space`, and bows it by `warp`. */
VARIATION(stripes, PARAM(space, 0.5, IN_FLAM3(0), IN_JWILDFIRE(0.2))
                   PARAM(warp, 0, IN_JWILDFIRE(0.6)) DERIVED(narrowing) TRAIT(COMMON) TRAIT(2D))

PREPARE(stripes)
{
    bool is_free = FOLLOWS(*p, FLAM3) || FOLLOWS(*p, JWILDFIRE);
    p->narrowing = is_free ? p->space : r_clamp(p->space, R(0.5), 5);
}

APPLY(stripes)
{
    real offset = v.x - r_floor(v.x + R(0.5));
    return planar(w, p.weight * (v.x - p.narrowing * offset),
                  p.weight * (v.y + p.warp * offset * offset));
}
