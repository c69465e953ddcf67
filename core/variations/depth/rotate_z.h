/* Turns the plane clockwise by the weight, in quarter turns. Its z replaces the sum's. */
VARIATION(rotate_z, DERIVED(cosine, sine) TRAIT(COMMON)
                    IN_FILES(ALIASES("spin_z"), JWILDFIRE_NAMES("pre_spin_z")))

PREPARE(rotate_z)
{
    p->cosine = r_cos(p->weight * PI / 2);
    p->sine = r_sin(p->weight * PI / 2);
}

APPLY(rotate_z)
{
    w->sum.z = 0;
    return xyz(p.cosine * v.x + p.sine * v.y, p.cosine * v.y - p.sine * v.x, v.z);
}
