/* The Mobius map (a v + b) / (c v + d) of quaternions, without the result's fourth part.
 * By zephyrtronium. */
VARIATION(mobiq, PARAM(at, 1, SPELT("qat")) PARAM(ax, 0, SPELT("qax")) PARAM(ay, 0, SPELT("qay"))
                 PARAM(az, 0, SPELT("qaz")) PARAM(bt, 0, SPELT("qbt")) PARAM(bx, 0, SPELT("qbx"))
                 PARAM(by, 0, SPELT("qby")) PARAM(bz, 0, SPELT("qbz")) PARAM(ct, 0, SPELT("qct"))
                 PARAM(cx, 0, SPELT("qcx")) PARAM(cy, 0, SPELT("qcy")) PARAM(cz, 0, SPELT("qcz"))
                 PARAM(dt, 1, SPELT("qdt")) PARAM(dx, 0, SPELT("qdx")) PARAM(dy, 0, SPELT("qdy"))
                 PARAM(dz, 0, SPELT("qdz")) TRAIT(READS_Z) IN_FILES(PARAM_PREFIXES("mobiq_q")))

typedef struct {
    real t, i, j, k;
} MobiqNumber;

/* a b + c */
KERNEL_FUNCTION MobiqNumber mobiq_multiply_add(MobiqNumber a, MobiqNumber b, MobiqNumber c)
{
    c.t += a.t * b.t - a.i * b.i - a.j * b.j - a.k * b.k;
    c.i += a.t * b.i + a.i * b.t + a.j * b.k - a.k * b.j;
    c.j += a.t * b.j - a.i * b.k + a.j * b.t + a.k * b.i;
    c.k += a.t * b.k + a.i * b.j - a.j * b.i + a.k * b.t;
    return c;
}

APPLY(mobiq)
{
    MobiqNumber a = {p.at, p.ax, p.ay, p.az}, b = {p.bt, p.bx, p.by, p.bz};
    MobiqNumber c = {p.ct, p.cx, p.cy, p.cz}, d = {p.dt, p.dx, p.dy, p.dz};
    MobiqNumber point = {v.x, v.y, v.z, 0}, zero = {0, 0, 0, 0};
    MobiqNumber below = mobiq_multiply_add(c, point, d);
    MobiqNumber conjugate = {below.t, -below.i, -below.j, -below.k};
    MobiqNumber product = mobiq_multiply_add(mobiq_multiply_add(a, point, b), conjugate, zero);
    real length2 = mobiq_multiply_add(below, conjugate, zero).t;
    return scaled(xyz(product.t, product.i, product.j), p.weight / length2);
}
