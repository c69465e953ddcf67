#include "inputs.h"

#include "allocation.h"
#include "failure.h"

#include <errno.h>
#include <fnmatch.h>
#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FIELD(parser, name) .parse = parser, .offset = offsetof(Picking, name)

const Option PICKING_OPTIONS[] = {
    {"index", "LIST", "only these flames of each file, from 0, such as 3 or 0,3,7-9",
     FIELD(parse_ranges, indices)},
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
            strings_add(paths, copy_text(found->fts_path));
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
            strings_add(&paths, copy_text(operands.words[i]));
    }
    return paths;
}

bool can_be_read_again(const char *path)
{
    struct stat facts;
    return strcmp(path, "-") != 0 && strncmp(path, "/dev/", 5) != 0 && stat(path, &facts) == 0 &&
           S_ISREG(facts.st_mode);
}

bool is_picked(const Picking *picking, const cuflame_pack *pack, int index)
{
    const char *name = cuflame_pack_entry(pack, index)->name;
    return (picking->indices.count == 0 || ranges_contain(&picking->indices, index)) &&
           (!picking->name || (name && strcmp(name, picking->name) == 0));
}

static bool check_picking(const Picking *picking, const cuflame_pack *pack, cuflame_error *error)
{
    int count = cuflame_pack_count(pack);
    int highest = 0; /* a range may end past the last flame, but not begin */
    for (int i = 0; i < picking->indices.count; i++)
        if (picking->indices.items[i].first > highest)
            highest = picking->indices.items[i].first;
    if (highest >= count)
        return set_error(error, CUFLAME_BAD_INPUT, "no flame has the index %d: the last is %d",
                         highest, count - 1);
    for (int i = 0; i < count; i++)
        if (is_picked(picking, pack, i))
            return true;
    return set_error(error, CUFLAME_BAD_INPUT, "no flame %shas the name \"%s\"",
                     picking->indices.count > 0 ? "at that index " : "", picking->name);
}

/* A folder comes here only if `inputs_list` found nothing in it. */
static bool check_not_folder(const char *path, cuflame_error *error)
{
    struct stat facts;
    if (strcmp(path, "-") == 0 || stat(path, &facts) != 0 || !S_ISDIR(facts.st_mode))
        return true;
    if (access(path, R_OK | X_OK) != 0)
        return set_error(error, CUFLAME_IO_FAILED, "cannot be opened: %s", strerror(errno));
    return set_error(error, CUFLAME_BAD_INPUT,
                     "no flame file (.flame, .flam3, .xml) is in this folder");
}

/* A state holds its flame as text, so with a damaged start it would pass for a flame file. Its name
 * or half its signature will do. */
static bool is_meant_as_state(const char *path)
{
    static const char SIGNATURE[] = "\211cuflame state\r\n";
    char start[sizeof SIGNATURE - 1];
    struct stat facts;
    bool is_plain = strcmp(path, "-") != 0 && stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
    FILE *file = is_plain ? fopen(path, "rbe") : NULL;
    size_t size = file ? fread(start, 1, sizeof start, file) : 0, alike = 0;
    if (file)
        fclose(file);
    for (size_t i = 0; i < size; i++)
        alike += start[i] == SIGNATURE[i];
    return alike >= sizeof start / 2 || fnmatch("*.state", path, 0) == 0;
}

static bool read_state(Input *input, const char *path, cuflame_error *error)
{
    cuflame_state *state = cuflame_state_open(path, error);
    if (!state)
        return false;
    cuflame_state_info info = cuflame_state_describe(state);
    char *xml = cuflame_flame_to_xml(info.flame, error);
    *input = (Input){.pack = xml ? cuflame_pack_parse(xml, strlen(xml), NULL, error) : NULL,
                     .seed = {true, info.seed},
                     .is_state = true};
    free(xml);
    cuflame_state_free(state);
    return input->pack;
}

static unsigned replaced_in_programs(const Picking *picking)
{
    return picking->replaced |
           (picking->keeps_preview_quality ? 0 : CUFLAME_REPLACE_PREVIEW_QUALITY);
}

static bool read_flames(Input *input, const char *path, const Picking *picking,
                        cuflame_error *error)
{
    cuflame_read_options options = {.ignore_unknown = picking->ignore_unknown};
    input->pack = cuflame_pack_read_replacing(path, &options, replaced_in_programs(picking), error);
    input->seed.given = input->pack && cuflame_pack_seed(input->pack, &input->seed.value);
    return input->pack;
}

bool input_read(Input *input, const char *path, const Picking *picking, cuflame_error *error)
{
    *input = (Input){0};
    bool usable = check_not_folder(path, error) &&
                  (is_meant_as_state(path) ? read_state(input, path, error)
                                           : read_flames(input, path, picking, error)) &&
                  check_picking(picking, input->pack, error);
    if (!usable)
        input_free(input);
    return usable;
}

cuflame_pack *input_parse(const char *text, const Picking *picking, cuflame_error *error)
{
    cuflame_read_options options = {.ignore_unknown = picking->ignore_unknown};
    return cuflame_pack_parse_replacing(text, strlen(text), &options, replaced_in_programs(picking),
                                        error);
}

void input_free(Input *input)
{
    cuflame_pack_free(input->pack);
    input->pack = NULL;
}

void inputs_visit(const Strings *paths, const Picking *picking,
                  bool (*visit)(void *user, const Visit *visited), void *user)
{
    bool goes_on = true;
    for (size_t p = 0; goes_on && p < paths->count; p++) {
        const char *file = paths->items[p];
        Input input;
        cuflame_error error;
        if (!input_read(&input, file, picking, &error)) {
            goes_on = visit(user, &(Visit){file, -1, 0, {.error = error.message}, 0});
            continue;
        }
        int count = cuflame_pack_count(input.pack);
        size_t bytes = cuflame_pack_memory(input.pack) / (size_t)count;
        for (int i = 0; goes_on && i < count; i++)
            if (is_picked(picking, input.pack, i))
                goes_on = visit(
                    user, &(Visit){file, i, count, *cuflame_pack_entry(input.pack, i), bytes});
        input_free(&input);
    }
}
