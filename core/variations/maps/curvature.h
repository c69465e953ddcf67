/* Unrolls the plane: x is the curvature of the point's circle, and y its unweighted angle. */
VARIATION(curvature)

APPLY(curvature)
{
    return planar(w, p.weight / r_nonzero(radius_of(v)), angle_of(v));
}
