/* Tilts the plane about the x axis by `angle` quarter turns, seen from the distance `dist`. */
VARIATION(perspective, PARAM(angle, 0, NEUTRAL(0)) PARAM(dist, 0) DERIVED(sine, scale_x, scale_y)
                           TRAIT(BLENDS_WITH_NEUTRAL))

PREPARE(perspective)
{
    p->sine = r_sin(p->angle * PI / 2);
    p->scale_x = p->weight * p->dist;
    p->scale_y = p->scale_x * r_cos(p->angle * PI / 2);
}

APPLY(perspective)
{
    real nearness = 1 / r_nonzero(p.dist - p.sine * v.y);
    return planar(w, p.scale_x * v.x * nearness, p.scale_y * v.y * nearness);
}
