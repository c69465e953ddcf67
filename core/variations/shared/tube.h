/* A tube round a curve of three formulas. Its table has the corners of one ring after another. Two
 * strips of triangles join each pair of rings: one stands on the first, and one on the second. */
#pragma once

#include "variations/shared/formula_text.h"
#include "variations/shared/space.h"

/* clang-format off */
/* The parameters after `offset_z` are for JWildfire's other meshes, and for its shadows. */
#define TUBE_ITEMS(scale) \
    PARAM(presetId, -1, WHOLE) FORMULA_PARAMS PARAM(param_g, 0) PARAM(param_h, 0) \
    PARAM(scale_x, scale) PARAM(scale_y, scale) PARAM(scale_z, scale) \
    PARAM(offset_x, 0) PARAM(offset_y, 0) PARAM(offset_z, 0) \
    PARAM(subdiv_level, 0, WHOLE) PARAM(subdiv_smooth_passes, 12, WHOLE) \
    PARAM(subdiv_smooth_lambda, 0.42) PARAM(subdiv_smooth_mu, -0.45) \
    PARAM(blend_colormap, 1, WHOLE) PARAM(displ_amount, 0.1) PARAM(blend_displ_map, 1, WHOLE) \
    PARAM(receive_only_shadows, 0, WHOLE) DERIVED(strips) TABLE TRAIT(OF_JWILDFIRE)
/* clang-format on */

KERNEL_FUNCTION vec3 tube_corner(const float *corners, int32_t index)
{
    const float *corner = corners + (uint64_t)index * 3;
    return xyz((real)corner[0], (real)corner[1], (real)corner[2]);
}

KERNEL_FUNCTION int32_t tube_choice(Walker *w, real count)
{
    return (int32_t)r_min(count * random01(w), count - 1);
}

/* On one of `strips` strips from `first` on. Every triangle is as likely, whatever its area. */
KERNEL_FUNCTION vec3 tube_point(Walker *w, const float *corners, int32_t first, real strips,
                                real facets)
{
    if (!(strips > 0))
        return xyz(0, 0, 0);
    int32_t strip = first + tube_choice(w, strips), count = (int32_t)facets;
    int32_t left = tube_choice(w, facets), right = left + 1 < count ? left + 1 : 0;
    int32_t ring = (strip >> 1) * count, next = ring + count;
    vec3 apex = tube_corner(corners, strip & 1 ? next + right : ring + left);
    vec3 from = tube_corner(corners, ring + right), to = tube_corner(corners, next + left);
    real reach = r_sqrt(random01(w));
    vec3 on_base = plus(from, scaled(minus(to, from), random01(w)));
    return plus(apex, scaled(minus(on_base, apex), reach));
}

#ifdef TABULATING
/* Each keeps the host's work to about a second. */
enum { LIMIT_TUBE_CORNERS = 1 << 22, LIMIT_TUBE_OPERATIONS = 1 << 27 };

typedef struct {
    Table *table;
    double preset, facets;
    vec3 scale, offset;
    ExpressionScope scope;
    Expression formulas[3];
} Tube;

/* In TABULATE: a Tube whose formulas have inputs of these names. */
#define TUBE_OF(into, p, ...)                                                   \
    ((Tube){.table = (into),                                                    \
            .preset = (p)->presetId,                                            \
            .facets = (p)->facets,                                              \
            .scale = xyz((p)->scale_x, (p)->scale_y, (p)->scale_z),             \
            .offset = xyz((p)->offset_x, (p)->offset_y, (p)->offset_z),         \
            .scope.inputs = {__VA_ARGS__},                                      \
            .scope.params = {FORMULA_PARAMS_OF(p), (p)->param_g, (p)->param_h}, \
            .scope.param_count = 8})

/* Reads formulas that will be evaluated `runs` times. False if there is a fault, or no tube. */
static inline bool begin_tube(Tube *tube, const char *const *texts, double rings, double runs)
{
    double operations = 0;
    for (int axis = 0; axis < 3; axis++) {
        Expression *formula = &tube->formulas[axis];
        if (!read_formula(tube->table, formula, AXIS_FORMULA_NAMES[axis], texts[axis], tube->preset,
                          tube->scope))
            return false;
        operations += runs * (formula->node_count + 1);
    }
    if (!(rings >= 2 && tube->facets >= 1))
        return false;
    if (rings * tube->facets > LIMIT_TUBE_CORNERS)
        return table_fail(tube->table,
                          "its tube has %.3g corners, over the limit of %d; lower steps or facets",
                          rings * tube->facets, LIMIT_TUBE_CORNERS);
    return operations <= LIMIT_TUBE_OPERATIONS ||
           table_fail(tube->table, "its curve takes %.3g operations, over the limit of %d",
                      operations, LIMIT_TUBE_OPERATIONS);
}

static inline vec3 tube_formulas_at(const Tube *tube, const double inputs[EXPRESSION_MAX_INPUTS])
{
    return xyz(expression_value(&tube->formulas[0], inputs),
               expression_value(&tube->formulas[1], inputs),
               expression_value(&tube->formulas[2], inputs));
}

static inline vec3 tube_cross(vec3 a, vec3 b)
{
    return xyz(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline vec3 tube_unit(vec3 v)
{
    return scaled(v, 1 / r_nonzero(length_of(v)));
}

/* Its first corner is at `spoke` from the centre, and the next ones turn toward `quarter`. */
static inline void add_tube_ring(const Tube *tube, vec3 centre, vec3 spoke, vec3 quarter)
{
    for (int i = 0; i < tube->facets; i++) {
        vec3 way = polar(1, TAU * i / tube->facets, 0);
        vec3 corner = plus(centre, plus(scaled(spoke, way.x), scaled(quarter, way.y)));
        corner = plus(stretched(corner, tube->scale), tube->offset);
        table_add(tube->table, corner.x);
        table_add(tube->table, corner.y);
        table_add(tube->table, corner.z);
    }
}
#endif
