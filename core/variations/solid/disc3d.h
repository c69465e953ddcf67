/* Exchanges radius and angle, as disc does, and gives the result a height. By Larry Berlin. */
VARIATION(disc3d, PARAM(pi, PI) DERIVED(gain))

PREPARE(disc3d)
{
    p->gain = p->weight / r_nonzero(p->pi);
}

APPLY(disc3d)
{
    real radius = radius_of(v), turn = p.pi * radius;
    return scaled(xyz(r_sin(turn), r_cos(turn), radius * r_cos(v.z)), p.gain * bearing_of(v));
}
