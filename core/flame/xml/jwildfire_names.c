#include "flame/xml/jwildfire_names.h"

#include "flame/xml/mend.h"

#include <string.h>
#include <strings.h>

/* Before our name for a use that JWildfire lacks, where that name would mean another use there. */
static const char OURS[] = "cuflame_";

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
    UseName use = names_parse_use(name, xform, false);
    char plain[NAME_SIZE];
    snprintf(plain, sizeof plain, "%.*s", (int)(use.is_repeat ? strcspn(name, ".") : strlen(name)),
             name);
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
    return described->jwildfire_name ? described->jwildfire_name : described->name;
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
    for (char *at = name; *at; at++)
        *at = mend_name_character(*at);
    /* Some of its parameters differ only in their letter case. */
    Attribute *found = element_find(xform, name);
    for (int i = 0; found && strcmp(found->name, name) != 0 && i < xform->count; i++)
        if (strcmp(xform->attributes[i].name, name) == 0)
            return &xform->attributes[i];
    return found;
}
