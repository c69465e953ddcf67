#include "flame/xml/jwildfire_names.h"

#include "base/array.h"
#include "flame/xml/mend.h"

#include <string.h>
#include <strings.h>

/* Before our name for a use that JWildfire lacks, where that name would mean another use there. */
static const char OURS[] = "cuflame_";

/* What its first versions called their own variations. It still reads these. */
static const struct {
    const char *former, *present;
} RENAMED[] = {
    {"t_bubble", "bubble_wf"},
    {"t_colorscale", "colorscale_wf"},
    {"t_custom", "custom_wf"},
    {"t_epispiral", "epispiral_wf"},
    {"t_heart", "heart_wf"},
    {"t_post_bump_map", "post_bumpmap_wf"},
    {"t_post_mirror", "post_mirror_wf"},
    {"t_pre_wave3D", "pre_wave3D_wf"},
    {"t_rose", "rose_wf"},
    {"t_xy_waves", "waves2_wf"},
};

#define RUNS_JAVA "runs Java code, which a flame may not do"
#define NEEDS(thing) "needs " thing ", and a flame may not read files"

/* Without a "pre_" or "post_". */
static const struct {
    const char *name, *reason;
} REFUSED[] = {
    {"brush_stroke_wf", NEEDS("pictures of brushes")},
    {"bumpmap_wf", NEEDS("a picture")},
    {"c_var", RUNS_JAVA},
    {"colordomain", RUNS_JAVA},
    {"colormap_wf", NEEDS("a picture")},
    {"custom_wf", RUNS_JAVA},
    {"custom_wf_full", RUNS_JAVA},
    {"cut_c", RUNS_JAVA},
    {"dc_code", RUNS_JAVA},
    {"displacemap_wf", NEEDS("a picture")},
    {"ducks", RUNS_JAVA},
    {"f_complex", RUNS_JAVA},
    {"glsl_code", RUNS_JAVA},
    {"iflames_wf", NEEDS("a picture")},
    {"kaleidoimg", NEEDS("a picture")},
    {"obj_mesh_primitive_wf", NEEDS("one of JWildfire's meshes")},
    {"obj_mesh_wf", NEEDS("a mesh")},
    {"svg_wf", "needs a renderer of SVG, which cuflame does not have"},
    {"text_wf", NEEDS("a font")},
    {"wangtiles", NEEDS("JWildfire's pictures of tiles")},
};

/* Today's name of the variation in a use's attribute, which may number a repeat. */
static void present_name(const char *attribute, char name[NAME_SIZE])
{
    size_t length = names_is_repeat(attribute) ? strcspn(attribute, ".") : strlen(attribute);
    snprintf(name, NAME_SIZE, "%.*s", (int)length, attribute);
    for (int i = 0; i < COUNT_OF(RENAMED); i++)
        if (strcasecmp(name, RENAMED[i].former) == 0)
            snprintf(name, NAME_SIZE, "%s", RENAMED[i].present);
}

const char *jwildfire_refusal(const char *attribute)
{
    char name[NAME_SIZE];
    present_name(attribute, name);
    Stage stage;
    const char *bare = names_after_stage(name, &stage);
    for (int i = 0; i < COUNT_OF(REFUSED); i++)
        if (strcasecmp(bare, REFUSED[i].name) == 0)
            return REFUSED[i].reason;
    return NULL;
}

static Stage stage_named(const Variation *variation, const char *name)
{
    Stage stage;
    names_after_stage(name, &stage);
    return stage == STAGE_MAIN && variation->in_files->is_post_in_jwildfire ? STAGE_POST : stage;
}

static const Variation *find_by_own_name(const char *name)
{
    for (int i = 0, count = variation_count(); i < count; i++)
        for (const char *const *own = variation_at(i)->in_files->jwildfire_names; own && *own;
             own++)
            if (strcasecmp(name, *own) == 0)
                return variation_at(i);
    return NULL;
}

UseName jwildfire_parse_use(const char *name, const Element *xform)
{
    if (strncmp(name, OURS, strlen(OURS)) == 0)
        return names_parse_use(name + strlen(OURS), xform, false);
    char plain[NAME_SIZE];
    present_name(name, plain);
    UseName use = names_parse_use(plain, xform, false);
    use.is_repeat = names_is_repeat(name);
    const Variation *own = find_by_own_name(plain);
    use.variation = own ? own : use.variation;
    if (use.variation)
        use.stage = stage_named(use.variation, plain);
    return use;
}

void jwildfire_spell_use(const VariationUse *use, int repeat, char name[NAME_SIZE])
{
    const Variation *variation = use->variation;
    const char *const *own = variation->in_files->jwildfire_names;
    while (own && *own && stage_named(variation, *own) != use->stage)
        own++;
    if (own && *own)
        snprintf(name, NAME_SIZE, "%s", *own);
    else if (stage_named(variation, variation->name) == use->stage)
        snprintf(name, NAME_SIZE, "%s", variation->name);
    else
        names_spell_use(use, 0, name);
    const Variation *owner = find_by_own_name(name);
    if ((owner && owner != variation) || stage_named(variation, name) != use->stage) {
        char ours[NAME_SIZE];
        names_spell_use(use, 0, ours);
        snprintf(name, NAME_SIZE, "%s%.*s", OURS, NAME_SIZE / 2, ours);
    }
    if (repeat > 0)
        snprintf(name + strlen(name), NAME_SIZE - strlen(name), "#%d#", repeat);
}

const char *jwildfire_param_name(const Variation *variation, int param)
{
    const VariationParam *described = &variation->params[param];
    return *described->jwildfire_name ? described->jwildfire_name : described->name;
}

const char *jwildfire_text_name(const Variation *variation, int text)
{
    const VariationText *described = &variation->texts[text];
    return described->jwildfire_name ? described->jwildfire_name : described->name;
}

bool jwildfire_spells_part(const Attribute *attribute, const char *use_name, const char *part)
{
    const char *at = attribute->name + strlen(use_name) + 1;
    for (; *at && *at == mend_name_character(*part); at++)
        part++;
    return !*at && !*part;
}

Attribute *jwildfire_find_part(const Element *xform, const char *use_name, const char *part)
{
    char name[2 * NAME_SIZE];
    snprintf(name, sizeof name, "%s_%s", use_name, part);
    mend_name(name);
    /* Some of its parameters differ only in their letter case. */
    Attribute *found = element_find(xform, name);
    for (int i = 0; found && strcmp(found->name, name) != 0 && i < xform->count; i++)
        if (strcmp(xform->attributes[i].name, name) == 0)
            return &xform->attributes[i];
    return found;
}
