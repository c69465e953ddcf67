/* Keeps a slip in a file's name from costing the work that is in that file. */
#include "base/error.h"
#include "image/encoder.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static bool holds_picture_or_video(const char *path)
{
    static const struct {
        size_t offset;
        const char *bytes;
    } SIGNATURES[] = {{0, PNG_SIGNATURE}, {0, JPEG_SIGNATURE}, {0, EXR_SIGNATURE},
                      {0, PPM_SIGNATURE}, {0, "GIF8"},         {0, "\32E\337\243"} /* WebM */,
                      {4, "ftyp"} /* MP4 */};
    char start[8];
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    bool is_long_enough = fread(start, sizeof start, 1, file) == 1, found = false;
    fclose(file);
    for (size_t i = 0; is_long_enough && !found && i < sizeof SIGNATURES / sizeof *SIGNATURES; i++)
        found =
            !memcmp(start + SIGNATURES[i].offset, SIGNATURES[i].bytes, strlen(SIGNATURES[i].bytes));
    return found;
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
