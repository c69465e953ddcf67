#include "flame/xml/dialect.h"

#include "flame/xml/names.h"

#include <fnmatch.h>
#include <string.h>

#define AS_EMBER .has_plain_opacity = true, .orders_as_ember = true
#define AS_APOPHYSIS AS_EMBER, .formulas = FORMULAS_APOPHYSIS, .flattens = true

static const Dialect FLAM3 = {"flam3", .pads_palette = true};

/* No version, and more than flam3 can do. Nothing says that its palette is not flam3's. */
static const Dialect UNSIGNED = {"apophysis", AS_APOPHYSIS, .pads_palette = true};

/* The first that matches counts. Fractorium with --flam3_compat is the reference for Apophysis,
 * and for the many editors that write its files. */
static const Dialect SIGNED[] = {
    {"cuflame", "cuflame*", .formulas = FORMULAS_FLAM3},
    {"fractorium", "*ember*", AS_EMBER, .formulas = FORMULAS_FRACTORIUM, .blends_palette = true,
     .has_disc_pre_blur = true, .ignores_symmetry = true},
    {"jwildfire", "*jwildfire*", AS_APOPHYSIS, .blends_palette = true, .lacks_estimator = true,
     .is_partly_known = true},
    {"apophysis", "apo*", AS_APOPHYSIS, .blends_palette = true, .lacks_estimator = true},
    {"apophysis", "*", AS_APOPHYSIS, .blends_palette = true},
};

const Dialect *dialect_for_version(const char *version)
{
    version = version ? version + strspn(version, " ") : "";
    /* FLAM3H is another program. */
    if (!*version || fnmatch("flam3", version, FNM_CASEFOLD) == 0 ||
        fnmatch("flam3[!h]*", version, FNM_CASEFOLD) == 0)
        return &FLAM3;
    for (size_t i = 0; i + 1 < sizeof SIGNED / sizeof *SIGNED; i++)
        if (fnmatch(SIGNED[i].version, version, FNM_CASEFOLD) == 0)
            return &SIGNED[i];
    return &SIGNED[sizeof SIGNED / sizeof *SIGNED - 1];
}

static bool has_only_flam3s(const Xform *xform)
{
    for (int i = 0; i < xform->use_count; i++)
        if (!names_is_flam3s(&xform->uses[i]))
            return false;
    return true;
}

const Dialect *dialect_reconsider(const Dialect *dialect, const Flame *flame)
{
    if (dialect != &FLAM3)
        return NULL;
    const cuflame_camera *camera = &flame->camera;
    bool fits = camera->pitch == 0 && camera->yaw == 0 && camera->perspective == 0 &&
                camera->depth_of_field == 0 && (!flame->final || has_only_flam3s(flame->final));
    for (int i = 0; fits && i < flame->xform_count; i++)
        fits = has_only_flam3s(&flame->xforms[i]);
    return fits ? NULL : &UNSIGNED;
}

static bool add_plain_use(Xform *xform, const char *name)
{
    const Variation *variation = variation_find(name);
    return !variation || xform_add_use(xform, variation, STAGE_MAIN, 1) != NULL;
}

static bool keeps_depth(const Xform *xform)
{
    for (int i = 0; i < xform->use_count; i++)
        if (names_keeps_depth(&xform->uses[i]))
            return true;
    return false;
}

static bool has_stage(const Xform *xform, Stage stage)
{
    for (int i = 0; i < xform->use_count; i++)
        if (xform->uses[i].stage == stage)
            return true;
    return false;
}

static void move_flatten_last(Xform *xform)
{
    const Variation *flatten = variation_find("flatten");
    for (int i = xform->use_count - 2; i >= 0; i--) {
        VariationUse use = xform->uses[i];
        if (use.variation != flatten)
            continue;
        memmove(&xform->uses[i], &xform->uses[i + 1],
                (size_t)(xform->use_count - 1 - i) * sizeof use);
        xform->uses[xform->use_count - 1] = use;
    }
}

/* Fractorium's engine flattens after the other variations of a stage, and passes the point on
 * where there are pre variations and no main one. */
bool dialect_settle_xform(const Dialect *dialect, Xform *xform, bool is_final, bool new_linear)
{
    if (dialect->has_plain_opacity && !is_final)
        xform->opacity = flame_opacity_for(xform->opacity);
    if (dialect->flattens && !new_linear && !keeps_depth(xform) && !add_plain_use(xform, "flatten"))
        return false;
    if (!dialect->orders_as_ember)
        return true;
    move_flatten_last(xform);
    return has_stage(xform, STAGE_MAIN) || !has_stage(xform, STAGE_PRE) ||
           add_plain_use(xform, "linear");
}
