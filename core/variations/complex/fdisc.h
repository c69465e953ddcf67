/* A disc in which the angle becomes the distance, and the whole distance one full turn. */
VARIATION(fdisc)

APPLY(fdisc)
{
    real radius = angle_of(v) * (1 / TAU) + R(0.5);
    return polar(p.weight * radius, TAU / (radius_of(v) + 1), w->resting_z);
}
