/* Takes the weight's share off the depth reached so far. Before the main stage there is none. */
VARIATION(partial_flatten, DERIVED(kept) TRAIT(ADDS) TRAIT(ONLY_Z) TRAIT(OF_JWILDFIRE)
                           IN_FILES(JWILDFIRE_NAMES("pre_flatten", "post_flatten")))

PREPARE(partial_flatten)
{
    p->kept = 1 - r_min(r_abs(p->weight), 1);
}

APPLY(partial_flatten)
{
    w->sum.z *= w->stage == STAGE_PRE ? 1 : p.kept;
    return xyz(0, 0, 0);
}
