#include "flame/xml/apophysis.h"

#include "base/array.h"
#include "flame/xml/names.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In the order in which Apophysis 7X applies them within a stage. Plug-ins come after these. */
static const char *const BUILT_IN[] = {
    /* clang-format off */
    "linear", "linear3D", "flatten", "sinusoidal", "spherical", "swirl", "horseshoe", "polar",
    "disc", "spiral", "hyperbolic", "diamond", "eyefish", "bubble", "cylinder", "noise", "blur",
    "gaussian_blur", "zblur", "blur3D", "zscale", "ztranslate", "zcone", "hemisphere", "log",
    "polar2", "rings2", "fan2", "cross", "wedge", "epispiral", "bwraps", "pdj", "julian",
    "juliascope", "julia3D", "julia3Dz", "curl", "curl3D", "radial_blur", "blur_circle",
    "blur_zoom", "blur_pixelize", "falloff2", "rectangles", "splits", "separation", "bipolar",
    "loonie", "escher", "scry", "ngon", "foci", "lazysusan", "mobius", "crop", "elliptic", "waves2",
    "auger",

    "pre_blur", "pre_zscale", "pre_ztranslate", "pre_rotate_x", "pre_rotate_y", "pre_spherical",
    "pre_sinusoidal", "pre_disc", "pre_bwraps", "pre_crop", "pre_falloff2",

    "post_rotate_x", "post_rotate_y", "post_bwraps", "post_curl", "post_curl3D", "post_crop",
    "post_falloff2",
    /* clang-format on */
};

static void round_params(VariationUse *use)
{
    for (int i = 0; i < use->variation->param_count; i++)
        if (use->variation->params[i].rounded_by_apophysis)
            use->params[i] = rint(use->params[i]);
}

static int rank_of(const VariationUse *use)
{
    char name[NAME_SIZE];
    names_spell_use(use, 0, name);
    int rank = 0;
    while (rank < COUNT_OF(BUILT_IN) && strcmp(name, BUILT_IN[rank]) != 0)
        rank++;
    return rank;
}

/* A counting sort. Plug-ins keep the file's order, which is that in which its writer had loaded
 * them. */
static bool sort_uses(Xform *xform)
{
    VariationUse *sorted = calloc((size_t)xform->use_count, sizeof *sorted);
    if (!sorted)
        return false;
    int next[COUNT_OF(BUILT_IN) + 2] = {0};
    for (int i = 0; i < xform->use_count; i++)
        next[rank_of(&xform->uses[i]) + 1]++;
    for (int rank = 1; rank < COUNT_OF(next); rank++)
        next[rank] += next[rank - 1];
    for (int i = 0; i < xform->use_count; i++)
        sorted[next[rank_of(&xform->uses[i])]++] = xform->uses[i];
    memcpy(xform->uses, sorted, (size_t)xform->use_count * sizeof *sorted);
    free(sorted);
    return true;
}

static void replace_post_form(VariationUse *use)
{
    const char *other = use->variation->in_files->post_in_apophysis;
    if (use->stage == STAGE_POST && other)
        use->variation = variation_find(other);
}

static bool differs_as_plugin(const VariationUse *use)
{
    return use->stage == STAGE_MAIN && use->variation->in_files->differs_as_plugin;
}

void apophysis_settle_variations(const Dialect *dialect, const Element *element, Xform *xform)
{
    for (int i = 0; i < xform->use_count; i++) {
        replace_post_form(&xform->uses[i]);
        round_params(&xform->uses[i]);
        /* Only where it matters, since xforms with unlike formulas fade where they could morph. */
        if (dialect->loads_plugins && differs_as_plugin(&xform->uses[i]))
            xform->formulas = FORMULAS_APOPHYSIS_PLUGINS;
    }
    /* Apophysis AV lets the artist choose the order. */
    if (xform->use_count > 1 && !element_find(element, "var_order") && !sort_uses(xform))
        report_out_of_memory(element->report);
}
