/* One of `order` copies, turned about a centre, each with its colour shifted further.
 * By Andreas Maschke. */
VARIATION(point_symmetry_wf, PARAM(centre_x, 0.25) PARAM(centre_y, 0.5) PARAM(order, 3, WHOLE)
                             PARAM(colorshift, 0) DERIVED(step) TRAIT(OF_JWILDFIRE) TRAIT(COLORS))

PREPARE(point_symmetry_wf)
{
    p->order = r_max(p->order, 1);
    p->step = -TAU / p->order;
}

APPLY(point_symmetry_wf)
{
    real copy = random_below(w, p.order);
    vec3 offset = turned(minus(v, xyz(p.centre_x, p.centre_y, 0)), p.step * copy);
    w->color = r_fmod(w->color + copy * p.colorshift, 1);
    return planar(w, p.centre_x + p.weight * offset.x, p.centre_y + p.weight * offset.y);
}
