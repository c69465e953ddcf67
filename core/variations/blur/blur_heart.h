/* A filled heart. The rest of the square round it collects on its outline. */
VARIATION(blur_heart,
          PARAM(p, 0.5) PARAM(a, -0.6) PARAM(b, 0.7) DERIVED(cleft, roundness) TRAIT(ADDS))

PREPARE(blur_heart)
{
    real height = r_nonzero(r_abs(p->a) + r_abs(p->b));
    p->cleft = p->a / height;
    p->roundness = p->b / height;
}

APPLY(blur_heart)
{
    real x = random11(w);
    real y = random11(w);
    real middle = p.cleft * (r_powr(r_abs(x), p.p) - 1);
    real half = p.roundness * r_sqrt(1 - x * x);
    return planar(w, p.weight * x,
                  p.weight * (y < 0 ? r_max(y, middle - half) : r_min(y, middle + half)));
}
