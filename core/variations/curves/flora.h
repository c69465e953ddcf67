/* Puts each point on or in one of 25 leaves and flowers. `shapeMod` varies each in its own way, and
 * `distort` lets the point's place bend it. By Brad Stefanov. */
#include "variations/shared/leaves.h"

VARIATION(flora, PARAM(leafType, 0, WHOLE) PARAM(filled, 1) PARAM(scale, 1) PARAM(distort, 0.1)
                 PARAM(shapeMod, 0.5) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(flora)
{
    p->leafType = r_clamp(p->leafType, 0, 24);
}

enum {
    FLORA_GINKGO,
    FLORA_CANNABIS,
    FLORA_CLOVER,
    FLORA_ROSE,
    FLORA_DAISY,
    FLORA_BUTTERFLY,
    FLORA_OAK,
    FLORA_TEARDROP,
    FLORA_LOTUS,
    FLORA_SYCAMORE,
    FLORA_ASH,
    FLORA_MONSTERA,
    FLORA_ANISE,
    FLORA_HOLLY,
    FLORA_SWEETGUM,
    FLORA_GRAPE,
    FLORA_CASTOR,
    FLORA_HOSTA,
    FLORA_ALOCASIA,
    FLORA_DANDELION,
    FLORA_COLUMBINE,
    FLORA_BIRCH,
    FLORA_TULIP,
    FLORA_LINDEN,
    FLORA_FIDDLEHEAD
};

KERNEL_FUNCTION real flora_lobes(real depth, real count, real t)
{
    return 1 + depth * r_cos(count * t);
}

/* On the ray through `direction`, with the outline stretched along x. */
KERNEL_FUNCTION vec3 flora_at(vec3 direction, real radius, real width)
{
    return xyz(width * radius * direction.x, radius * direction.y, 0);
}

/* Most outlines are written in t, which is a right angle ahead of the point's own angle. Some of
 * them lie `ahead` by as much, and some `along` the point's ray. */
KERNEL_FUNCTION vec3 flora_outline(int32_t kind, real angle, real mod)
{
    real t = angle + PI / 2;
    vec3 along = polar(1, angle, 0), ahead = xyz(-along.y, along.x, 0);
    real sine = ahead.y, cosine = ahead.x, drop = 1 - R(0.9) * sine, r;
    switch (kind) {
    case FLORA_GINKGO:
        r = (1 - R(0.8) * mod * r_powr(r_abs(cosine), 50)) * flora_lobes(R(0.05), 8, t);
        return scaled(ahead, sine > 0 ? r : 0);
    case FLORA_CANNABIS:
        r = flora_lobes(R(0.5) + R(0.8) * mod, 8, t) * flora_lobes(R(0.1), 24, t) * (1 + sine);
        return scaled(along, r * (R(0.9) + R(0.05) * r_cos(200 * t)));
    case FLORA_CLOVER:
        r = flora_lobes(R(-0.8), 4, t) * (1 - (R(0.75) - 3 * mod) * r_square(r_sin(4 * t)));
        return polar(r, angle + PI / 4, 0);
    case FLORA_ROSE:
        return flora_at(ahead, r_max(sine, 0) * flora_lobes(R(0.1) * mod, 40, t), R(0.7));
    case FLORA_DAISY:
        return scaled(ahead, R(0.72) + R(0.6) * r_cos((8 + 16 * mod) * t));
    case FLORA_BUTTERFLY:
        r = r_exp(cosine) - 2 * r_cos(4 * t) + leaf_power(r_sin(t / 12), 5);
        return scaled(along, r * (R(0.7) + R(0.6) * mod));
    case FLORA_OAK:
        return scaled(along, (1 + R(0.8) * sine) * flora_lobes(R(0.1) + R(0.2) * mod, 14, t));
    case FLORA_TEARDROP:
        return flora_at(ahead, drop * flora_lobes(R(0.02), 60, t), R(0.6) + R(0.4) * mod);
    case FLORA_LOTUS:
        r = flora_lobes(R(0.05), 12, t);
        return xyz(r * along.x, r * along.y + (R(0.1) + R(0.4) * mod) * (1 - r), 0);
    case FLORA_SYCAMORE:
        r = flora_lobes(R(0.1) + R(0.4) * mod, 5, t) * flora_lobes(R(0.05), 25, t);
        return scaled(along, r * (1 - R(0.5) * sine));
    case FLORA_ASH:
        return flora_at(ahead, r_max(sine, 0) * flora_lobes(R(0.05) + R(0.3) * mod, 30, t), R(0.6));
    case FLORA_MONSTERA:
        r = drop * (1 - R(0.8) * mod * leaf_power(r_sin(R(2.5) * t), 10));
        return scaled(ahead, r * (1 - R(0.7) * mod * leaf_power(r_cos(R(3.5) * t), 10)));
    case FLORA_ANISE:
        return scaled(ahead, flora_lobes(R(0.2) + R(0.4) * mod, 8, t));
    case FLORA_HOLLY:
        return flora_at(ahead, 1 - (R(0.15) + R(0.2) * mod) * r_abs(r_sin(5 * t)), R(0.7));
    case FLORA_SWEETGUM:
        r = 1 - (R(0.3) + R(0.4) * mod) * r_abs(r_sin(R(2.5) * t));
        return scaled(ahead, r * flora_lobes(R(0.04), 40, t));
    case FLORA_GRAPE:
        r = 1 + (R(0.1) + R(0.2) * mod) * (r_cos(3 * t) - R(0.5) * r_cos(5 * t));
        return scaled(ahead, r * (flora_lobes(R(0.03), 20, t) + R(0.02) * r_cos(35 * t)));
    case FLORA_CASTOR:
        return scaled(ahead,
                      flora_lobes(R(0.3) + R(0.5) * mod, 7, t) * flora_lobes(R(0.05), 42, t));
    case FLORA_HOSTA:
        return flora_at(ahead, drop * (1 + (R(0.02) + R(0.05) * mod) * r_sin(10 * t)), R(1.2));
    case FLORA_ALOCASIA:
        r = (1 - along.y) * (1 - (R(0.1) + R(0.4) * mod) * r_square(along.x));
        return flora_at(along, r * (1 + R(0.03) * r_sin(15 * angle)), R(0.7));
    case FLORA_DANDELION:
        return scaled(ahead, R(0.88) + R(0.24) * r_cos((20 + 40 * mod) * t));
    case FLORA_COLUMBINE:
        return scaled(ahead, sine + flora_lobes(R(-0.2) - R(0.6) * mod, 5, t));
    case FLORA_BIRCH:
        r = flora_lobes(R(0.05), 20, t) * flora_lobes(R(0.02) + R(0.03) * mod, 40, t);
        return flora_at(along, r * (1 - R(0.9) * along.y), R(0.8));
    case FLORA_TULIP:
        r = r_powr(r_abs(cosine), R(0.3)) + r_powr(r_abs(sine), 2 + 2 * mod);
        return xyz(r * along.x, R(0.6) * r * along.y, 0);
    case FLORA_LINDEN:
        return flora_at(along, 1 - R(0.9) * r_sin(t + R(0.2) * mod - R(0.1)), R(1.1));
    default:
        t = angle * PI * (2 + 4 * mod);
        return polar(R(0.05) * t, t, 0);
    }
}

APPLY(flora)
{
    vec3 outline = flora_outline(r_to_int(p.leafType), angle_of(v), p.shapeMod);
    real size = p.weight * p.scale * leaf_filling(w, p.filled);
    return planar(w, size * (outline.x + p.distort * r_sin(5 * v.y)),
                  size * (outline.y + p.distort * r_cos(5 * v.x)));
}
