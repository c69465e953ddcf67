/* Turns space about the x axis by the weight, in quarter turns. Its x replaces the sum's. */
VARIATION(rotate_x, DERIVED(cosine, sine) TRAIT(READS_Z) IN_FILES(KEEPS_DEPTH(AS_PRE | AS_POST)))

PREPARE(rotate_x)
{
    p->cosine = r_cos(p->weight * PI / 2);
    p->sine = r_sin(p->weight * PI / 2);
}

APPLY(rotate_x)
{
    w->sum.x = 0;
    return xyz(v.x, p.cosine * v.y + p.sine * v.z, p.cosine * v.z - p.sine * v.y);
}
