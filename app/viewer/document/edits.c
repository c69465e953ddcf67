/* Edits of the selected flame, with undo and redo. */
#include "edits.h"

#include "allocation.h"

/* Every edit goes through here. */
static void commit(Document *document, FlameVersion version, Change change)
{
    FlameId id = document->selected;
    Snapshot replaced = {id, document_swap_version(document, id, version)};
    history_record(&document->history, replaced, change);
    document_notify(document, change);
}

cuflame_flame *document_copy_selected(const Document *document)
{
    const cuflame_flame *flame = document_flame(document, document->selected);
    return flame ? copy_flame(flame) : NULL;
}

void document_edit(Document *document, cuflame_flame *edited, Change change)
{
    int palette = document_version(document, document->selected)->palette;
    commit(document, (FlameVersion){.edited = edited, .palette = palette}, change);
}

void document_apply_palette(const Document *document, cuflame_flame *flame, int palette)
{
    if (palette > 0) /* a broken flame in a file of palettes has none to give */
        cuflame_flame_set_palette(flame, document->palettes, palette - 1, NULL);
}

void document_choose_palette(Document *document, int palette)
{
    cuflame_flame *flame = document_copy_selected(document);
    const cuflame_flame *as_read = document_entry(document, document->selected)->flame;
    if (palette == 0 && !cuflame_flame_copy_palette(flame, 0, as_read, 0, NULL))
        allocated(NULL);
    document_apply_palette(document, flame, palette);
    commit(document, (FlameVersion){.edited = flame, .palette = palette}, CHANGE_SUBJECT);
}

void document_revert(Document *document)
{
    document_end_gesture(document);
    commit(document, (FlameVersion){0}, CHANGE_SUBJECT);
    document_end_gesture(document);
}

void document_amend_exposure(Document *document, double density_factor)
{
    FlameVersion version = *document_version(document, document->selected);
    if (!version.edited)
        return;
    version.edited = copy_flame(version.edited);
    *cuflame_flame_density_factor(version.edited) = density_factor;
    cuflame_flame_free(document_swap_version(document, document->selected, version).edited);
}

void document_end_gesture(Document *document)
{
    history_end_gesture(&document->history);
}

static bool go_to(Document *document, Snapshot *snapshot)
{
    if (!snapshot)
        return false;
    snapshot->version = document_swap_version(document, snapshot->id, snapshot->version);
    document_select(document, snapshot->id);
    return true;
}

bool document_undo(Document *document)
{
    return go_to(document, history_step_back(&document->history));
}

bool document_redo(Document *document)
{
    return go_to(document, history_step_forward(&document->history));
}
