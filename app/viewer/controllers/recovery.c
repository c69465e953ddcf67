/* Keeps the unsaved flames in a recovery file, and brings back those of earlier windows. */
#include "recovery.h"

#include "allocation.h"
#include "clock.h"
#include "message.h"
#include "output_names.h"
#include "unsaved.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

/* Between two writes, so that a drag stays smooth: at least this long, and this many times as long
 * as the last one took. */
static const double PAUSE_SECONDS = 0.5, PAUSE_FACTOR = 20;
static const double OFFER_SECONDS = 12;

bool recovery_write(Recovery *recovery)
{
    double begun = seconds_now();
    Unsaved unsaved = document_gather_unsaved(recovery->document);
    cuflame_error error;
    bool kept = unsaved.count == 0 || recovery_file_write(&recovery->file, unsaved.xml, &error);
    if (unsaved.count == 0)
        recovery_file_remove(&recovery->file);
    if (!kept && !recovery->has_failed)
        toast_show(recovery->toast, TOAST_ERROR, "no recovery file: %s", error.message);
    free(unsaved.xml);
    recovery->has_failed = !kept;
    recovery->revision = recovery->document->revision;
    recovery->due_at = begun + fmax(PAUSE_SECONDS, PAUSE_FACTOR * (seconds_now() - begun));
    return kept;
}

bool recovery_update(Recovery *recovery)
{
    if (recovery->revision != recovery->document->revision && seconds_now() >= recovery->due_at)
        recovery_write(recovery);
    bool offer_ends = recovery->offered_until != 0 && seconds_now() > recovery->offered_until;
    if (offer_ends)
        recovery->offered_until = 0;
    return offer_ends;
}

static bool is_open(const Document *document, const char *path)
{
    for (int i = 0; i < document->pack_count; i++)
        if (document->packs[i].path && is_same_file(document->packs[i].path, path))
            return true;
    return false;
}

void recovery_start(Recovery *recovery, Document *document, Toast *toast)
{
    *recovery = (Recovery){.document = document, .toast = toast, .revision = document->revision};
    Strings left = recovery_files_left();
    for (size_t i = 0; i < left.count; i++) {
        if (is_open(document, left.items[i]))
            continue;
        message("an earlier window left unsaved flames; Ctrl+R brings them back from %s",
                left.items[i]);
        recovery->offered_until = seconds_now() + OFFER_SECONDS;
    }
    strings_free(&left);
}

static bool is_sound(const cuflame_pack *flames)
{
    for (int i = 0; i < cuflame_pack_count(flames); i++)
        if (!cuflame_pack_entry(flames, i)->flame)
            return false;
    return true;
}

/* Returns whether all of the file is open now. */
static bool open_left(Recovery *recovery, const char *path)
{
    cuflame_error error;
    cuflame_pack *flames = cuflame_pack_read(path, NULL, &error);
    if (!flames) {
        toast_show(recovery->toast, TOAST_ERROR, "%s: %s", path, error.message);
        return false;
    }
    OpenPack pack = {.title = copy_text("recovered"), .as_read = flames, .is_only_here = true};
    document_select(recovery->document, document_add(recovery->document, pack));
    return is_sound(flames);
}

bool recovery_take_over(Recovery *recovery)
{
    Strings left = recovery_files_left();
    int before = document_count(recovery->document);
    recovery->offered_until = 0;
    for (size_t i = 0; i < left.count; i++)
        if (!is_open(recovery->document, left.items[i]) && open_left(recovery, left.items[i]) &&
            recovery_write(recovery))
            unlink(left.items[i]);
    strings_free(&left);

    int count = document_count(recovery->document) - before;
    Toast *toast = recovery->toast;
    if (!toast_is_shown(toast) || toast->kind != TOAST_ERROR)
        toast_show(toast, TOAST_NEWS, count ? "Recovered %d flame%s" : "Nothing to recover", count,
                   count == 1 ? "" : "s");
    return count > 0;
}
