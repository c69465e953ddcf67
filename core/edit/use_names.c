#include "edit/use_names.h"

#include "flame/xml/jwildfire_names.h"
#include "flame/xml/mend.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_DIGITS = 4 };

PlainName plain_name(const char *name)
{
    PlainName plain = {0};
    const char *mark = name + strcspn(name, "#."), *end = mark;
    size_t digits = *mark ? strspn(mark + 1, "0123456789") : 0;
    if (digits > 0 && digits <= MOST_DIGITS && (*mark == '#' || mark[1 + digits] == '.')) {
        plain.repeat = (int)strtol(mark + 1, NULL, 10);
        end += 1 + digits + (mark[1 + digits] == *mark);
    }
    snprintf(plain.text, sizeof plain.text, "%.*s%s", (int)(mark - name), name, end);
    mend_name(plain.text);
    return plain;
}

Formulas part_formulas(const Part *part)
{
    return (part->moved ? part->moved : part->xform)->formulas;
}

static bool follows_jwildfire(const Part *part)
{
    return ARE_JWILDFIRES((int)part_formulas(part));
}

/* In Apophysis' files the reader takes two kinds of name for other variations. */
static const Variation *as_in_apophysis(UseName use)
{
    const char *other = use.variation->in_files->post_in_apophysis;
    if (use.stage == STAGE_POST && other)
        return variation_find(other);
    bool is_old_linear = use.stage == STAGE_MAIN && strcmp(use.variation->name, "linear3D") == 0;
    return is_old_linear ? variation_find("linear") : use.variation;
}

/* Other names take a search of the whole table. A variation's own name means it, unless its pre
 * form has another, or JWildfire has given the name away. */
static UseName parse_use(const Part *part, const char *name)
{
    const Element alone = {0};
    if (follows_jwildfire(part))
        return jwildfire_parse_use(name, &alone);
    UseName use = {0};
    use.variation = variation_find(names_after_stage(name, &use.stage));
    return use.variation && !use.variation->in_files->pre_name
               ? use
               : names_parse_use(name, &alone, false);
}

UseName use_named(const Part *part, const char *name)
{
    UseName use = parse_use(part, name);
    if (use.is_repeat)
        return (UseName){0};
    if (use.variation && FORMULAS_INCLUDE((int)part_formulas(part), FORMULAS_APOPHYSIS) &&
        !use_find(part->xform, use, 0))
        use.variation = as_in_apophysis(use);
    return use;
}

VariationUse *use_find(const Xform *xform, UseName name, int repeat)
{
    for (VariationUse *use = xform->uses; use < xform->uses + xform->use_count; use++)
        if (use->variation == name.variation && use->stage == name.stage && repeat-- == 0)
            return use;
    return NULL;
}

Spelling spell_use(const Part *part, UseName parsed, int repeat)
{
    Spelling name;
    const VariationUse use = {parsed.variation, .stage = parsed.stage};
    (follows_jwildfire(part) ? jwildfire_spell_use : names_spell_use)(&use, 0, name.text);
    mend_name(name.text);
    size_t length = strlen(name.text);
    if (repeat > 0)
        snprintf(name.text + length, sizeof name.text - length, "#%d", repeat);
    return name;
}

/* As cuflame_parameter_describe has it. */
static Spelling spell_attribute(const Variation *variation, Stage stage, int param)
{
    Spelling name;
    char *end = stpcpy(name.text, STAGE_PREFIXES[stage]);
    variation_param_attribute(variation, param, end);
    return name;
}

Spelling spell_param(const Part *part, UseName parsed, const Spelling *use, int param)
{
    const Variation *variation = parsed.variation;
    if (!parsed.is_repeat && !follows_jwildfire(part))
        return spell_attribute(variation, parsed.stage, param);
    Spelling name = *use;
    char *end = name.text + strlen(name.text);
    snprintf(end, sizeof name.text - (size_t)(end - name.text), "_%s",
             follows_jwildfire(part) ? jwildfire_param_name(variation, param)
                                     : variation->params[param].name);
    mend_name(end);
    return name;
}

static bool is_read_as(const char *name, UseName parsed, const Spelling *use, int param)
{
    Attribute attribute = {.name = name}, *sorted = &attribute;
    const Element alone = {.attributes = &attribute, .by_name = &sorted, .count = 1, .named = 1};
    parsed.is_repeat = false;
    return names_find_param(&alone, use->text, parsed, param) ||
           jwildfire_find_part(&alone, use->text, jwildfire_param_name(parsed.variation, param)) ||
           jwildfire_find_part(&alone, use->text, parsed.variation->params[param].name);
}

bool names_param(const Part *part, const char *name, UseName parsed, const Spelling *use, int param,
                 Strictness strictness)
{
    if (strictness == AS_FILES_MAY)
        return is_read_as(name, parsed, use, param);
    Spelling own = spell_param(part, parsed, use, param);
    return (strictness == TO_THE_LETTER ? strcmp : strcasecmp)(name, own.text) == 0;
}
