/* The power numerator / denominator, with its own spacing of roots and a correction to the exponent
 * of the distance. By cothe. */
VARIATION(pow_block,
          PARAM(numerator, 3) PARAM(denominator, 2) PARAM(root, 1) PARAM(correctn, 1)
          PARAM(correctd, 1) DERIVED(ratio, exponent) TRAIT(2D) IN_FILES(PARAM_PREFIXES("pow_")))

PREPARE(pow_block)
{
    p->ratio = p->numerator / r_nonzero(p->denominator);
    p->exponent = p->numerator / r_nonzero(p->denominator * p->correctn / p->correctd) / 2;
}

APPLY(pow_block)
{
    real angle = (angle_of(v) + TAU * p.root * random_below(w, p.denominator)) * p.ratio;
    return polar(p.weight * r_powr(norm2(v), p.exponent), angle, w->resting_z);
}
