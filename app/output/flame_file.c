#include "flame_file.h"

#include "allocation.h"
#include "draft.h"
#include "failure.h"
#include "message.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define PACK_START "<flames>\n"
#define PACK_END "</flames>\n"

FILE *pack_begin(char **xml, size_t *size)
{
    FILE *pack = allocated(open_memstream(xml, size));
    fputs(PACK_START, pack);
    return pack;
}

bool pack_add(FILE *pack, const cuflame_flame *flame, cuflame_error *error)
{
    char *xml = cuflame_flame_to_xml(flame, error);
    if (!xml)
        return false;
    fputs(xml, pack);
    free(xml);
    return true;
}

bool pack_end(FILE *pack, cuflame_error *error)
{
    fputs(PACK_END, pack);
    bool fits = !ferror(pack);
    return (fclose(pack) == 0 && fits) || set_error(error, CUFLAME_OUT_OF_MEMORY, "out of memory");
}

/* Flames give palettes too. */
static bool holds_only_palettes(const char *path)
{
    if (cuflame_file_is_stream(path))
        return false;
    cuflame_pack *pack = cuflame_pack_read(path, NULL, NULL);
    cuflame_palettes *palettes = pack ? NULL : cuflame_palettes_read(path, NULL);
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

/* Whether cuflame wrote it, reads it without repairing or leaving out anything, and would write as
 * much again. */
static bool is_as_written(const cuflame_entry *entry, const char *text)
{
    bool is_plain = entry->flame && entry->warning_count == 0 && !strcmp(entry->dialect, "cuflame");
    char *xml = is_plain ? cuflame_flame_to_xml(entry->flame, NULL) : NULL;
    bool is_all = xml && strlen(text) < strlen(xml);
    free(xml);
    return is_all;
}

/* The bytes of a pack of these flames, or -1 if one is neither our own nor copied into `xml`. */
static off_t size_if_replaceable(const cuflame_pack *pack, const char *xml, size_t size)
{
    const char *end = xml + size;
    size_t total = strlen(PACK_START PACK_END);
    for (int i = 0; i < cuflame_pack_count(pack); i++) {
        const char *text = cuflame_pack_text(pack, i);
        if (!text || (!is_as_written(cuflame_pack_entry(pack, i), text) &&
                      !(xml = memmem(xml, (size_t)(end - xml), text, strlen(text)))))
            return -1;
        total += strlen(text) + strlen("\n");
    }
    return (off_t)total;
}

/* A file that is larger than its flames has something else in it, such as its owner's comments. */
static bool is_worth_keeping(const char *path, const char *xml, size_t size)
{
    struct stat facts;
    if (cuflame_file_is_stream(path) || stat(path, &facts) != 0 || facts.st_size == 0)
        return false;
    cuflame_pack *pack = cuflame_pack_read_with_texts(path, NULL);
    bool is_replaceable = pack && facts.st_size <= size_if_replaceable(pack, xml, size);
    cuflame_pack_free(pack);
    return !is_replaceable;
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
    return is_worth_keeping(path, xml, size) ? save_and_keep(path, xml, size, error)
                                             : cuflame_file_save(path, xml, size, error);
}
