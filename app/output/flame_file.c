#include "flame_file.h"

#include "draft.h"
#include "failure.h"
#include "message.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static cuflame_pack *flames_at(const char *path)
{
    return cuflame_file_is_stream(path) ? NULL : cuflame_pack_read(path, NULL, NULL);
}

/* Flames give palettes too. */
static bool holds_only_palettes(const char *path)
{
    cuflame_pack *pack = flames_at(path);
    cuflame_palettes *palettes =
        pack || cuflame_file_is_stream(path) ? NULL : cuflame_palettes_read(path, NULL);
    bool found = palettes != NULL;
    cuflame_palettes_free(palettes);
    cuflame_pack_free(pack);
    return found;
}

bool flame_file_check(const char *path, cuflame_error *error)
{
    return cuflame_file_check_for(path, CUFLAME_CONTENT_FLAMES, error) &&
           (!holds_only_palettes(path) ||
            set_error(error, CUFLAME_BAD_INPUT, "%s is not written over: it holds palettes", path));
}

/* -1 unless cuflame wrote it, and reads it without repairing or leaving out anything. */
static off_t size_as_written(const cuflame_entry *entry)
{
    bool is_plain = entry->flame && entry->warning_count == 0 && !strcmp(entry->dialect, "cuflame");
    char *xml = is_plain ? cuflame_flame_to_xml(entry->flame, NULL) : NULL;
    off_t size = xml ? (off_t)strlen(xml) : -1;
    free(xml);
    return size;
}

/* A file that is larger than its flames has something else in it, such as its owner's comments. */
static bool is_worth_keeping(const char *path)
{
    struct stat facts;
    if (cuflame_file_is_stream(path) || stat(path, &facts) != 0 || facts.st_size == 0)
        return false;
    cuflame_pack *pack = flames_at(path);
    if (!pack)
        return true;
    off_t total = (off_t)strlen(PACK_START PACK_END), size = 0;
    for (int i = 0; size >= 0 && i < cuflame_pack_count(pack); i++) {
        size = size_as_written(cuflame_pack_entry(pack, i));
        total += size;
    }
    cuflame_pack_free(pack);
    return size < 0 || facts.st_size > total;
}

/* The new file is whole before the old one moves, so a full disk leaves all as it was. */
static bool save_and_keep(const char *path, const char *xml, size_t size, cuflame_error *error)
{
    char *draft = draft_path(path);
    bool is_drafted = cuflame_file_save(draft, xml, size, error);
    struct stat old;
    if (is_drafted && stat(path, &old) == 0)
        chmod(draft, old.st_mode & ACCESSPERMS);
    char *kept = is_drafted ? move_aside(path, error) : NULL;
    if (kept)
        message("warning: %s held text that cuflame did not write, and is kept as %s", path, kept);
    bool saved = kept && cuflame_draft_keep(draft, path, error);
    if (!saved)
        unlink(draft);
    free(kept);
    free(draft);
    return saved;
}

bool flame_file_save(const char *path, const char *xml, size_t size, cuflame_error *error)
{
    return is_worth_keeping(path) ? save_and_keep(path, xml, size, error)
                                  : cuflame_file_save(path, xml, size, error);
}
