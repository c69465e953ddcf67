/* A loonie whose disc touches the origin from the right, and has the weight for its diameter. */
VARIATION(loonie3)

APPLY(loonie3)
{
    real excess = r_square(p.weight * r_max(v.x, 0) / r_nonzero(norm2(v))) - 1;
    real scale = p.weight * r_sqrt(excess > 0 ? excess : 1);
    return planar(w, scale * v.x, scale * v.y);
}
