#include "state/compatibility.h"

#include "animation/motion.h"
#include "animation/structure.h"
#include "base/error.h"
#include "flame/fields.h"
#include "flame/solid.h"
#include "flame/xml/write.h"
#include "state/migration.h"

#include <stdlib.h>
#include <string.h>

static const char *const EFFECT_NAMES[] = {[EFFECT_SIZE] = "size",
                                           [EFFECT_SUPERSAMPLE] = "supersample",
                                           [EFFECT_CAMERA] = "camera",
                                           [EFFECT_MARGIN] = "filter or density estimation",
                                           [EFFECT_PALETTE] = "palette",
                                           [EFFECT_ITERATION] = "way of iterating",
                                           [EFFECT_SHADOWS] = "shadow map or place of a light",
                                           [EFFECT_XFORMS] = "set of xforms"};

static void reset_fields(const Field *fields, Effect effect, void *record)
{
    for (const Field *field = fields; field->name; field++)
        if (field->effect == effect)
            field_reset(field, record);
}

/* One that a motion curve moves has weight at other frames. */
static void remove_weightless_uses(Xform *xform)
{
    for (int i = xform->use_count - 1; i >= 0; i--)
        if (xform->uses[i].weight == 0 && xform->uses[i].tracks.count == 0)
            xform_remove_use(xform, i);
}

/* A copy without anything that leaves the histogram alone; NULL for want of memory. */
static Flame *plain_copy(const Flame *flame)
{
    Flame nameless = *flame;
    nameless.name = (char[]){""};
    memset(nameless.credits, 0, sizeof nameless.credits);
    nameless.curves = NULL;
    nameless.mixer = NULL;
    Flame *plain = cuflame_flame_copy(&nameless);
    if (!plain)
        return NULL;
    flame_forget_leftovers(plain);
    /* Without shadows, a solid can be lit anew. With them, the standard lights are lights too. */
    if (solid_shadow_map_count(plain) > 0)
        plain->lighting = solid_lighting(plain);
    else if (flame_is_solid(plain))
        reset_fields(FLAME_FIELDS, EFFECT_SHADOWS, plain);
    reset_fields(FLAME_FIELDS, EFFECT_NONE, plain);
    for (int place = 0; place < flame_xforms_with_final(plain); place++) {
        motion_remove(flame_place(plain, place));
        remove_weightless_uses(flame_place(plain, place));
        reset_fields(XFORM_FIELDS, EFFECT_NONE, flame_place(plain, place));
    }
    return plain;
}

/* The first of the effects in which the flames' own fields differ, or NULL. */
static const char *compare_fields(const Flame *a, const Flame *b)
{
    for (Effect effect = EFFECT_SIZE; effect <= EFFECT_XFORMS; effect++)
        for (const Field *field = FLAME_FIELDS; field->name; field++)
            if (field->effect == effect && !field_equal(field, a, b))
                return EFFECT_NAMES[effect];
    return NULL;
}

/* Colours and xforms are compared as XML, since that is what a state has kept of them. */
static bool compare_texts(const Flame *a, const Flame *b, bool *same, cuflame_error *error)
{
    char *first = flame_write_xml(a, error), *second = flame_write_xml(b, error);
    bool written = first && second;
    *same = written && strcmp(first, second) == 0;
    free(first);
    free(second);
    return written;
}

static bool compare_parts(const Flame *a, Flame *b, const char **difference, cuflame_error *error)
{
    *difference = compare_fields(a, b);
    if (*difference)
        return true;
    for (const Field *field = FLAME_FIELDS; field->name; field++)
        field_copy(field, b, a); /* as text, -0 would differ from 0 */
    Flame recolored = *a;
    recolored.palette = b->palette;
    bool same_colors, same_rest;
    if (!compare_texts(a, &recolored, &same_colors, error) ||
        !compare_texts(&recolored, b, &same_rest, error))
        return false;
    *difference = !same_colors ? EFFECT_NAMES[EFFECT_PALETTE]
                  : !same_rest ? EFFECT_NAMES[EFFECT_XFORMS]
                               : NULL;
    return true;
}

bool flames_compare(const Flame *a, const Flame *b, const char **difference, cuflame_error *error)
{
    Flame *first = plain_copy(a), *second = plain_copy(b);
    bool compared = first && second ? migration_catch_up(first, second, error) &&
                                          migration_catch_up(second, first, error) &&
                                          compare_parts(first, second, difference, error)
                                    : fail_out_of_memory(error);
    cuflame_flame_free(first);
    cuflame_flame_free(second);
    return compared;
}
