#include "flame/xml/dialect.h"

#include "flame/fields.h"
#include "flame/xml/names.h"

#include <fnmatch.h>
#include <string.h>
#include <strings.h>

#define AS_EMBER .iterates_as_ember = true, .shades_as_ember = true
#define APOPHYSIS_XFORMS .formulas = FORMULAS_APOPHYSIS, .flattens = true
#define COMPATIBLE_XFORMS .formulas = FORMULAS_COMPATIBLE, .flattens = true
#define AS_APOPHYSIS AS_EMBER, APOPHYSIS_XFORMS, .lacks_estimator = true, .is_apophysis = true
#define AS_JWILDFIRE .formulas = FORMULAS_JWILDFIRE, .is_jwildfire = true
#define FROM_JWILDFIRE AS_JWILDFIRE, .runs_weightless_variations = true

static const Dialect UNSIGNED = {"flam3", .pads_palette = true};

/* No version, and more than flam3 can do. Nothing says that its colours are not flam3's. */
static const Dialect UNSIGNED_3D = {"apophysis", APOPHYSIS_XFORMS, .iterates_as_ember = true,
                                    .pads_palette = true};

/* The first that matches counts. Fractorium with --flam3_compat is the reference for the many
 * editors that write Apophysis' files, FLAM3H among them. */
static const Dialect SIGNED[] = {
    {"cuflame", "cuflame*", .formulas = FORMULAS_FLAM3, .is_cuflame = true},
    {"flam3", "flam3[!h]*", .pads_palette = true, .misreads_hex = true},
    {"fractorium", "*ember*", AS_EMBER, .formulas = FORMULAS_FRACTORIUM, .has_disc_pre_blur = true,
     .ignores_symmetry = true},
    {"jwildfire", "*jwildfire*", FROM_JWILDFIRE},
    {"jwildfire", "0.[0-9][0-9] (*)", FROM_JWILDFIRE}, /* its first releases */
    {"apophysis", "apo*7x*", AS_APOPHYSIS, .loads_plugins = true},
    {"apophysis", "apo*", AS_APOPHYSIS},
    {"apophysis", NULL, AS_EMBER, COMPATIBLE_XFORMS},
};

/* What we write of a flame of JWildfire's. */
static const Dialect OURS_FOR_JWILDFIRE = {"cuflame", AS_JWILDFIRE, .is_cuflame = true};

const Dialect *dialect_for_flame(const char *version, const char *renderer, bool has_layers)
{
    version = version ? version + strspn(version, " ") : "";
    if (renderer && strcasecmp(renderer, "jwildfire") == 0)
        return &OURS_FOR_JWILDFIRE;
    if (has_layers)
        version = "jwildfire";
    if (!*version || strcasecmp(version, "flam3") == 0)
        return &UNSIGNED;
    const Dialect *dialect = SIGNED;
    while (dialect->version && fnmatch(dialect->version, version, FNM_CASEFOLD) != 0)
        dialect++;
    return dialect;
}

void dialect_prepare(const Dialect *dialect, Flame *flame)
{
    if (dialect->is_jwildfire) {
        fields_reset_as_jwildfire(FLAME_FIELDS, flame);
        flame->is_jwildfires = true;
    }
    flame->palette.linear = flame->palette.ends_on_last = dialect->shades_as_ember;
    if (dialect->lacks_estimator)
        flame->sampling.estimator_radius = 0;
}

/* From the filter that flam3 gives for a name to the one that the name says. */
static cuflame_filter filter_as_named(cuflame_filter flam3s)
{
    static const cuflame_filter NAMED[CUFLAME_FILTER_QUADRATIC + 1] = {
        [CUFLAME_FILTER_MITCHELL] = CUFLAME_FILTER_LANCZOS3,
        [CUFLAME_FILTER_BLACKMAN] = CUFLAME_FILTER_LANCZOS2,
        [CUFLAME_FILTER_CATROM] = CUFLAME_FILTER_MITCHELL,
        [CUFLAME_FILTER_HANNING] = CUFLAME_FILTER_BLACKMAN,
        [CUFLAME_FILTER_HAMMING] = CUFLAME_FILTER_CATROM,
        [CUFLAME_FILTER_LANCZOS3] = CUFLAME_FILTER_HAMMING,
        [CUFLAME_FILTER_LANCZOS2] = CUFLAME_FILTER_HANNING,
    };
    return NAMED[flam3s] ? NAMED[flam3s] : flam3s;
}

void dialect_settle(const Dialect *dialect, Flame *flame)
{
    if (!dialect->shades_as_ember)
        return;
    if (!dialect->is_apophysis)
        flame->tone.brightness *= 256.0 / 268; /* flam3's factor, which Fractorium lacks */
    flame->sampling.filter = filter_as_named(flame->sampling.filter);
    if (flame->sampling.estimator_curve <= 0)
        flame->sampling.estimator_curve = 0.5; /* as Fractorium takes it; flam3 refuses */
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
    if (dialect != &UNSIGNED)
        return NULL;
    bool fits = !camera_is_3d(&flame->camera) && (!flame->final || has_only_flam3s(flame->final));
    for (int i = 0; fits && i < flame->xform_count; i++)
        fits = has_only_flam3s(&flame->xforms[i]);
    return fits ? NULL : &UNSIGNED_3D;
}

static bool add_plain_use(Xform *xform, const char *name)
{
    return xform_add_use(xform, variation_find(name), STAGE_MAIN, 1) != NULL;
}

static bool was_3d_in_apophysis(const VariationUse *use)
{
    const FileNotes *notes = use->variation->in_files;
    return (notes->keeps_depth & 1u << use->stage) &&
           (!notes->depth_param ||
            use->params[variation_find_param(use->variation, notes->depth_param)] != 0);
}

static bool keeps_depth(const Xform *xform)
{
    for (int i = 0; i < xform->use_count; i++)
        if (was_3d_in_apophysis(&xform->uses[i]))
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

static void move_flatten_last(Xform *xform, Stage stage)
{
    VariationUse *use = xform_find_use(xform, variation_find("flatten"), stage);
    if (!use)
        return;
    VariationUse flatten = *use, *last = &xform->uses[xform->use_count - 1];
    memmove(use, use + 1, (size_t)(last - use) * sizeof *use);
    *last = flatten;
}

/* Apophysis adds the two up. It would pass over linear3D in what we write, and so would flam3. */
static void fold_linear3d(Xform *xform)
{
    const Variation *plain = variation_find("linear");
    VariationUse *linear = xform_find_use(xform, plain, STAGE_MAIN);
    VariationUse *old = xform_find_use(xform, variation_find("linear3D"), STAGE_MAIN);
    if (old && !linear) {
        old->variation = plain;
    } else if (old) {
        linear->weight += old->weight;
        memmove(old, old + 1, (size_t)(&xform->uses[--xform->use_count] - old) * sizeof *old);
    }
}

/* Fractorium's engine takes opacity as the weight of a point, flattens after the other variations
 * of a stage, and passes the point on where there are pre variations and no main one.
 * Apophysis gives the origin there. */
bool dialect_settle_xform(const Dialect *dialect, Xform *xform, bool is_final, bool new_linear)
{
    if (dialect->is_jwildfire && !dialect->is_cuflame && is_final)
        xform->opacity = 1;
    if (dialect->iterates_as_ember && !is_final)
        xform->opacity = flame_opacity_for(xform->opacity);
    if (dialect->flattens && !new_linear && !keeps_depth(xform) && !add_plain_use(xform, "flatten"))
        return false;
    if (dialect->formulas == FORMULAS_APOPHYSIS)
        fold_linear3d(xform);
    if (!dialect->iterates_as_ember)
        return true;
    for (Stage stage = STAGE_PRE; stage <= STAGE_POST; stage++)
        move_flatten_last(xform, stage);
    return dialect->formulas == FORMULAS_APOPHYSIS || has_stage(xform, STAGE_MAIN) ||
           !has_stage(xform, STAGE_PRE) || add_plain_use(xform, "linear");
}
