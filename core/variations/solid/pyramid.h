/* Cubes the coordinates, and puts the point on a square pyramid. By Zueuk. */
VARIATION(pyramid, TRAIT(OF_JWILDFIRE) TRAIT(READS_Z))

APPLY(pyramid)
{
    vec3 cubed = xyz(v.x * v.x * v.x, v.y * v.y * v.y, r_abs(v.z * v.z * v.z));
    return scaled(cubed, p.weight / (r_abs(cubed.x) + r_abs(cubed.y) + cubed.z + R(1e-9)));
}
