/* Inverts in the unit sphere, moves by (cx, -cy, cz) and inverts again. */
VARIATION(curl3D, PARAM(cx, 0) PARAM(cy, 0) PARAM(cz, 0) DERIVED(step_squared) TRAIT(READS_Z))

PREPARE(curl3D)
{
    p->step_squared = p->cx * p->cx + p->cy * p->cy + p->cz * p->cz;
}

APPLY(curl3D)
{
    vec3 step = xyz(p.cx, -p.cy, p.cz);
    real r2 = dot(v, v), denominator = 1 + 2 * dot(step, v) + p.step_squared * r2;
    return scaled(plus(v, scaled(step, r2)), p.weight / r_nonzero(denominator));
}
