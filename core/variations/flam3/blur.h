/* A random point in the unit disc, most likely near its centre. */

/* flam3's pre_blur is the Gaussian one, so this one's pre form needs another name. */
VARIATION(blur,
          TRAIT(ADDS) TRAIT(COMMON) TRAIT(2D) IN_FILES(ALIASES("disc_blur"), PRE_NAME("disc_blur")))

APPLY(blur)
{
    real angle = TAU * random01(w);
    return polar(p.weight * random01(w), angle, p.weight * v.z);
}
