/* Keeps a slip in a file's name from costing the work that is in that file. */
#include "base/error.h"
#include "input/foreign.h"

#include <stdio.h>
#include <sys/stat.h>

static bool holds_picture_or_video(const char *path)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    const Foreign *foreign = foreign_of_file(file);
    fclose(file);
    return foreign && foreign->kind == FOREIGN_PICTURE;
}

static bool holds_flames(const char *path)
{
    cuflame_pack *pack = cuflame_pack_read(path, NULL, NULL);
    bool found = pack;
    cuflame_pack_free(pack);
    return found;
}

/* NULL, or what the file is if `content` must not replace it. States and PNGs hold flames too, so
 * those are asked for last. */
static const char *find_obstacle(const char *path, cuflame_content content)
{
    if (cuflame_file_is_state(path))
        return content == CUFLAME_CONTENT_STATE ? NULL : "a saved state";
    if (content == CUFLAME_CONTENT_STATE)
        return "not a state, and a state replaces only a state";
    if (holds_picture_or_video(path))
        return content == CUFLAME_CONTENT_PICTURE ? NULL : "a picture or a video";
    return content == CUFLAME_CONTENT_PICTURE && holds_flames(path) ? "a flame file" : NULL;
}

bool cuflame_file_check_for(const char *path, cuflame_content content, cuflame_error *error)
{
    if (!cuflame_file_check(path, error))
        return false;
    struct stat facts;
    bool replaces = !cuflame_file_is_stream(path) && stat(path, &facts) == 0 && facts.st_size > 0;
    const char *obstacle = replaces ? find_obstacle(path, content) : NULL;
    return !obstacle ||
           fail(error, CUFLAME_BAD_INPUT, "%.800s is not written over: it is %s", path, obstacle);
}
