/* An inversion in the unit sphere, with a power of its own for each axis. */
VARIATION(sphyp3D, PARAM(stretchx, 1) PARAM(stretchy, 1) PARAM(stretchz, 1) PARAM(zon, 1, WHOLE)
                   DERIVED(z_share) TRAIT(READS_Z))

PREPARE(sphyp3D)
{
    p->z_share = p->zon > 0 ? 1 : 0;
}

APPLY(sphyp3D)
{
    real square = r_nonzero(dot(v, v));
    vec3 point = scaled(v, p.weight);
    return xyz(point.x * r_powr(square, -p.stretchx), point.y * r_powr(square, -p.stretchy),
               p.z_share * point.z * r_powr(square, -p.stretchz) + (1 - p.z_share) * w->resting_z);
}
