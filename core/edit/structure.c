/* Counts, adds, copies and removes the parts of a flame. */
#include "base/error.h"
#include "edit/access.h"
#include "edit/fresh.h"
#include "edit/quote.h"
#include "edit/suggest.h"
#include "flame/layers.h"
#include "flame/limits.h"

static bool is_in_a_row(PartKind kind)
{
    return kind == PART_LAYER || kind == PART_XFORM || kind == PART_FINAL;
}

/* The part that holds the row, and the kind of those in it. */
static bool find_row(const Flame *flame, const char *path, Part *holder, PartKind *kind,
                     cuflame_error *error)
{
    Query query = {holder, path ? path : "", .error = error};
    if (!part_find(flame, query.path, holder, &query.name, error))
        return false;
    *kind = part_kind_named(holder, query.name);
    return is_in_a_row(*kind) ||
           fail(error, CUFLAME_BAD_INPUT, "%s is not a row of parts: xform, final or layer",
                quote(query.path).text);
}

int cuflame_flame_count(const cuflame_flame *flame, const char *row)
{
    Part holder;
    PartKind kind;
    return find_row(flame, row, &holder, &kind, NULL) ? part_count(&holder, kind) : 0;
}

static bool fail_at_limit(const char *path, int limit, const char *things, cuflame_error *error)
{
    return fail(error, CUFLAME_BAD_INPUT, "%s: the flame would be over the limit of %d %s",
                quote(path).text, limit, things);
}

/* For one more part of this kind, which brings so many xforms. */
static bool check_room(const char *path, const Part *part, PartKind kind, int xforms,
                       cuflame_error *error)
{
    int count = part_count(part, kind);
    if (kind != PART_XFORM && count > 0 && !part->flame->is_jwildfires)
        return fail(error, CUFLAME_BAD_INPUT, "%s: only JWildfire's flames have several %s",
                    quote(path).text, kind == PART_LAYER ? "layers" : "final xforms");
    if (kind == PART_FINAL)
        return count < LIMIT_FINALS || fail_at_limit(path, LIMIT_FINALS, "final xforms", error);
    if (kind == PART_LAYER && count >= LIMIT_LAYERS)
        return fail_at_limit(path, LIMIT_LAYERS, "layers", error);
    return flame_xforms_in_all_layers(part->flame) + xforms <= LIMIT_XFORMS ||
           fail_at_limit(path, LIMIT_XFORMS, "xforms", error);
}

bool cuflame_flame_add(cuflame_flame *flame, const char *row, cuflame_error *error)
{
    Part holder;
    PartKind kind;
    if (!find_row(flame, row, &holder, &kind, error) || !check_room(row, &holder, kind, 1, error))
        return false;
    bool is_added = kind == PART_LAYER ? flame_add_layer(flame, fresh_layer(flame))
                                       : add_fresh_xform(flame, holder.layer, kind == PART_FINAL);
    return is_added || fail_out_of_memory(error);
}

static void trim_all_xaos(Flame *layer)
{
    for (int i = 0; i < layer->xform_count; i++)
        xform_trim_xaos(&layer->xforms[i]);
}

static bool duplicate_xform(const Part *part)
{
    Flame *layer = part->layer;
    Xform copy;
    if (!xform_copy(&copy, part->xform)) {
        xform_release(&copy);
        return false;
    }
    if (!flame_adopt_xform(layer, &copy, part->kind == PART_FINAL))
        return false;
    if (part->kind == PART_FINAL || flame_copy_xaos_to_last(layer, part->index))
        return true;
    flame_remove_xform(layer, layer->xform_count - 1);
    trim_all_xaos(layer);
    return false;
}

static bool duplicate_layer(const Part *part)
{
    const Flame alone = flame_layer_alone(part->flame, part->index);
    return flame_add_layer(part->flame, cuflame_flame_copy(&alone));
}

bool cuflame_flame_duplicate(cuflame_flame *flame, const char *path, cuflame_error *error)
{
    Part part;
    Query query = {&part, path ? path : "", .error = error};
    if (!part_find(flame, query.path, &part, &query.name, error))
        return false;
    if (*query.name || !is_in_a_row(part.kind))
        return fail_for_part(&query);
    bool is_layer = part.kind == PART_LAYER;
    return check_room(path, &part, part.kind, is_layer ? part.layer->xform_count : 1, error) &&
           ((is_layer ? duplicate_layer : duplicate_xform)(&part) || fail_out_of_memory(error));
}

static bool remove_xform(const Query *query)
{
    Flame *layer = query->part->layer;
    if (layer->xform_count == 1)
        return fail(query->error, CUFLAME_BAD_INPUT, "%s is the last xform, and must stay",
                    quote(query->path).text);
    flame_remove_xform(layer, query->part->index);
    trim_all_xaos(layer);
    return true;
}

static void remove_final(Flame *layer, int index)
{
    Xform *removed = &layer->final[index];
    xform_release(removed);
    memmove(removed, removed + 1, (size_t)(--layer->final_count - index) * sizeof *removed);
    if (layer->final_count == 0)
        flame_remove_final(layer);
}

static bool remove_layer(const Query *query)
{
    Flame *flame = query->part->flame;
    int index = query->part->index;
    if (cuflame_flame_visible_layers(flame) == query->part->layer->is_visible)
        return fail(query->error, CUFLAME_BAD_INPUT, "%s is the last %slayer, and must stay",
                    quote(query->path).text, flame->further_layers > 0 ? "visible " : "");
    for (; index < flame->further_layers; index++)
        flame_swap_layers(flame, index, index + 1);
    cuflame_flame_free(flame->layers[--flame->further_layers]);
    flame_put_visible_layer_first(flame);
    return true;
}

/* A motion would bring it back. */
static void remove_from_motions(Xform *xform, const Variation *variation, Stage stage)
{
    for (int i = 0; i < xform->motion_count && !xform_find_use(xform, variation, stage); i++) {
        Xform *amplitude = &xform->motions[i].amplitude;
        for (VariationUse *use; (use = xform_find_use(amplitude, variation, stage));)
            xform_remove_use(amplitude, (int)(use - amplitude->uses));
    }
}

static bool remove_variation(const Query *query)
{
    Number number;
    if (!number_find(query->part->flame, query->path, &number, query->error))
        return false;
    if (number.told.kind != CUFLAME_NUMBER_VARIATION || number.is_absent)
        return fail(query->error, CUFLAME_BAD_INPUT, "%s is not a variation that the xform has",
                    quote(query->path).text);
    xform_remove_use(number.part.xform, number.item);
    remove_from_motions(number.part.xform, number.variation, number.stage);
    return true;
}

bool cuflame_flame_remove(cuflame_flame *flame, const char *path, cuflame_error *error)
{
    Part part;
    Query query = {&part, path ? path : "", .error = error};
    if (!part_find(flame, query.path, &part, &query.name, error))
        return false;
    if (*query.name && part.xform)
        return remove_variation(&query);
    if (*query.name || !is_in_a_row(part.kind))
        return fail_for_part(&query);
    if (part.kind != PART_FINAL)
        return (part.kind == PART_LAYER ? remove_layer : remove_xform)(&query);
    remove_final(part.layer, part.index);
    return true;
}
