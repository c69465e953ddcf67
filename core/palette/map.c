/* Reads Fractint's maps, and the palettes of GIMP and Paint Shop Pro, which add only a header. */
#include "base/error.h"
#include "base/text.h"
#include "palette/formats.h"

#include <ctype.h>
#include <stdlib.h>

#define SEPARATORS " ,;"

enum { MOST_COLORS = 4096, JASC_HEADER_LINES = 3 };

typedef struct {
    Stop stops[MOST_COLORS];
    int count;
    int fourth_numbers; /* the lines on which a number follows the colour */
    int counters;       /* those of them on which it is the colour's place, from 0 or from 1 */
} Map;

/* Steps over a whole number. Gives -1 for anything else, such as a fraction. */
static long take_whole(const char **line)
{
    const char *digits = *line + strspn(*line, SEPARATORS);
    if (!isdigit((unsigned char)*digits))
        return -1;
    char *end = NULL;
    long number = strtol(digits, &end, 10);
    *line = end;
    return (*end == '.' || *end == '/') && isdigit((unsigned char)end[1]) ? -1 : number;
}

static bool add_color(Map *map, const char *line)
{
    for (int c = 0; c < 3; c++) {
        long level = take_whole(&line);
        if (level < 0 || level > 255)
            return false;
        map->stops[map->count].rgb[c] = (unsigned char)level;
    }
    map->fourth_numbers += isdigit((unsigned char)line[strspn(line, SEPARATORS)]) != 0;
    long fourth = take_whole(&line);
    map->counters += fourth == map->count || fourth == map->count + 1;
    map->count++;
    return true;
}

/* Lines that do not begin with a number are remarks. */
static bool read_colors(Map *map, const char *text, cuflame_error *error)
{
    int first_line = after_prefix(text, "JASC-PAL") ? JASC_HEADER_LINES + 1 : 1;
    for (int line = 1; *text; line++) {
        text += strspn(text, " ");
        if (line >= first_line && isdigit((unsigned char)text[strspn(text, "+-.")])) {
            if (map->count == MOST_COLORS)
                return fail(error, CUFLAME_BAD_INPUT, "over the limit of %d colours", MOST_COLORS);
            if (!add_color(map, text))
                return fail(error, CUFLAME_BAD_INPUT,
                            "line %d: expected red, green and blue, each a whole number from 0 to "
                            "255",
                            line);
        }
        text += strcspn(text, "\n");
        text += *text != '\0';
    }
    return true;
}

/* Other tables put a place before each colour. In GIMP's, a number can only be a name. */
static bool check_columns(const Map *map, const char *text, cuflame_error *error)
{
    if (map->fourth_numbers < map->count || map->counters == map->count ||
        after_prefix(text, "GIMP Palette"))
        return true;
    return fail(error, CUFLAME_BAD_INPUT,
                "every line has more than three numbers, as in a GMT colour table (.cpt): a .map "
                "has only red, green and blue");
}

bool read_map(cuflame_palettes *palettes, const char *text, const char *path, cuflame_error *error)
{
    Map *map = calloc(1, sizeof *map);
    if (!map)
        return fail_out_of_memory(error);
    bool ok = read_colors(map, text, error) && check_columns(map, text, error);
    for (int i = 1; i < map->count; i++)
        map->stops[i].place = i / (map->count - 1.0);
    const char *name = basename(path), *dot = strrchr(name, '.');
    if (ok && map->count > 0)
        ok = palettes_add(palettes, name, dot ? (size_t)(dot - name) : strlen(name), map->stops,
                          map->count, error);
    free(map);
    return ok;
}
