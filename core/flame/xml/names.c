#include "flame/xml/names.h"

#include "base/array.h"
#include "base/text.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>
#include <strings.h>

const char *const STAGE_PREFIXES[] = {
    [STAGE_PRE] = "pre_", [STAGE_MAIN] = "", [STAGE_POST] = "post_"};

/* In the order of flam3's numbers. No new variation will join them. */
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

bool names_match(const char *name, const char *const *patterns)
{
    while (*patterns && fnmatch(*patterns, name, FNM_CASEFOLD) != 0)
        patterns++;
    return *patterns != NULL;
}

const char *names_after_stage(const char *name, Stage *stage)
{
    *stage = after_prefix(name, STAGE_PREFIXES[STAGE_PRE])    ? STAGE_PRE
             : after_prefix(name, STAGE_PREFIXES[STAGE_POST]) ? STAGE_POST
                                                              : STAGE_MAIN;
    return name + strlen(STAGE_PREFIXES[*stage]);
}

static bool is_called(const char *name, const char *wanted)
{
    return wanted && strcasecmp(name, wanted) == 0;
}

static bool is_other_name(const FileNotes *notes, const char *name, const Element *xform)
{
    for (const char *const *alias = notes->aliases; alias && *alias; alias++)
        if (is_called(name, *alias))
            return true;
    if (is_called(name, notes->shared_name))
        for (const char *const *start = notes->shared_beside; *start; start++)
            if (element_find_starting(xform, *start))
                return true;
    return false;
}

static const Variation *find_variation(const char *name, const Element *xform, bool by_pre_name)
{
    for (int i = 0, count = variation_count(); i < count; i++) {
        const Variation *variation = variation_at(i);
        const FileNotes *notes = variation->in_files;
        if (is_other_name(notes, name, xform) || (by_pre_name && is_called(name, notes->pre_name)))
            return variation;
    }
    return variation_find(name);
}

bool names_is_repeat(const char *name)
{
    const char *mark = strchr(name, '.');
    return mark && strcmp(mark + 1 + strspn(mark + 1, "0123456789"), ".") == 0;
}

UseName names_parse_use(const char *name, const Element *xform, bool has_disc_pre_blur)
{
    UseName use = {0};
    char bare[NAME_SIZE];
    snprintf(bare, sizeof bare, "%s", names_after_stage(name, &use.stage));
    use.is_repeat = names_is_repeat(bare);
    if (use.is_repeat)
        bare[strcspn(bare, ".")] = '\0';
    use.variation = find_variation(bare, xform, use.stage == STAGE_PRE && !has_disc_pre_blur);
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
                                    const Variation *variation, int param, const char *attribute)
{
    const char *suffix = param_suffix(variation, attribute),
               *alias = variation->params[param].alias;
    Attribute *found = find_untaken(xform, lead, attribute, "");
    for (const char *const *prefix = variation->in_files->param_prefixes;
         !found && prefix && *prefix; prefix++)
        found = find_untaken(xform, lead, *prefix, suffix);
    return found || !*alias ? found : find_untaken(xform, lead, alias, "");
}

Attribute *names_find_param(const Element *xform, const char *name, UseName use, int param)
{
    char attribute[VARIATION_NAME_SIZE], own_lead[NAME_SIZE];
    variation_param_attribute(use.variation, param, attribute);
    const char *suffix = param_suffix(use.variation, attribute), *stage = STAGE_PREFIXES[use.stage];
    snprintf(own_lead, sizeof own_lead, "%s_", name);
    Attribute *found = find_untaken(xform, own_lead, suffix, "");
    /* JWildfire puts the variation's name even before a plug-in's prefix. */
    found = found ? found : find_by_full_name(xform, own_lead, use.variation, param, attribute);
    if (found || use.is_repeat)
        return found;
    found = find_by_full_name(xform, stage, use.variation, param, attribute);
    /* Some plug-ins put nothing before their parameters. */
    return found ? found : find_untaken(xform, stage, suffix, "");
}

/* Whether `name` is `prefix` and then the rest of a parameter's name. */
static bool is_param_after(const Variation *variation, const char *name, const char *prefix)
{
    const char *suffix = after_prefix(name, prefix);
    for (int i = 0; suffix && i < variation->param_count; i++) {
        char attribute[VARIATION_NAME_SIZE];
        variation_param_attribute(variation, i, attribute);
        if (strcasecmp(suffix + (*suffix == '_'), param_suffix(variation, attribute)) == 0)
            return true;
    }
    return false;
}

static bool is_param_after_any(const Variation *variation, const char *name,
                               const char *const *prefixes)
{
    for (; prefixes && *prefixes; prefixes++)
        if (is_param_after(variation, name, *prefixes))
            return true;
    return false;
}

/* Every leftover of an xform asks this, and the first letter rules most variations out. */
bool names_is_param(const char *name)
{
    Stage stage;
    const char *bare = names_after_stage(name, &stage);
    int initial = tolower((unsigned char)*bare);
    for (int i = 0, count = variation_count(); i < count; i++) {
        const Variation *variation = variation_at(i);
        const FileNotes *notes = variation->in_files;
        if ((tolower((unsigned char)*variation->name) == initial &&
             is_param_after(variation, bare, variation->name)) ||
            (notes->shared_name && is_param_after(variation, bare, notes->shared_name)) ||
            is_param_after_any(variation, bare, notes->aliases) ||
            is_param_after_any(variation, bare, notes->param_prefixes))
            return true;
    }
    return false;
}

void names_spell_use(const VariationUse *use, int repeat, char name[NAME_SIZE])
{
    const char *pre_name = use->variation->in_files->pre_name;
    const char *bare = use->stage == STAGE_PRE && pre_name ? pre_name : use->variation->name;
    if (repeat > 0)
        snprintf(name, NAME_SIZE, "%s%s.%d.", STAGE_PREFIXES[use->stage], bare, repeat);
    else
        snprintf(name, NAME_SIZE, "%s%s", STAGE_PREFIXES[use->stage], bare);
}

void names_spell_param(const VariationUse *use, int repeat, int param, char name[NAME_SIZE])
{
    char attribute[VARIATION_NAME_SIZE];
    variation_param_attribute(use->variation, param, attribute);
    const char *stage = STAGE_PREFIXES[use->stage],
               *written = use->variation->params[param].written;
    if (repeat > 0)
        snprintf(name, NAME_SIZE, "%s%s.%d._%s", stage, use->variation->name, repeat,
                 param_suffix(use->variation, attribute));
    else if (use->stage == STAGE_MAIN && *written)
        snprintf(name, NAME_SIZE, "%s", written);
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
