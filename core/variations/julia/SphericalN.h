/* Turns the plane inside out, and repeats it `power` times about the origin. By eralex61. */
VARIATION(SphericalN, PARAM(power, 1, IN_JWILDFIRE(3)) PARAM(dist, 1) DERIVED(step) TRAIT(2D)
                      IN_FILES(JWILDFIRE_NAMES("sphericalN")))

PREPARE(SphericalN)
{
    p->step = TAU / r_nonzero(r_floor(p->power));
}

APPLY(SphericalN)
{
    real angle = angle_of(v) + p.step * random_below(w, p.power);
    real radius = p.weight / r_nonzero(r_powr(norm2(v), R(0.5) * p.dist));
    return polar(radius, FOLLOWS(p, FRACTORIUM) ? PI / 2 - angle : angle, w->resting_z);
}
