/* One of `order` copies, turned about a centre, from which the weight also scales.
 * By Fractalthew. */
VARIATION(point_symmetry, PARAM(centre_x, 0.15) PARAM(centre_y, 0.5) PARAM(order, 3) DERIVED(step))

PREPARE(point_symmetry)
{
    p->step = -TAU / r_nonzero(p->order);
}

APPLY(point_symmetry)
{
    vec3 offset = turned(minus(v, xyz(p.centre_x, p.centre_y, 0)),
                         p.step * random_below(w, p.order));
    return planar(w, p.centre_x + p.weight * offset.x, p.centre_y + p.weight * offset.y);
}
