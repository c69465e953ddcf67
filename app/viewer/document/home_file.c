/* The file that the user has named for a flame. */
#include "home_file.h"

#include "allocation.h"
#include "failure.h"
#include "unsaved.h"

#include <stdlib.h>
#include <string.h>

static Home *home_of(const Document *document, FlameId id)
{
    return &document->packs[id.pack].homes[id.entry];
}

const char *home_path(const Document *document, FlameId id)
{
    return home_of(document, id)->path;
}

Target home_check(const Document *document, FlameId id, const char *path, cuflame_error *why)
{
    if (!cuflame_file_check_for(path, CUFLAME_CONTENT_FLAMES, why))
        return TARGET_REFUSED;
    const Home *home = home_of(document, id);
    struct stat stamp = stamp_of(path);
    if (stamp.st_size == 0 || (home->path && is_same_stamp(&stamp, &home->stamp)))
        return TARGET_FREE;
    cuflame_pack *pack = cuflame_pack_read(path, NULL, NULL);
    int count = pack ? cuflame_pack_count(pack) : 0;
    cuflame_pack_free(pack);
    if (count == 1)
        set_error(why, CUFLAME_BAD_INPUT, "%s holds a flame already", path);
    else if (count > 1)
        set_error(why, CUFLAME_BAD_INPUT, "%s holds %d flames, which would be lost", path, count);
    else
        set_error(why, CUFLAME_BAD_INPUT, "%s is there already, and is no flame file", path);
    return count == 1 ? TARGET_TAKEN : TARGET_REFUSED;
}

static void adopt(Document *document, FlameId id, const char *path, const char *xml)
{
    Home *home = home_of(document, id), fresh = {copy_text(path), copy_text(xml), stamp_of(path)};
    /* To reload the window's own save would empty the history for nothing. */
    OpenPack *pack = &document->packs[id.pack];
    struct stat watched = pack->path ? stamp_of(pack->path) : (struct stat){0};
    if (is_same_stamp(&watched, &fresh.stamp)) {
        pack->stamp = fresh.stamp;
        pack->is_only_here = true;
    }
    free(home->path);
    free(home->xml);
    *home = fresh;
}

bool home_save(Document *document, FlameId id, const char *path, const char *xml,
               cuflame_error *error)
{
    const Home *home = home_of(document, id);
    struct stat replaced = stamp_of(path);
    if (!cuflame_file_save(path, xml, strlen(xml), error))
        return false;
    if (home->path && is_same_stamp(&replaced, &home->stamp))
        document_mark_replaced(document, home->xml);
    document_mark_saved(document, xml);
    adopt(document, id, path, xml);
    return true;
}
