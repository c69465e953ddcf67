/* Keeps the unsaved flames in a recovery file, and brings back those of earlier windows. */
#include "recovering.h"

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

bool recovering_write(Viewer *viewer)
{
    Recovery *recovery = &viewer->recovery;
    double begun = seconds_now();
    Unsaved unsaved = unsaved_gather(viewer);
    cuflame_error error;
    bool kept = unsaved.count == 0 || recovery_file_write(&recovery->file, unsaved.xml, &error);
    if (unsaved.count == 0)
        recovery_file_remove(&recovery->file);
    if (!kept && !recovery->has_failed)
        viewer_notice(viewer, NOTICE_ERROR, "no recovery file: %s", error.message);
    free(unsaved.xml);
    recovery->has_failed = !kept;
    recovery->is_stale = false;
    recovery->due_at = begun + fmax(PAUSE_SECONDS, PAUSE_FACTOR * (seconds_now() - begun));
    return kept;
}

void recovering_update(Viewer *viewer)
{
    if (viewer->recovery.is_stale && seconds_now() >= viewer->recovery.due_at)
        recovering_write(viewer);
}

static bool is_open(const Library *library, const char *path)
{
    for (int i = 0; i < library->source_count; i++)
        if (library->sources[i].path && is_same_file(library->sources[i].path, path))
            return true;
    return false;
}

void recovering_offer(Viewer *viewer)
{
    Strings left = recovery_files_left();
    for (size_t i = 0; i < left.count; i++) {
        if (is_open(&viewer->library, left.items[i]))
            continue;
        message("an earlier window left unsaved flames; Ctrl+R brings them back from %s",
                left.items[i]);
        viewer->recovery.offered_until = seconds_now() + OFFER_SECONDS;
    }
    strings_free(&left);
}

static bool is_sound(const cuflame_pack *pack)
{
    for (int i = 0; i < cuflame_pack_count(pack); i++)
        if (!cuflame_pack_entry(pack, i)->flame)
            return false;
    return true;
}

/* Returns whether all of the file is open now. */
static bool open_left(Viewer *viewer, const char *path)
{
    cuflame_error error;
    cuflame_pack *pack = cuflame_pack_read(path, NULL, &error);
    if (!pack) {
        viewer_notice(viewer, NOTICE_ERROR, "%s: %s", path, error.message);
        return false;
    }
    Source source = {.title = copy_text("recovered"), .pack = pack, .is_only_here = true};
    viewer->grid = NULL;
    viewer_go(viewer, viewer_add(viewer, source));
    return is_sound(pack);
}

void recovering_take_over(Viewer *viewer)
{
    Strings left = recovery_files_left();
    int before = library_count(&viewer->library);
    viewer->recovery.offered_until = 0;
    for (size_t i = 0; i < left.count; i++)
        if (!is_open(&viewer->library, left.items[i]) && open_left(viewer, left.items[i]) &&
            recovering_write(viewer))
            unlink(left.items[i]);
    int count = library_count(&viewer->library) - before;
    if (viewer->notice.kind != NOTICE_ERROR || viewer->notice.until == 0)
        viewer_notice(viewer, NOTICE_NEWS, count ? "Recovered %d flame%s" : "Nothing to recover",
                      count, count == 1 ? "" : "s");
    strings_free(&left);
}
