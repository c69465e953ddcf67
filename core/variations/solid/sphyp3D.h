/* An inversion in the unit sphere, with a power of its own for each axis. */
VARIATION(sphyp3D, PARAM(stretchx, 1) PARAM(stretchy, 1) PARAM(stretchz, 1) PARAM(zon, 1, WHOLE)
                       TRAIT(READS_Z))

APPLY(sphyp3D)
{
    real square = r_nonzero(dot(v, v));
    vec3 point = scaled(v, p.weight);
    return xyz(point.x * r_powr(square, -p.stretchx), point.y * r_powr(square, -p.stretchy),
               p.zon > 0 ? point.z * r_powr(square, -p.stretchz) : w->resting_z);
}
