/* juliascope, with a depth like julia3D's. By Brad Stefanov. */
VARIATION(juliascope3Db,
          PARAM(power, 3) PARAM(dist, 1) PARAM(type, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(warp, 0) PARAM(za, 1) PARAM(zb, 1) PARAM(zamount, 1) PARAM(zdist, 1)
          PARAM(mode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(wave1, 1) PARAM(wave2, 1)
          DERIVED(roots, per_power, exponent, z_scale) TRAIT(READS_Z) TRAIT(OF_JWILDFIRE))

PREPARE(juliascope3Db)
{
    p->roots = r_max(r_round(r_abs(p->power)), 1);
    p->per_power = 1 / r_nonzero(p->power);
    p->exponent = p->dist * p->per_power / 2;
    p->z_scale = p->zamount * (p->mode > 0 ? r_sin(p->wave1) * r_cos(p->wave2) : 1);
}

APPLY(juliascope3Db)
{
    real root = random_below(w, p.roots);
    real angle = p.per_power * (TAU * root + (r_is_odd(root) ? -angle_of(v) : angle_of(v)));
    real radius = r_powr(p.type > 0 ? dot(v, v) : norm2(v), p.exponent);
    real z = v.z / p.roots + p.warp;
    z *= p.z_scale * r_pow(p.za * v.x * v.x + p.zb * v.y * v.y + z * z, p.exponent * p.zdist);
    return scaled(polar(radius, angle, z), p.weight);
}
