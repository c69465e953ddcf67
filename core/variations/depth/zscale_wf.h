/* Scales the depth by the weight, and then moves it. */
VARIATION(zscale_wf, PARAM(ztranslate, 0) TRAIT(OF_JWILDFIRE) IN_FILES(MAIN_IN_JWILDFIRE))

APPLY(zscale_wf)
{
    bool summed = w->stage == STAGE_MAIN;
    return xyz(summed ? 0 : v.x, summed ? 0 : v.y, p.weight * v.z + p.ztranslate);
}
