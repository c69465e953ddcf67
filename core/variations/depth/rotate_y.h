/* Turns space about the y axis by the weight, in quarter turns. Its y replaces the sum's. */
VARIATION(rotate_y, DERIVED(cosine, sine) TRAIT(READS_Z) IN_FILES(KEEPS_DEPTH(AS_PRE | AS_POST)))

PREPARE(rotate_y)
{
    p->cosine = r_cos(p->weight * PI / 2);
    p->sine = r_sin(p->weight * PI / 2);
}

APPLY(rotate_y)
{
    w->sum.y = 0;
    return xyz(p.cosine * v.x - p.sine * v.z, v.y, p.cosine * v.z + p.sine * v.x);
}
