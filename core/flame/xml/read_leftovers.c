/* Sorts what the reader did not take: harmless, worth a warning, or a variation that is unknown
 * or refused. Text and zeros are always harmless. */
#include "flame/xml/reading.h"

#include "base/text.h"
#include "flame/fields.h"
#include "flame/xml/jwildfire_names.h"

#include <string.h>
#include <strings.h>

/* clang-format off */
static const char *const HARMLESS_IN_FLAME[] = {
    /* Credits and book-keeping. */
    "version", "nick", "url", "notes", "id", "gen", "generation", "genebank", "brood", "date",
    "parents", "author", "title", "comment", "uuid", "rating", "seed", "singularity", "flam3h_*",
    "meta_*",
    /* How the work is divided, which does not change its result. */
    "batches", "passes", "jitters",
    /* Fractorium's settings for making sequences. */
    "stagger", "rotations*", "seconds_per_rotation", "*rotate_xforms_cw", "blend_seconds",
    "linear_blend", "animations", "motion_exponent",
    /* flam3 does not read it. */
    "contrast", NULL};

static const char *const HARMLESS_IN_XFORM[] = {
    "name", "var_order", "animate_origin", "*curve_enabled", "*curve_view_*", "*curve_selected_idx",
    "*curve_locked", "*curve_point_count", "*curve_[xy][0-9]*", "*curve_parent*",
    "mod_*_speed", "material_speed", "mirror_pre_post_translations", NULL};

/* What JWildfire does not read, and the settings of features that have a switch. */
static const char *const HARMLESS_IN_JWILDFIRE[] = {
    "var_color", "wfield_*", NULL};

/* Settings of other programs, and names that flam3 once had and now ignores. */
static const char *const IGNORED_IN_XFORM[] = {
    "motion_offset", "material", "mod_*", "antialias_*", "color_type", "targetcolor", "wfield_*",
    "[yz][zx]coefs", "[yz][zx]post", "secant", "move", "move_[xy]", "split_shift", "amw_amp", NULL};

/* Other programs' second colour coordinates and the like. No variation has such a name. */
static const char *const COLORING_IN_XFORM[] = {
    "f9k_*", "color[0-9_]*", "*_color", "*_color[0-9_]*", "colorspeed", "plugincolor", NULL};

static const char *const HARMLESS_ELEMENTS[] = {
    "edit", "br", "p", "span", "notes", "xdata", NULL};
/* clang-format on */

static bool could_change_picture(const Reading *reading, const Attribute *attribute)
{
    if (reading->dialect->is_jwildfire)
        return is_jwildfire_feature(attribute);
    return attribute_has_effect(attribute) && !names_match(attribute->name, HARMLESS_IN_FLAME);
}

void read_flame_leftovers(Reading *reading, Element *element)
{
    for (int i = 0; i < element->count; i++) {
        const Attribute *attribute = &element->attributes[i];
        if (!attribute->is_taken && could_change_picture(reading, attribute))
            name_list_add(&reading->ignored, attribute->name, reading->line);
    }
}

void read_unknown_element(Reading *reading, const Element *element)
{
    const char *tag = (const char *)element->node->name;
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "<%s>", tag);
    for (int i = 0; i < element->count && !names_match(tag, HARMLESS_ELEMENTS); i++)
        if (attribute_has_effect(&element->attributes[i]))
            name_list_add(&reading->ignored, name, element->line);
}

/* The attribute with the longest name that `name` extends by "_" and more. */
static const Attribute *find_owner(const Element *element, const char *name)
{
    char prefix[NAME_SIZE];
    snprintf(prefix, sizeof prefix, "%s", name);
    for (char *end; (end = strrchr(prefix, '_'));) {
        *end = '\0';
        const Attribute *owner = element_find(element, prefix);
        if (owner)
            return owner;
    }
    return NULL;
}

static bool is_plugin(const Reading *reading, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = reading->plugins; *(at += strspn(at, " ")); at += strcspn(at, " "))
        if (strcspn(at, " ") == length && strncasecmp(at, name, length) == 0)
            return true;
    return false;
}

/* `julia_outside` beside `julia` could be a parameter. It is a variation if it has parameters of
 * its own, ends like one of JWildfire's, or is among the flame's plug-ins. */
static bool shows_as_variation(const Reading *reading, const Element *element, const char *name)
{
    static const char *const JWILDFIRES[] = {"*_wf", NULL};
    char prefix[NAME_SIZE];
    snprintf(prefix, sizeof prefix, "%s_", name);
    return element_find_starting(element, prefix) || names_match(name, JWILDFIRES) ||
           is_plugin(reading, name);
}

/* The rest of a motion curve's attributes: its editor's, or all if it is not enabled. */
static bool is_of_motion_curve(const Element *element, const char *name)
{
    char prefix[NAME_SIZE];
    snprintf(prefix, sizeof prefix, "%s", name);
    for (char *end; (end = strrchr(prefix, '_'));) {
        *end = '\0';
        char enabled[2 * NAME_SIZE];
        snprintf(enabled, sizeof enabled, "%s_enabled", prefix);
        if (element_find(element, enabled))
            return true;
    }
    return false;
}

typedef enum { LEFTOVER_HARMLESS, LEFTOVER_IGNORED, LEFTOVER_VARIATION } LeftoverKind;

static LeftoverKind classify(const Reading *reading, const Element *element, const char *name)
{
    if (reading->dialect->is_jwildfire &&
        (names_match(name, HARMLESS_IN_JWILDFIRE) || is_of_motion_curve(element, name)))
        return LEFTOVER_HARMLESS;
    if (names_match(name, HARMLESS_IN_XFORM) || names_is_param(name))
        return LEFTOVER_HARMLESS;
    if (names_match(name, IGNORED_IN_XFORM))
        return LEFTOVER_IGNORED;
    const Attribute *owner = find_owner(element, name);
    if (owner && !owner->is_taken && attribute_has_effect(owner))
        return LEFTOVER_HARMLESS; /* the owner is named */
    if (shows_as_variation(reading, element, name))
        return LEFTOVER_VARIATION;
    if (names_match(name, COLORING_IN_XFORM) && (!owner || strcasecmp(owner->name, "color") == 0))
        return LEFTOVER_IGNORED;
    if (!owner)
        return LEFTOVER_VARIATION;
    return attribute_has_effect(owner) ? LEFTOVER_IGNORED : LEFTOVER_HARMLESS;
}

/* The variation or other attribute of an xform that `name` may be a slip for, or NULL. */
static const char *guess_attribute(const char *name)
{
    const char *guess = NULL;
    cuflame_variation_info variation;
    for (int i = 0; cuflame_variation_describe(i, &variation); i++)
        if (strlen(variation.name) <= strlen(name) + 2) /* nobody abbreviates in a file */
            guess = cuflame_nearer_word(name, variation.name, guess);
    for (const Field *field = XFORM_FIELDS; field->name; field++)
        guess = cuflame_nearer_word(name, field->name, guess);
    guess = cuflame_nearer_word(name, "symmetry", guess);
    return cuflame_nearer_word(name, XAOS_FIELD.name, guess);
}

static void add_unknown(Reading *reading, const char *name, int line)
{
    if (!name_list_wants(&reading->unknown, name))
        return;
    const char *plain = after_prefix(name, "pre_");
    plain = plain ? plain : after_prefix(name, "post_");
    plain = plain ? plain : name;
    /* JWildfire has hundreds that are near to ours, and no slips. */
    const char *guess = reading->dialect->is_jwildfire ? NULL : guess_attribute(plain);
    char remarked[NAME_SIZE];
    if (guess)
        snprintf(remarked, sizeof remarked, "%s (did you mean %.*s%s?)", name, (int)(plain - name),
                 name, guess);
    name_list_add(&reading->unknown, guess ? remarked : name, line);
}

/* Returns false if it is not a variation that is known and refused. */
static bool refuse(Reading *reading, const char *name, int line)
{
    const char *reason = jwildfire_refusal(name);
    if (!reason)
        return false;
    int length = (int)strcspn(name, ".");
    if (reading->reader->options.ignore_unknown)
        report_warning(reading->report, line, "left out %.*s: it %s", length, name, reason);
    else
        report_error(reading->report, line, "%.*s %s", length, name, reason);
    reading->has_refused = true;
    return true;
}

void read_xform_leftovers(Reading *reading, Element *element)
{
    for (int i = 0; i < element->count; i++) {
        const Attribute *attribute = &element->attributes[i];
        if (!attribute->is_taken && is_jwildfire_feature(attribute))
            name_list_add(&reading->ignored, attribute->name, element->line);
        if (attribute->is_taken || !attribute_has_effect(attribute) ||
            refuse(reading, attribute->name, element->line))
            continue;
        LeftoverKind kind = classify(reading, element, attribute->name);
        if (kind == LEFTOVER_IGNORED)
            name_list_add(&reading->ignored, attribute->name, element->line);
        else if (kind == LEFTOVER_VARIATION)
            add_unknown(reading, attribute->name, element->line);
    }
}
