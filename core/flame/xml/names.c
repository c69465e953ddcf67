#include "flame/xml/names.h"

#include "base/array.h"
#include "base/text.h"

#include <fnmatch.h>
#include <string.h>
#include <strings.h>

static const char *const STAGE_PREFIXES[] = {
    [STAGE_PRE] = "pre_", [STAGE_MAIN] = "", [STAGE_POST] = "post_"};

/* Other names of variations. With `beside`, only where an attribute begins so. */
static const struct {
    const char *name, *variation, *beside;
} ALIASES[] = {
    {"bwraps2", "bwraps", NULL},
    {"bwraps7", "bwraps", NULL},
    {"cross2", "cross", NULL},
    {"cylinder_apo", "cylinder", NULL},
    {"dcztransl", "dc_ztransl", NULL},
    {"disc_blur", "blur", NULL},
    {"faber_w", "w", NULL},
    {"faber_x", "x", NULL},
    {"faber_y", "y", NULL},
    {"faber_z", "z", NULL},
    {"hexcrop", "hexagon_crop", "hexcrop_scatter_area"},
    {"hexcrop", "hexagon_crop", "hexcrop_side"},
    {"log_", "log", NULL},
    {"logn", "log", NULL},
    {"mobius", "mobius_strip", "mobius_radius"},
    {"mobius", "mobius_strip", "mobius_rect_"},
    {"phoenixjulia", "phoenix_julia", NULL},
    {"radial_gaussian", "radial_blur", NULL},
    {"scrop", "smartcrop", NULL},
    {"spin_z", "rotate_z", NULL},
    {"sshape", "smartshape", NULL},
};

/* What plug-ins put before their parameters in place of the variation's name. */
static const struct {
    const char *variation, *prefix;
} PARAM_PREFIXES[] = {
    {"bubble2", "bubble_"},      {"bubbleT3D", "_"},
    {"bwraps", "bwraps2_"},      {"bwraps", "bwraps7_"},
    {"circlesplit", "cs_"},      {"cubicLattice_3D", "cubic3D_"},
    {"d_spherical", "d_spher_"}, {"dc_cylinder", "cyl_"},
    {"dc_cylinder", "dc_cyl_"},  {"dc_mandelbrot", ""}, /* its declaration has the whole names */
    {"dc_ztransl", "ztransl_"},  {"depth_blur", "db_"},
    {"hexaplay3D", "hexa3D_"},   {"interference2", "intrfr2_"},
    {"linearT", "lT_"},          {"log", "logn_"},
    {"mobiq", "mobiq_q"},        {"nBlur", "nb_"},
    {"octagon", "octa_"},        {"oscilloscope", "oscope_"},
    {"oscilloscope2", "osco2_"}, {"phoenix_julia", "phoenix_"},
    {"poincare2", "poincare_"},  {"pow_block", "pow_"},
    {"projective", "pr_"},       {"smartcrop", "scrop_"},
    {"smartshape", "sshape_"},   {"SplitBrdr", "splitb_"},
    {"stwin", "swtin_"},         {"Truchet_fill", "tf_"},
    {"waves2_radial", "w2r_"},
};

/* Parameters whose other name follows no rule. */
static const struct {
    const char *attribute, *other;
} PARAM_ALIASES[] = {
    {"cpow2_spread", "cpow2_range"},      {"octapol_radius", "octapol_r"},
    {"vibration2_am2", "vibration2_a2m"}, {"vibration2_amfreq2", "vibration2_a2mfreq"},
    {"vibration2_dm2", "vibration2_d2m"}, {"vibration2_dmfreq2", "vibration2_d2mfreq"},
    {"vibration2_fm2", "vibration2_f2m"}, {"vibration2_fmfreq2", "vibration2_f2mfreq"},
    {"vibration2_tm2", "vibration2_t2m"}, {"vibration2_tmfreq2", "vibration2_t2mfreq"},
};

/* In the order of flam3's numbers. */
static const char *const FLAM3_VARIATIONS[] = {
    /* clang-format off */
    "linear", "sinusoidal", "spherical", "swirl", "horseshoe", "polar", "handkerchief", "heart",
    "disc", "spiral", "hyperbolic", "diamond", "ex", "julia", "bent", "waves", "fisheye",
    "popcorn", "exponential", "power", "cosine", "rings", "fan", "blob", "pdj", "fan2", "rings2",
    "eyefish", "bubble", "cylinder", "perspective", "noise", "julian", "juliascope", "blur",
    "gaussian_blur", "radial_blur", "pie", "ngon", "curl", "rectangles", "arch", "tangent",
    "square", "rays", "blade", "secant2", "twintrian", "cross", "disc2", "super_shape", "flower",
    "conic", "parabola", "bent2", "bipolar", "boarders", "butterfly", "cell", "cpow", "curve",
    "edisc", "elliptic", "escher", "foci", "lazysusan", "loonie", "pre_blur", "modulus",
    "oscilloscope", "polar2", "popcorn2", "scry", "separation", "split", "splits", "stripes",
    "wedge", "wedge_julia", "wedge_sph", "whorl", "waves2", "exp", "log", "sin", "cos", "tan",
    "sec", "csc", "cot", "sinh", "cosh", "tanh", "sech", "csch", "coth", "auger", "flux", "mobius",
    /* clang-format on */
};

static const char *const KEEPING_DEPTH[] = {
    /* clang-format off */
    "pre_crop", "pre_falloff2", "pre_rotate_[xy]", "pre_ztranslate", "blur3D", "bubble", "bwraps",
    "crop", "cylinder", "falloff2", "flatten", "hemisphere", "julia3D", "julia3Dz", "linear3D",
    "zblur", "zcone", "ztranslate", "post_crop", "post_falloff2", "post_rotate_[xy]", NULL,
    /* clang-format on */
};

bool names_match(const char *name, const char *const *patterns)
{
    while (*patterns && fnmatch(*patterns, name, FNM_CASEFOLD) != 0)
        patterns++;
    return *patterns != NULL;
}

static const char *after_stage(const char *name, Stage *stage)
{
    *stage = after_prefix(name, STAGE_PREFIXES[STAGE_PRE])    ? STAGE_PRE
             : after_prefix(name, STAGE_PREFIXES[STAGE_POST]) ? STAGE_POST
                                                              : STAGE_MAIN;
    return name + strlen(STAGE_PREFIXES[*stage]);
}

static const char *unaliased(const char *name, const Element *xform)
{
    for (int i = 0; i < COUNT_OF(ALIASES); i++)
        if (strcasecmp(name, ALIASES[i].name) == 0 &&
            (!ALIASES[i].beside || element_find_starting(xform, ALIASES[i].beside)))
            return ALIASES[i].variation;
    return name;
}

UseName names_parse_use(const char *name, const Element *xform, const Dialect *dialect)
{
    UseName use = {0};
    char bare[NAME_SIZE];
    snprintf(bare, sizeof bare, "%s", after_stage(name, &use.stage));
    char *mark = strchr(bare, '.');
    use.is_repeat = mark && strcmp(mark + 1 + strspn(mark + 1, "0123456789"), ".") == 0;
    if (use.is_repeat)
        *mark = '\0';
    bool is_gaussian =
        use.stage == STAGE_PRE && strcasecmp(bare, "blur") == 0 && !dialect->has_disc_pre_blur;
    use.variation = variation_find(is_gaussian ? "gaussian_blur" : unaliased(bare, xform));
    return use;
}

/* What is left of a parameter's attribute without the variation's name. */
static const char *param_suffix(const Variation *variation, const char *attribute)
{
    const char *rest = after_prefix(attribute, variation->name);
    return rest ? rest + (*rest == '_') : attribute;
}

static Attribute *find_untaken(const Element *xform, const char *first, const char *second,
                               const char *third)
{
    char name[2 * NAME_SIZE];
    snprintf(name, sizeof name, "%s%s%s", first, second, third);
    Attribute *attribute = element_find(xform, name);
    return attribute && !attribute->is_taken ? attribute : NULL;
}

/* `lead` stands before the name that the parameter has in Apophysis or Fractorium. */
static Attribute *find_by_full_name(const Element *xform, const char *lead,
                                    const Variation *variation, const char *attribute)
{
    const char *suffix = param_suffix(variation, attribute);
    Attribute *found = find_untaken(xform, lead, attribute, "");
    for (int i = 0; !found && i < COUNT_OF(PARAM_PREFIXES); i++)
        if (strcasecmp(variation->name, PARAM_PREFIXES[i].variation) == 0)
            found = find_untaken(xform, lead, PARAM_PREFIXES[i].prefix, suffix);
    for (int i = 0; !found && i < COUNT_OF(PARAM_ALIASES); i++)
        if (strcasecmp(attribute, PARAM_ALIASES[i].attribute) == 0)
            found = find_untaken(xform, lead, PARAM_ALIASES[i].other, "");
    return found;
}

Attribute *names_find_param(const Element *xform, const char *name, UseName use, int param)
{
    char attribute[VARIATION_NAME_SIZE], own_lead[NAME_SIZE];
    variation_param_attribute(use.variation, param, attribute);
    const char *suffix = param_suffix(use.variation, attribute), *stage = STAGE_PREFIXES[use.stage];
    snprintf(own_lead, sizeof own_lead, "%s_", name);
    Attribute *found = find_untaken(xform, own_lead, suffix, "");
    /* JWildfire puts the variation's name even before a plug-in's prefix. */
    found = found ? found : find_by_full_name(xform, own_lead, use.variation, attribute);
    if (found || use.is_repeat)
        return found;
    found = find_by_full_name(xform, stage, use.variation, attribute);
    /* Some plug-ins put nothing before their parameters, as in Re_A. */
    return found ? found : find_untaken(xform, stage, suffix, "");
}

static bool has_suffix(const Variation *variation, const char *suffix)
{
    for (int i = 0; variation && suffix && i < variation->param_count; i++) {
        char attribute[VARIATION_NAME_SIZE];
        variation_param_attribute(variation, i, attribute);
        if (strcasecmp(suffix + (*suffix == '_'), param_suffix(variation, attribute)) == 0)
            return true;
    }
    return false;
}

bool names_is_param(const char *name)
{
    Stage stage;
    const char *bare = after_stage(name, &stage);
    bool found = has_suffix(variation_find("mobius"), bare);
    for (int i = 0; !found && i < variation_count(); i++)
        found = has_suffix(variation_at(i), after_prefix(bare, variation_at(i)->name));
    for (int i = 0; !found && i < COUNT_OF(ALIASES); i++)
        found =
            has_suffix(variation_find(ALIASES[i].variation), after_prefix(bare, ALIASES[i].name));
    for (int i = 0; !found && i < COUNT_OF(PARAM_PREFIXES); i++)
        found = has_suffix(variation_find(PARAM_PREFIXES[i].variation),
                           after_prefix(bare, PARAM_PREFIXES[i].prefix));
    return found;
}

/* flam3 knows the Gaussian one as pre_blur, so the pre form of blur needs another name. */
void names_spell_use(const VariationUse *use, int repeat, char name[NAME_SIZE])
{
    const char *bare = use->variation->name;
    if (use->stage == STAGE_PRE && strcmp(bare, "blur") == 0)
        bare = "disc_blur";
    else if (use->stage == STAGE_PRE && strcmp(bare, "gaussian_blur") == 0)
        bare = "blur";
    if (repeat > 0)
        snprintf(name, NAME_SIZE, "%s%s.%d.", STAGE_PREFIXES[use->stage], bare, repeat);
    else
        snprintf(name, NAME_SIZE, "%s%s", STAGE_PREFIXES[use->stage], bare);
}

/* flam3, Apophysis and Fractorium all read Re_A, but Apophysis does not read mobius_re_a. */
static void spell_mobius_param(const char *own, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "%s_%c", own[0] == 'r' ? "Re" : "Im", own[3] - 'a' + 'A');
}

void names_spell_param(const VariationUse *use, int repeat, int param, char name[NAME_SIZE])
{
    char attribute[VARIATION_NAME_SIZE];
    variation_param_attribute(use->variation, param, attribute);
    const char *stage = STAGE_PREFIXES[use->stage];
    if (repeat > 0)
        snprintf(name, NAME_SIZE, "%s%s.%d._%s", stage, use->variation->name, repeat,
                 param_suffix(use->variation, attribute));
    else if (use->stage == STAGE_MAIN && use->variation == variation_find("mobius"))
        spell_mobius_param(use->variation->params[param].name, name);
    else
        snprintf(name, NAME_SIZE, "%s%s", stage, attribute);
}

const char *names_flam3_variation(int number)
{
    return number >= 0 && number < COUNT_OF(FLAM3_VARIATIONS) ? FLAM3_VARIATIONS[number] : NULL;
}

bool names_is_flam3s(const VariationUse *use)
{
    char name[NAME_SIZE];
    names_spell_use(use, 0, name);
    for (int i = 0; i < COUNT_OF(FLAM3_VARIATIONS); i++)
        if (strcmp(name, FLAM3_VARIATIONS[i]) == 0)
            return true;
    return false;
}

bool names_keeps_depth(const VariationUse *use)
{
    char name[NAME_SIZE];
    names_spell_use(use, 0, name);
    if (strcasecmp(name, "curl3D") != 0)
        return names_match(name, KEEPING_DEPTH);
    int depth = variation_find_param(use->variation, "cz");
    return depth >= 0 && use->params[depth] != 0;
}

bool names_is_3d(const VariationUse *use)
{
    static const char *const FAMILIES[] = {"depth", "solid", "quaternion", NULL};
    static const char *const NAMES[] = {"*3d*", "dc_cube", "dc_ztransl", NULL};
    return names_match(use->variation->family, FAMILIES) ||
           names_match(use->variation->name, NAMES);
}
