/* Sets the depth reached so far to zero, whatever the weight. */
VARIATION(flatten,
          TRAIT(ADDS) TRAIT(ONLY_Z) TRAIT(COMMON) IN_FILES(KEEPS_DEPTH(AS_MAIN), POST_IN_JWILDFIRE))

APPLY(flatten)
{
    w->sum.z = 0;
    return xyz(0, 0, 0);
}
