/* Tilts the plane about the x axis by `angle` quarter turns, seen from the distance `dist`. */
VARIATION(perspective,
          PARAM(angle, 0, NEUTRAL(0), IN_JWILDFIRE(0.62)) PARAM(dist, 0, IN_JWILDFIRE(2.2))
          DERIVED(sine, scale_x, scale_y) TRAIT(BLENDS_WITH_NEUTRAL) TRAIT(COMMON) TRAIT(2D))

PREPARE(perspective)
{
    p->sine = r_sin(p->angle * PI / 2);
    p->scale_x = p->weight * p->dist;
    p->scale_y = p->scale_x * r_cos(p->angle * PI / 2);
    /* Seen from no distance, a plane that is not tilted escapes in flam3 and is a dot elsewhere. */
    p->dist = FOLLOWS(*p, FLAM3) ? p->dist : r_nonzero(p->dist);
}

APPLY(perspective)
{
    real nearness = 1 / (p.dist - p.sine * v.y);
    return planar(w, p.scale_x * v.x * nearness, p.scale_y * v.y * nearness);
}
