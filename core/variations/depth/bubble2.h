/* Bubble in space, scaled along x and y. The parameter z parts and swells the two halves.
 * By FracFx. */
VARIATION(bubble2,
          PARAM(x, 1) PARAM(y, 1) PARAM(z, 0) TRAIT(READS_Z) IN_FILES(PARAM_PREFIXES("bubble_")))

APPLY(bubble2)
{
    real scale = p.weight / (R(0.25) * dot(v, v) + 1);
    real parted = p.weight * (v.z + (v.z < 0 ? -p.z : p.z));
    return xyz(scale * p.x * v.x, scale * p.y * v.y, parted + scale * p.z * v.z);
}
