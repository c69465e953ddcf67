/* A circle, sphere, cube, square, triangle, pyramid or torus, hollow or filled. */
#include "variations/shared/axes.h"
#include "variations/shared/scatter.h"

VARIATION(primitives_wf, PARAM(shape, 1, WHOLE) PARAM(a, 1) PARAM(b, 1) PARAM(filled, 0, WHOLE)
                         DERIVED(skin_chance) TRAIT(OF_JWILDFIRE))

enum {
    PRIMITIVE_CIRCLE,
    PRIMITIVE_SPHERE,
    PRIMITIVE_CUBE,
    PRIMITIVE_SQUARE,
    PRIMITIVE_TRIANGLE,
    PRIMITIVE_PYRAMID,
    PRIMITIVE_TORUS
};

PREPARE(primitives_wf)
{
    /* A filled shape keeps a few points on its skin. */
    p->skin_chance = p->filled <= 0 ? 1 : p->shape == (int)PRIMITIVE_SQUARE ? R(0.025) : R(0.05);
}

/* `lot` is a random point of the unit cube about the origin. */
KERNEL_FUNCTION vec3 primitives_wf_pyramid(Walker *w, vec3 lot, real face)
{
    if (face == 0)
        return xyz(random_centred(w), R(0.5), lot.z);
    real climb = lot.y + R(0.5), inset = (1 - climb) / 2, y = R(0.5) - SQRT3 / 2 * climb;
    real out = r_is_odd(face) ? -inset : inset;
    return face <= 2 ? xyz(out, y, lot.x) : xyz(lot.x, y, out);
}

APPLY(primitives_wf)
{
    vec3 lot = random_in_cube(w);
    real pick = random01(w);
    bool on_skin = random01(w) < p.skin_chance;
    real radius = on_skin ? 1 : pick, wall = on_skin ? r_copysign(R(0.5), lot.z) : lot.z;
    real flat_z = flat_depth(w, PRESERVED_Z(p, v.z));

    if (p.shape == (int)PRIMITIVE_CUBE)
        return scaled(laid_on_axes(xyz(lot.x, lot.y, wall), r_floor(3 * pick)), p.weight);
    if (p.shape == (int)PRIMITIVE_SQUARE)
        return xyz(p.weight * (pick < R(0.5) ? wall : lot.x),
                   p.weight * (pick < R(0.5) ? lot.x : wall), flat_z);

    /* Triangles are cut from a square. The half of the points that miss stay at the origin. */
    real height = lot.y + R(0.5);
    bool hits = 2 * r_abs(lot.x) + height < 1;
    if (p.shape == (int)PRIMITIVE_TRIANGLE) /* it ignores the weight */
        return xyz(hits ? 2 * lot.x : 0, hits ? -height : 0, flat_z);
    if (p.shape == (int)PRIMITIVE_PYRAMID)
        return scaled(primitives_wf_pyramid(w, lot, r_floor(5 * pick)), hits ? p.weight : 0);

    vec3 spoke = polar(p.weight * radius, TAU * lot.x, flat_z), around = polar(1, TAU * lot.y, 0);
    if (p.shape == (int)PRIMITIVE_CIRCLE)
        return spoke;
    if (p.shape == (int)PRIMITIVE_TORUS) {
        real reach = p.a * spoke.y + 2 * p.b * p.weight;
        return xyz(reach * around.y, p.a * spoke.x, reach * around.x);
    }
    return xyz(spoke.y * around.x, spoke.y * around.y, spoke.x);
}
