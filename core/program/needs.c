#include "program/needs.h"

#include "flame/jwildfire_camera.h"
#include "flame/jwildfire_shares.h"
#include "flame/solid.h"
#include "flame/tracks.h"
#include "program/alias_tables.h"

static uint32_t weighting_needs(const Weighting *weighting, Coloring coloring)
{
    if (!weighting_is_active(weighting))
        return 0;
    bool parts_color_from_paint = weighting->color_intensity != 0 && coloring == COLORING_NONE;
    return NEEDS_WEIGHTING_FIELD | NEEDS_Z | (parts_color_from_paint ? NEEDS_PAINT : 0);
}

static unsigned xform_traits(const Xform *xform, uint32_t needs)
{
    unsigned traits = 0;
    for (int u = 0; u < xform->use_count; u++)
        if (use_has_weight(&xform->uses[u], needs))
            traits |= xform->uses[u].variation->traits;
    return traits;
}

unsigned flame_traits(const Flame *flame, uint32_t needs)
{
    unsigned traits = 0;
    for (int i = 0; i < flame_xforms_with_final(flame); i++)
        traits |= xform_traits(flame_xform(flame, i), needs);
    return traits;
}

Coloring coloring_of(const Flame *flame, int index)
{
    Coloring coloring = flame_xform(flame, index)->coloring;
    if (coloring != COLORING_USUAL)
        return coloring;
    return index < flame->xform_count ? COLORING_DIFFUSION : COLORING_NONE;
}

static uint32_t flam3_camera_needs(const cuflame_camera *camera)
{
    return (camera->depth_of_field != 0 ? NEEDS_DEPTH_BLUR : 0) |
           (camera_is_3d(camera) ? NEEDS_3D_CAMERA | NEEDS_Z : 0);
}

/* A solid has no antialiasing, and its depth of field is a stage of developing. */
static uint32_t jwildfire_blur_needs(const Flame *flame)
{
    if (flame_is_solid(flame))
        return 0;
    bool antialiases =
        flame->antialias_amount > JWILDFIRE_EPSILON && flame->antialias_radius > JWILDFIRE_EPSILON;
    return (antialiases ? NEEDS_ANTIALIASING : 0) |
           (fabs(flame->camera.depth_of_field) > JWILDFIRE_EPSILON ? NEEDS_DEPTH_BLUR : 0);
}

static uint32_t jwildfire_camera_needs(const Flame *flame)
{
    return jwildfire_blur_needs(flame) | (flame_is_solid(flame) ? NEEDS_SOLID | NEEDS_PAINT : 0) |
           (jwildfire_copies(flame) > 1 ? NEEDS_SYMMETRY : 0) |
           (jwildfire_views_in_3d(flame) ? NEEDS_3D_CAMERA | NEEDS_Z : 0) |
           (flame->fade_rate > JWILDFIRE_EPSILON ? NEEDS_DEPTH_FADE | NEEDS_PAINT : 0);
}

static bool is_identity(const Xform *xform, const Affine *member)
{
    const Affine map = xform_map(xform, member);
    for (int i = 0; i < 6; i++)
        if (map.m[i] != AFFINE_IDENTITY.m[i])
            return false;
    return true;
}

/* A point's paint is the palette's entry for its colour as long as every xform that changes the one
 * looks the other up. */
static uint32_t coloring_needs(Coloring coloring, unsigned traits)
{
    if (coloring == COLORING_CYCLIC)
        return NEEDS_CYCLIC_COLOR;
    bool follows =
        coloring == COLORING_DIFFUSION || (coloring == COLORING_NONE && !(traits & TRAIT_COLORS));
    return follows ? 0 : NEEDS_PAINT;
}

/* JWildfire loses a point whose z overflows, even under a flat camera. So z is followed unless it
 * stays zero, or all that moves it is in wide use and known to be tame. */
static bool depth_may_overflow(const Xform *xform)
{
    for (int u = 0; u < xform->use_count; u++)
        if (!(xform->uses[u].variation->traits & (TRAIT_2D | TRAIT_COMMON)))
            return true;
    return false;
}

static uint32_t jwildfire_xform_needs(const Flame *flame, int index, uint32_t needs)
{
    const Xform *xform = flame_xform(flame, index);
    bool is_final = index >= flame->xform_count;
    unsigned traits = xform_traits(xform, needs);
    Coloring coloring = coloring_of(flame, index);
    uint32_t own = coloring_needs(coloring, traits) | weighting_needs(&xform->weighting, coloring);
    if (coloring == COLORING_DISTANCE || depth_may_overflow(xform))
        own |= NEEDS_Z;
    if (!is_identity(xform, &xform->yz_affine) || !is_identity(xform, &xform->yz_post) ||
        !is_identity(xform, &xform->zx_affine) || !is_identity(xform, &xform->zx_post))
        own |= NEEDS_3D_AFFINE | NEEDS_Z;
    if (xform->opacity < 1 && (xform->opacity > 0 || (is_final && !(needs & NEEDS_LAYERS))))
        own |= NEEDS_CHANCE;
    for (int u = 0; is_final && u < xform->use_count; u++)
        if (xform->uses[u].variation->memory_cells > 0)
            own |= NEEDS_WARM_FINALS;
    for (int mod = 0; !is_final && mod < 4; mod++)
        if ((flame_is_solid(flame) ? xform->material : xform->mods[mod]).value != 0)
            own |= NEEDS_MODS | NEEDS_PAINT;
    return own | (traits & TRAIT_HIDES ? NEEDS_MARKS : 0) |
           (traits & TRAIT_PAINTS ? NEEDS_PAINT : 0);
}

/* Until an xform looks it up, a point's paint is black. */
static bool looks_paint_up(const Flame *flame)
{
    for (int i = 0; i < flame_xforms_with_final(flame); i++)
        if (coloring_of(flame, i) != COLORING_NONE)
            return true;
    return false;
}

static uint32_t jwildfire_needs(const Moment *moment, uint32_t needs)
{
    const Flame *flame = moment->flame;
    needs |= jwildfire_camera_needs(flame) | (moment->has_aperture ? NEEDS_APERTURE : 0) |
             (moment->layer_count > 1 ? NEEDS_LAYERS : 0) |
             (flame->layer_density < 1 ? NEEDS_CHANCE : 0);
    for (int i = 0; i < flame_xforms_with_final(flame) - moment->has_aperture; i++)
        needs |= jwildfire_xform_needs(flame, i, needs);
    if (needs & NEEDS_LAYERS || flame->layer_weight != 1 || !looks_paint_up(flame))
        needs |= NEEDS_PAINT;
    return needs | NEEDS_JWILDFIRE | NEEDS_JWILDFIRE_VARIATIONS |
           (needs & NEEDS_PAINT ? NEEDS_MARKS : 0);
}

static bool has_jwildfires_formulas(const Flame *flame)
{
    for (int i = 0; i < flame_xforms_with_final(flame); i++)
        if (ARE_JWILDFIRES((int)flame_xform(flame, i)->formulas))
            return true;
    return false;
}

uint32_t needs_of(const Moment *moments, int count)
{
    const Flame *middle = moments[count / 2].flame;
    uint32_t needs = (count > 1 ? NEEDS_MOTION : 0) | (middle->final ? NEEDS_FINAL : 0);
    needs |= moments->is_inner ? NEEDS_Z | NEEDS_PAINT : 0;
    for (int i = 0; i < count; i++) {
        const Flame *flame = moments[i].flame;
        needs |= middle->is_jwildfires ? jwildfire_needs(&moments[i], needs)
                                       : flam3_camera_needs(&flame->camera);
        needs |= (flame_has_xaos(flame) ? NEEDS_XAOS : 0) |
                 (has_jwildfires_formulas(flame) ? NEEDS_JWILDFIRE_VARIATIONS : 0);
    }
    unsigned traits = flame_traits(moments[0].flame, needs);
    return needs | (traits & TRAIT_READS_Z ? NEEDS_Z : 0) |
           (traits & TRAIT_COLORS ? NEEDS_DIRECT_COLOR : 0) |
           (traits & TRAIT_OF_JWILDFIRE ? NEEDS_JWILDFIRE_VARIATIONS : 0);
}
