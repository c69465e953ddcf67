#include "edit/part.h"

#include "base/error.h"
#include "base/text.h"
#include "edit/quote.h"
#include "flame/layers.h"

#include <limits.h>
#include <stdlib.h>

const char *const PART_NAMES[] = {
    [PART_FLAME] = "flame", [PART_LAYER] = "layer",   [PART_XFORM] = "xform",
    [PART_FINAL] = "final", [PART_MOTION] = "motion", [PART_PALETTE] = "palette"};

static const char *after_full_stop(const char *end)
{
    return !*end ? end : *end == '.' && end[1] ? end + 1 : NULL;
}

const char *after_word(const char *text, const char *word)
{
    const char *end = after_prefix(text, word);
    return end ? after_full_stop(end) : NULL;
}

const char *after_place(const char *text, int *place)
{
    size_t digits = strspn(text, "0123456789");
    if (digits == 0)
        return NULL;
    long number = strtol(text, NULL, 10);
    *place = number < INT_MAX ? (int)number : INT_MAX;
    return after_full_stop(text + digits);
}

bool fail_for_place(const char *path, const char *things, int count, cuflame_error *error)
{
    if (count == 0)
        return fail(error, CUFLAME_BAD_INPUT, "%s: there is no %s", quote(path).text, things);
    if (count == 1)
        return fail(error, CUFLAME_BAD_INPUT, "%s: there is only 1 %s, whose place is 0",
                    quote(path).text, things);
    return fail(error, CUFLAME_BAD_INPUT, "%s: there are %d %ss, whose places are 0 to %d",
                quote(path).text, count, things, count - 1);
}

Part part_whole(const Flame *flame)
{
    return (Part){PART_FLAME, .flame = (Flame *)flame, .layer = (Flame *)flame};
}

bool part_holds(const Part *part, PartKind kind)
{
    if (part->kind == PART_XFORM || part->kind == PART_FINAL)
        return kind == PART_MOTION;
    if (kind == PART_LAYER)
        return part->kind == PART_FLAME;
    return (part->kind == PART_FLAME || part->kind == PART_LAYER) &&
           (kind == PART_XFORM || kind == PART_FINAL || kind == PART_PALETTE);
}

int part_count(const Part *part, PartKind kind)
{
    return kind == PART_LAYER    ? flame_layer_count(part->flame)
           : kind == PART_XFORM  ? part->layer->xform_count
           : kind == PART_FINAL  ? part->layer->final_count
           : kind == PART_MOTION ? part->xform->motion_count
                                 : 1;
}

Part part_at(const Part *part, PartKind kind, int index)
{
    Part inner = {kind, index, part->flame, .layer = part->layer};
    if (kind == PART_LAYER) {
        inner.layer = flame_layer(part->flame, index);
    } else if (kind == PART_XFORM || kind == PART_FINAL) {
        inner.xform = &(kind == PART_XFORM ? part->layer->xforms : part->layer->final)[index];
    } else if (kind == PART_MOTION) {
        inner.moved = part->xform;
        inner.motion = &part->xform->motions[index];
        inner.xform = &inner.motion->amplitude;
    }
    return inner;
}

PartKind part_kind_named(const Part *part, const char *text)
{
    for (PartKind kind = 0; kind < PART_KINDS; kind++)
        if (part_holds(part, kind) && (after_word(text, PART_NAMES[kind]) ||
                                       (kind == PART_FINAL && after_word(text, "finalxform"))))
            return kind;
    return PART_KINDS;
}

bool part_find(const Flame *flame, const char *path, Part *part, const char **rest,
               cuflame_error *error)
{
    *part = part_whole(flame);
    *rest = path;
    if (strnlen(path, PATH_SIZE) == PATH_SIZE)
        return fail(error, CUFLAME_BAD_INPUT, "%s is over the limit of %d characters for a path",
                    quote(path).text, PATH_SIZE - 1);
    for (PartKind kind; (kind = part_kind_named(part, *rest)) != PART_KINDS;) {
        const char *next = *rest + strcspn(*rest, ".");
        next += *next == '.';
        int index = 0, count = part_count(part, kind);
        if (kind != PART_PALETTE && !*next)
            break; /* a row */
        if (kind != PART_PALETTE && (!(next = after_place(next, &index)) || index >= count))
            return fail_for_place(path, kind == PART_FINAL ? "final xform" : PART_NAMES[kind],
                                  count, error);
        *part = part_at(part, kind, index);
        *rest = next;
    }
    return true;
}
