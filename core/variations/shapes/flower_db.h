/* Scales each ray so that circles become flowers, with a stem in depth and petals that fold beyond
 * a radius. By dark-beam and Gregg Helt. */
VARIATION(flower_db, PARAM(petals, 6) PARAM(petal_split, 0) PARAM(petal_spread, 1)
                     PARAM(stem_thickness, 1) PARAM(stem_length, 0) PARAM(petal_fold_strength, 0)
                     PARAM(petal_fold_radius, 1) DERIVED(lowest) TRAIT(OF_JWILDFIRE))

PREPARE(flower_db)
{
    p->lowest = p->stem_length == 0 ? R(-1e30) : -p->stem_length;
}

APPLY(flower_db)
{
    real phase = p.petals * angle_of(v);
    real factor = p.weight * r_abs((p.petal_spread + r_sin(phase)) * r_cos(p.petal_split * phase));
    vec3 flower = xyz(factor * v.y, factor * v.x, 0);
    real stem = p.stem_thickness * (1 - 2 / r_nonzero(factor * radius_of(v)));
    real fold = p.petal_fold_strength *
                r_max(radius_of(plus(w->sum, flower)) - p.petal_fold_radius, 0);
    return xyz(flower.x, flower.y, r_max(w->resting_z + stem + fold, p.lowest - w->sum.z));
}
