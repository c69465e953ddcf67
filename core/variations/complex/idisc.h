/* A disc in which the signed angle becomes the distance, and the whole distance half a turn.
 * By Michael Faber. */
VARIATION(idisc, TRAIT(2D))

APPLY(idisc)
{
    return polar(p.weight * (1 / PI) * angle_of(v), PI / (radius_of(v) + 1), w->resting_z);
}
