/* Adds the point to the main variations' input, the more of it the deeper it lies. After a blur, in
 * the post stage, that gives depth of field. By zy0rg. */
VARIATION(depth, PARAM(power, 1) TRAIT(READS_Z))

APPLY(depth)
{
    real share = v.z == 0 ? 0 : r_powr(r_abs(v.z), p.power);
    return scaled(plus(w->input, scaled(v, share)), p.weight);
}
