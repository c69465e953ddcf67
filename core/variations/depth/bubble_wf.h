/* bubble, with the depth of either half of its sphere. */
VARIATION(bubble_wf, TRAIT(OF_JWILDFIRE))

APPLY(bubble_wf)
{
    real factor = p.weight / (R(0.25) * norm2(v) + 1), height = 2 * factor - p.weight;
    return xyz(factor * v.x, factor * v.y, random_bit(w) ? height : -height);
}
