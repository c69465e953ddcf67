/* Wraps the plane round a torus: x runs along the ring and y round the tube. Away from 1, `inv`
 * gives the ring n lobes, and `sor` unrolls the tube upward. By gossamer light. */
VARIATION(taurus, PARAM(r, 3) PARAM(n, 5) PARAM(inv, 1.5) PARAM(sor, 1))

APPLY(taurus)
{
    real ring = p.r * r_lerp(r_cos(p.n * v.x), 1, p.inv);
    return polar(p.weight * (ring + r_sin(v.y)), v.x, r_lerp(v.y, p.weight * r_cos(v.y), p.sor));
}
