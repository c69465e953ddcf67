#include "state/sameness.h"

#include "animation/motion.h"
#include "animation/structure.h"
#include "base/error.h"
#include "flame/xml/write.h"
#include "state/migration.h"

#include <stdlib.h>
#include <string.h>

/* Flames are compared as XML, which holds every number exactly. */
static bool compare_texts(const Flame *a, const Flame *b, bool *same, cuflame_error *error)
{
    char *first = flame_write_xml(a, error), *second = flame_write_xml(b, error);
    bool written = first && second;
    *same = written && strcmp(first, second) == 0;
    free(first);
    free(second);
    return written;
}

enum { SIZE, SUPERSAMPLE, CAMERA, FILTERS, PALETTE, XFORMS, PART_COUNT };

static const char *const PART_NAMES[PART_COUNT] = {
    "size", "supersample", "camera", "filter or density estimation", "palette", "set of xforms"};

/* `mixed` is a shallow copy of the first flame. After the last part it is the second, but for what
 * may differ. */
static void take_part(Flame *mixed, const Flame *a, const Flame *b, int part)
{
    switch (part) {
    case SIZE:
        mixed->camera.width = b->camera.width;
        mixed->camera.height = b->camera.height;
        break;
    case SUPERSAMPLE:
        mixed->sampling.supersample = b->sampling.supersample;
        break;
    case CAMERA:
        mixed->camera = b->camera;
        break;
    case FILTERS:
        mixed->sampling = b->sampling;
        break;
    case PALETTE:
        mixed->palette = b->palette;
        break;
    default:
        *mixed = *b;
        mixed->name = a->name;
        memcpy(mixed->credits, a->credits, sizeof a->credits);
        mixed->tone = a->tone;
        mixed->tones_as_apophysis = a->tones_as_apophysis;
        mixed->density_factor = a->density_factor;
        mixed->curves = a->curves;
        mixed->key = a->key;
    }
    mixed->sampling.quality = a->sampling.quality;
}

/* A copy without what only a loop shows; NULL for want of memory. */
static Flame *plain_copy(const Flame *flame)
{
    Flame *plain = cuflame_flame_copy(flame);
    if (!plain)
        return NULL;
    for (int place = 0; place < flame_xforms_with_final(plain); place++) {
        motion_remove(flame_place(plain, place));
        flame_place(plain, place)->animate = 1;
    }
    return plain;
}

static bool compare_parts(const Flame *a, const Flame *b, const char **difference,
                          cuflame_error *error)
{
    Flame mixed = *a;
    *difference = NULL;
    for (int part = 0; part < PART_COUNT && !*difference; part++) {
        bool same;
        take_part(&mixed, a, b, part);
        if (!compare_texts(a, &mixed, &same, error))
            return false;
        if (!same)
            *difference = PART_NAMES[part];
    }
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
