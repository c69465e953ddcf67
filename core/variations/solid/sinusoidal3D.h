/* Folds the plane into a square by sines, with a depth that depends on the direction.
 * By gossamer light. */
VARIATION(sinusoidal3D,)

APPLY(sinusoidal3D)
{
    return scaled(xyz(r_sin(v.x), r_sin(v.y), r_atan2(v.x * v.x, v.y * v.y) * r_cos(v.z)),
                  p.weight);
}
