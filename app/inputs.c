#include "inputs.h"

#include "cuflame_picture.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <fts.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* Above the reader's own limit, which gives the message for flame files. */
enum { MAX_STREAM_SIZE = 1 << 30 };

static const char PNG_SIGNATURE[8] = "\x89PNG\r\n\x1a\n";

#define FIELD(parser, name) .parse = parser, .offset = offsetof(Picking, name)

const Option PICKING_OPTIONS[] = {
    {"index", "N", "only the N-th flame of each file, from 0", FIELD(parse_whole, index),
     .high = INT_MAX},
    {"name", "TEXT", "only the flames with this name", FIELD(parse_text, name)},
    {"ignore-unknown", NULL, "go on without a variation that is unknown, with a warning",
     FIELD(parse_flag, ignore_unknown)},
    {0}};

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static bool is_flame_file(const char *name)
{
    return fnmatch("*.@(flame|flam3|flames|xml)?(.gz)", name, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

/* Hidden files and folders are left out, and links to folders are not followed. */
static void list_folder(Strings *paths, char *folder)
{
    FTS *walk =
        fts_open((char *[]){folder, NULL}, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, by_name);
    if (!walk)
        return;
    for (FTSENT *found; (found = fts_read(walk));) {
        bool is_file = found->fts_info == FTS_F || found->fts_info == FTS_SL;
        if (found->fts_level == FTS_ROOTLEVEL)
            continue;
        if (found->fts_name[0] == '.')
            fts_set(walk, found, FTS_SKIP);
        else if (found->fts_info == FTS_DNR || (is_file && is_flame_file(found->fts_name)))
            strings_add(paths, format_text("%s", found->fts_path));
    }
    fts_close(walk);
}

Strings inputs_list(Operands operands)
{
    Strings paths = {0};
    for (int i = 0; i < operands.count; i++) {
        size_t before = paths.count;
        if (strcmp(operands.words[i], "-") != 0)
            list_folder(&paths, operands.words[i]);
        if (paths.count == before)
            strings_add(&paths, format_text("%s", operands.words[i]));
    }
    return paths;
}

bool can_be_read_again(const char *path)
{
    struct stat facts;
    return strcmp(path, "-") != 0 && strncmp(path, "/dev/", 5) != 0 && stat(path, &facts) == 0 &&
           S_ISREG(facts.st_mode);
}

static bool fail_to_read(cuflame_error *error)
{
    return set_error(error, CUFLAME_IO_FAILED, "cannot be read: %s", strerror(errno));
}

static bool parse_png(Input *input, const void *bytes, size_t size,
                      const cuflame_read_options *options, cuflame_error *error)
{
    char *xml = cuflame_png_text(bytes, size, "flam3_genome", error);
    if (!xml) {
        cuflame_error cause = *error;
        return set_error(error, cause.status, "no flame was found: %s", cause.message);
    }
    char *seed = cuflame_png_text(bytes, size, "cuflame_seed", NULL);
    if (seed)
        free(parse_seed(NULL, seed, &input->seed));
    input->pack = cuflame_pack_parse(xml, strlen(xml), options, error);
    free(seed);
    free(xml);
    return input->pack;
}

static bool parse_bytes_read(Input *input, const void *bytes, size_t size,
                             const cuflame_read_options *options, cuflame_error *error)
{
    if (size >= sizeof PNG_SIGNATURE && memcmp(bytes, PNG_SIGNATURE, sizeof PNG_SIGNATURE) == 0)
        return parse_png(input, bytes, size, options, error);
    input->pack = cuflame_pack_parse(bytes, size, options, error);
    return input->pack;
}

/* Returns NULL with errno set. */
static char *read_to_end(int descriptor, size_t *size)
{
    char *bytes = NULL;
    size_t capacity = 0;
    ssize_t got = 0;
    *size = 0;
    do {
        *size += (size_t)got;
        if (*size == capacity) {
            capacity = capacity ? 2 * capacity : 1 << 16;
            bytes = allocated(realloc(bytes, capacity));
        }
        errno = EFBIG;
        got = *size < MAX_STREAM_SIZE ? read(descriptor, bytes + *size, capacity - *size) : -1;
    } while (got > 0);
    if (got == 0)
        return bytes;
    free(bytes);
    return NULL;
}

/* A file is mapped, so that of a huge PNG only the start is read. */
static bool read_descriptor(Input *input, int descriptor, const cuflame_read_options *options,
                            cuflame_error *error)
{
    struct stat facts;
    if (fstat(descriptor, &facts) != 0)
        return fail_to_read(error);
    if (S_ISDIR(facts.st_mode))
        return set_error(error, CUFLAME_BAD_INPUT,
                         "no flame file (.flame, .flam3, .xml) is in this folder");
    size_t size = (size_t)facts.st_size;
    void *mapped = S_ISREG(facts.st_mode) && descriptor != STDIN_FILENO
                       ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0)
                       : MAP_FAILED;
    char *bytes = mapped != MAP_FAILED ? mapped : read_to_end(descriptor, &size);
    if (!bytes)
        return fail_to_read(error);
    bool parsed = parse_bytes_read(input, bytes, size, options, error);
    if (mapped != MAP_FAILED)
        munmap(mapped, size);
    else
        free(bytes);
    return parsed;
}

bool is_picked(const Picking *picking, const cuflame_pack *pack, int index)
{
    const char *name = cuflame_pack_entry(pack, index)->name;
    return (!picking->index.given || index == (int)picking->index.value) &&
           (!picking->name || (name && strcmp(name, picking->name) == 0));
}

static bool check_picking(const Picking *picking, const cuflame_pack *pack, cuflame_error *error)
{
    int count = cuflame_pack_count(pack);
    for (int i = 0; i < count; i++)
        if (is_picked(picking, pack, i))
            return true;
    if (picking->name && !(picking->index.given && picking->index.value >= count))
        return set_error(error, CUFLAME_BAD_INPUT, "no flame %shas the name \"%s\"",
                         picking->index.given ? "at that index " : "", picking->name);
    return set_error(error, CUFLAME_BAD_INPUT, "no flame has the index %.0f: the last is %d",
                     picking->index.value, count - 1);
}

bool input_read(Input *input, const char *path, const Picking *picking, cuflame_error *error)
{
    *input = (Input){0};
    int descriptor = strcmp(path, "-") == 0 ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return fail_to_read(error);
    cuflame_read_options options = {.ignore_unknown = picking->ignore_unknown};
    bool usable = read_descriptor(input, descriptor, &options, error) &&
                  check_picking(picking, input->pack, error);
    if (descriptor != STDIN_FILENO)
        close(descriptor);
    if (!usable)
        input_free(input);
    return usable;
}

void input_free(Input *input)
{
    cuflame_pack_free(input->pack);
    input->pack = NULL;
}
