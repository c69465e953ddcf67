/* Takes in a newer save of the selected flame's file. */
#include "reload.h"

#include "allocation.h"
#include "edits.h"
#include "failure.h"
#include "unsaved.h"

#include <stdlib.h>
#include <string.h>

/* ---- Finding a flame again ---- */

/* The entry of that name that is nearest to an index, or -1. */
static int find_near(const cuflame_pack *pack, const char *name, int index)
{
    for (int distance = 0; distance <= index + cuflame_pack_count(pack); distance++) {
        for (int side = -1; side <= 1; side += 2) {
            const cuflame_entry *entry = cuflame_pack_entry(pack, index + side * distance);
            if (entry && strcmp(entry->name, name) == 0)
                return index + side * distance;
        }
    }
    return -1;
}

/* By its name, or else by its position. */
static int entry_to_select(const Document *document, const cuflame_pack *fresh)
{
    FlameId id = document->selected;
    int found = find_near(fresh, document_entry(document, id)->name, id.entry);
    int last = cuflame_pack_count(fresh) - 1;
    return found >= 0 ? found : id.entry < last ? id.entry : last;
}

/* The entry that inherits a flame's edits, or -1. Several flames of one name may lay claim to one
 * heir, and the nearest has it. */
static int find_heir(const Document *document, FlameId id, const cuflame_pack *fresh)
{
    const char *name = document_entry(document, id)->name;
    int heir = find_near(fresh, name, id.entry);
    bool inherits = heir >= 0 && cuflame_pack_entry(fresh, heir)->flame &&
                    find_near(document->packs[id.pack].as_read, name, heir) == id.entry;
    return inherits ? heir : -1;
}

/* ---- Merging ---- */

/* A copy of `base` with those of a flame's edits that a merge can carry, or NULL if an edited xform
 * has no counterpart in it. */
static cuflame_flame *with_edits(const Document *document, FlameId id, const cuflame_flame *base)
{
    const FlameVersion *version = document_version(document, id);
    cuflame_flame *flame = copy_flame(base);
    if (!cuflame_flame_merge_edits(flame, document_entry(document, id)->flame, version->edited)) {
        cuflame_flame_free(flame);
        return NULL;
    }
    document_apply_palette(document, flame, version->palette);
    return flame;
}

/* A merge loses new xforms, variations and colours. */
static bool can_be_merged(const Document *document, FlameId id)
{
    cuflame_flame *merged = with_edits(document, id, document_entry(document, id)->flame);
    char *whole = cuflame_flame_to_xml(document_version(document, id)->edited, NULL);
    char *kept = merged ? cuflame_flame_to_xml(merged, NULL) : NULL;
    bool same = whole && kept && strcmp(whole, kept) == 0;
    free(whole);
    free(kept);
    cuflame_flame_free(merged);
    return same;
}

/* An edited flame's heir with all its edits, or NULL. */
static cuflame_flame *edited_heir(const Document *document, FlameId id, const cuflame_pack *fresh,
                                  int heir)
{
    if (heir < 0 || !can_be_merged(document, id))
        return NULL;
    return with_edits(document, id, cuflame_pack_entry(fresh, heir)->flame);
}

static bool has_full_heir(const Document *document, FlameId id, const cuflame_pack *fresh)
{
    int heir = find_heir(document, id, fresh);
    if (!document_version(document, id)->edited)
        return heir >= 0;
    cuflame_flame *flame = edited_heir(document, id, fresh, heir);
    bool has_heir = flame != NULL;
    cuflame_flame_free(flame);
    return has_heir;
}

/* A version for each fresh entry, with the edits that it inherits. The caller frees the array. */
static FlameVersion *inherit_edits(const Document *document, int pack, const cuflame_pack *fresh)
{
    FlameVersion *heirs = allocated(calloc((size_t)cuflame_pack_count(fresh), sizeof *heirs));
    for (FlameId id = {pack, 0}; id.entry < document_pack_size(document, pack); id.entry++) {
        const FlameVersion *version = document_version(document, id);
        int heir = version->edited ? find_heir(document, id, fresh) : -1;
        cuflame_flame *flame = edited_heir(document, id, fresh, heir);
        if (flame)
            heirs[heir] = (FlameVersion){.edited = flame, .palette = version->palette};
    }
    return heirs;
}

static void replace_keeping_edits(Document *document, int pack, cuflame_pack *fresh)
{
    FlameVersion *heirs = inherit_edits(document, pack, fresh);
    document_replace_pack(document, pack, fresh);
    for (FlameId id = {pack, 0}; id.entry < document_pack_size(document, pack); id.entry++)
        document_swap_version(document, id, heirs[id.entry]);
    free(heirs);
}

/* ---- The reload ---- */

static bool spares_selection(const Document *document, const cuflame_entry *successor,
                             cuflame_error *error)
{
    return successor->flame || !document_flame(document, document->selected) ||
           set_error(error, CUFLAME_BAD_INPUT, "%s", successor->error);
}

/* An unsaved flame that has no heir for all its edits becomes a pack of its own. */
static bool keep_orphans(Document *document, int pack, const cuflame_pack *fresh,
                         cuflame_error *error)
{
    for (FlameId id = {pack, 0}, kept; id.entry < document_pack_size(document, pack); id.entry++)
        if (document_is_unsaved(document, id) && !has_full_heir(document, id, fresh) &&
            !document_add_flame(document, document_flame(document, id), "gone from its file", &kept,
                                error))
            return false;
    return true;
}

ReloadOutcome document_reload(Document *document, cuflame_pack *flames, cuflame_error *error)
{
    FlameId successor = {document->selected.pack, entry_to_select(document, flames)};
    int packs_before = document->pack_count;
    if (!spares_selection(document, cuflame_pack_entry(flames, successor.entry), error) ||
        !keep_orphans(document, successor.pack, flames, error)) {
        cuflame_pack_free(flames);
        return RELOAD_REFUSED;
    }
    replace_keeping_edits(document, successor.pack, flames);
    document_select(document, successor);
    return document->pack_count > packs_before ? RELOAD_KEPT_ORPHANS : RELOAD_DONE;
}
