/* Spins a polygon of `n` sides, or a strip for n = 2, and pushes the rest away by `space`. What the
 * spin moves out of the polygon is mirrored back into one of its corners. By FarDareisMai. */
VARIATION(lazyjess, PARAM(n, 4, ROUNDED_BY_JWILDFIRE) PARAM(spin, PI) PARAM(space, 0)
                    PARAM(corner, 1, ROUNDED_BY_JWILDFIRE)
                    DERIVED(slice, apothem, corner_angle, mirror_scale) TRAIT(2D))

PREPARE(lazyjess)
{
    real sides = r_max(p->n, 2);
    p->slice = TAU / sides;
    p->apothem = sides == 2 ? p->weight : p->weight * SQRT2 * r_cos(p->slice / 2);
    p->corner_angle = (p->corner - 1) * p->slice;
    p->mirror_scale = sides == 2 ? 1 : p->weight;
}

KERNEL_FUNCTION bool lazyjess_inside(params_lazyjess p, real radius, real angle)
{
    real from_normal = r_fmod(angle + TAU + p.slice / 2, p.slice) - p.slice / 2;
    /* Only a spin far below zero makes this negative, and then a polygon counts it as outside. */
    real cosine = r_cos(from_normal);
    real depth = cosine > 0 || p.n <= 2 ? p.apothem : 0;
    return radius * r_abs(cosine) < depth;
}

APPLY(lazyjess)
{
    real r = radius_of(v), angle = angle_of(v);
    bool stays = lazyjess_inside(p, p.weight * r, angle + p.spin);
    real spun_radius = r * (stays ? 1 : p.mirror_scale);
    real spun_angle = stays ? angle + p.spin : -angle - p.corner_angle;
    bool inside = lazyjess_inside(p, r, angle);
    return polar(p.weight * (inside ? spun_radius : r + p.space), inside ? spun_angle : angle,
                 w->resting_z);
}
