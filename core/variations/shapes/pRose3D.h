/* Puts each point on the rose curve r = l cos(k angle + c), at a height that waves with its radius.
 * A negative `opt` or `opt3` adds a faint reflection below. By Larry Berlin. */
VARIATION(pRose3D, PARAM(l, 1) PARAM(k, 3) PARAM(c, 0) PARAM(z1, 1) PARAM(z2, 1)
                   PARAM(refsc, 1, SPELT("refSc")) PARAM(opt, 1) PARAM(optsc, 1, SPELT("optSc"))
                   PARAM(opt3, 0) PARAM(transp, 0.5) PARAM(dist, 1) PARAM(wagsc, 0)
                   PARAM(crvsc, 0, SPELT("srvsc")) PARAM(f, 3) PARAM(wigsc, 0) PARAM(offset, 0)
                   DERIVED(per_length, second_share, third_share, swapped, reflected_share, ripples,
                           ripple_phase))

PREPARE(pRose3D)
{
    p->per_length = 1 / r_nonzero(p->l);
    p->second_share = r_clamp(r_abs(p->opt) - 1, 0, 1);
    p->third_share = r_min(r_abs(p->opt3), 1);
    p->swapped = r_copysign(1, p->opt) < 0 || p->opt3 < 0 ? 1 : 0;
    p->reflected_share = p->swapped * r_min(r_square(p->transp), 1) / 2;
    p->ripples = p->k * p->f / 2;
    p->ripple_phase = p->offset * TAU / r_nonzero(p->k);
}

/* A blend of three profiles, which wave with the first, second and fourth power of the radius. */
KERNEL_FUNCTION real pRose3D_profile(const params_pRose3D *p, real radius)
{
    real t = radius * p->per_length, t2 = t * t;
    real rate = PI * r_abs(p->optsc), slope = R(0.4) * p->wagsc * radius;
    real arch = R(0.5) * p->crvsc * r_sin(PI * t), late_arch = R(0.5) * p->crvsc * r_sin(PI * t2);
    real first = r_sin(rate * t) + slope + (p->swapped > 0 ? late_arch : arch);
    real second = r_sin(rate * t2) + slope + arch;
    real third = r_sin(rate * t2 * t2) + slope * radius + (p->swapped > 0 ? arch : late_arch);
    return r_lerp(r_lerp(first, second, p->second_share), third, p->third_share);
}

APPLY(pRose3D)
{
    real angle = angle_of(v), half = R(0.5) * p.weight;
    bool reflected = random01(w) < p.reflected_share;
    real ripple = R(0.125) * p.wigsc * norm2(v) * r_sin(p.ripples * angle + p.ripple_phase);
    real height = (reflected ? p.z2 : p.z1) * pRose3D_profile(&p, radius_of(v)) + ripple + p.dist;
    real radius = (reflected ? p.refsc : 1) * p.l * r_cos(p.k * angle + p.c);
    return polar(half * radius, angle, half * (reflected ? -height : height));
}
