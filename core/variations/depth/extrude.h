/* Replaces the depth by a random one up to the weight. The share `root_face` lands on the lid.
 * By Xyrus02. */
VARIATION(extrude, PARAM(root_face, 0.5) TRAIT(ADDS) TRAIT(COMMON))

APPLY(extrude)
{
    bool on_lid = random01(w) < p.root_face;
    real on_wall = p.weight * random01(w);
    w->sum.z = 0;
    return xyz(0, 0, on_lid ? r_max(p.weight, 0) : on_wall);
}
