/* Cuts a square about the origin into parts that it shifts or mirrors, and mirrors what lies left
 * of it or below it in the diagonal. The weight is its size. By Nic Anderson and Brad Stefanov. */
#include "variations/shared/complex.h"

VARIATION(tqmirror,
          PARAM(preset, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(a, 1) PARAM(b, 1) PARAM(c, 1)
          PARAM(d, 1) PARAM(e, 1) PARAM(f, 1) PARAM(g, 1) PARAM(h, 1) PARAM(i, 1) PARAM(j, 1)
          PARAM(k, 1) PARAM(l, 0) PARAM(m, 0) PARAM(n, 0) PARAM(o, 0) PARAM(p, 0) PARAM(q, 0)
          PARAM(r, 1) PARAM(s, 1) PARAM(type, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(mode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) DERIVED(box_x, rest_x, rest_y)
          TRAIT(OF_JWILDFIRE))

PREPARE(tqmirror)
{
    p->mode = r_clamp(p->mode, 0, 2);
    p->box_x = p->mode == 2 ? p->h : -p->h;
    p->rest_x = p->mode == 1 ? -p->j : p->j;
    p->rest_y = p->mode == 0 ? p->k : -p->k;
}

APPLY(tqmirror)
{
    real size = p.weight, z = flat_depth(w, PRESERVED_Z(p, v.z));
    vec3 beyond = p.type > 0 ? planar(w, p.r * v.x, p.s * v.y) : xyz(p.r * v.y, p.s * v.x, z);
    if (r_min(v.x + size * p.d - p.l, v.y + size * p.e - p.m) < 0)
        return beyond;
    if (r_max(v.x - p.n, v.y - p.o) < 0)
        return xyz(v.x + size * p.f, v.y + size * p.g, z);
    real room_x = r_min(size - p.q - v.x, v.x + size * p.b - p.l);
    real room_y = r_min(size * p.a - v.y, v.y + size * p.c - p.p);
    if (r_min(room_x, room_y) > 0)
        return xyz(p.box_x * v.y, -p.i * v.x, z);
    return xyz(p.rest_x * v.x, p.rest_y * v.y, z);
}
