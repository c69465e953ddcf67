/* Reads Fractint's maps, and the palettes of GIMP and Paint Shop Pro, which add only a header. */
#include "base/c_locale.h"
#include "base/error.h"
#include "base/text.h"
#include "palette/formats.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SEPARATORS " ,;\""

enum { MOST_COLORS = 4096, JASC_HEADER_LINES = 3 };

typedef struct {
    Stop stops[MOST_COLORS];
    int count;
    int channels[3];    /* those of the first three columns */
    int fourth_numbers; /* the lines on which a number follows the colour */
    int counters;       /* those of them on which it is the last, and counts from 0 or 1 */
} Map;

static bool starts_number(const char *text)
{
    return isdigit((unsigned char)text[strspn(text, "+-.")]);
}

static bool has_number(const char *rest_of_line)
{
    return starts_number(rest_of_line + strspn(rest_of_line, SEPARATORS));
}

/* Steps over a number such as "255" or "2.55e+02". Gives -1 unless it is whole and alone. */
static double take_whole(const char **line)
{
    const char *start = *line + strspn(*line, SEPARATORS);
    if (!starts_number(start))
        return -1;
    char *end = NULL;
    double number = strtod(start, &end);
    *line = end;
    return number == floor(number) && !(*end == '/' && starts_number(end + 1)) ? number : -1;
}

/* Other lines are remarks. One such as "n/a 60 40" is a colour that has lost its red. */
static bool is_color_line(const char *line)
{
    line += strspn(line, " ,\"");
    if (starts_number(line))
        return true;
    const char *rest = line + strcspn(line, SEPARATORS "\n");
    if (rest == line || rest[-1] == ':' || rest[-1] == '#' || rest[-1] == '/')
        return false;
    double green = take_whole(&rest), blue = take_whole(&rest);
    rest += strspn(rest, SEPARATORS);
    return green >= 0 && green <= 255 && blue >= 0 && blue <= 255 && (!*rest || *rest == '\n');
}

/* Steps over a word. Gives the channel that it names in full or by its initial, or -1. */
static int take_channel(const char **line)
{
    static const char *const NAMES[] = {"red", "green", "blue"};
    const char *word = *line + strspn(*line, SEPARATORS "#");
    size_t length = strcspn(word, SEPARATORS "\n");
    *line = word + length;
    for (int c = 0; c < 3; c++)
        if ((length == 1 || length == strlen(NAMES[c])) && strncasecmp(word, NAMES[c], length) == 0)
            return c;
    return -1;
}

/* A remark such as "b,g,r" gives the order of the columns. */
static void read_heading(Map *map, const char *line)
{
    int a = take_channel(&line), b = take_channel(&line), c = take_channel(&line);
    if (a >= 0 && b >= 0 && c >= 0 && a != b && b != c && c != a)
        memcpy(map->channels, (int[]){a, b, c}, sizeof map->channels);
}

static bool add_color(Map *map, const char *line)
{
    for (int column = 0; column < 3; column++) {
        double level = take_whole(&line);
        if (level < 0 || level > 255)
            return false;
        map->stops[map->count].rgb[map->channels[column]] = (unsigned char)level;
    }
    map->fourth_numbers += has_number(line);
    double fourth = take_whole(&line);
    map->counters += (fourth == map->count || fourth == map->count + 1) && !has_number(line);
    map->count++;
    return true;
}

static bool read_colors(Map *map, const char *text, cuflame_error *error)
{
    read_heading(map, "red green blue");
    int first_line = after_prefix(text, "JASC-PAL") ? JASC_HEADER_LINES + 1 : 1;
    for (int line = 1; *text; line++) {
        if (line >= first_line && is_color_line(text)) {
            if (map->count == MOST_COLORS)
                return fail(error, CUFLAME_BAD_INPUT, "over the limit of %d colours", MOST_COLORS);
            if (!add_color(map, text))
                return fail(error, CUFLAME_BAD_INPUT,
                            "line %d: expected red, green and blue, each a whole number from 0 to "
                            "255",
                            line);
        } else if (map->count == 0) {
            read_heading(map, text);
        }
        text += strcspn(text, "\n");
        text += *text != '\0';
    }
    return true;
}

static bool could_begin_with_places(const Map *map)
{
    int first = map->channels[0];
    for (int i = 1; i < map->count; i++)
        if (map->stops[i].rgb[first] < map->stops[i - 1].rgb[first])
            return false;
    return true;
}

/* Other tables put a place before each colour. After a header, a number is a name or an alpha. */
static bool check_columns(const Map *map, const char *text, cuflame_error *error)
{
    if (map->fourth_numbers < map->count || map->counters == map->count ||
        !could_begin_with_places(map) || after_prefix(text, "GIMP Palette") ||
        after_prefix(text, "JASC-PAL"))
        return true;
    return fail(error, CUFLAME_BAD_INPUT,
                "every line has more than three numbers, as in a GMT colour table (.cpt): a .map "
                "has only red, green and blue");
}

bool read_map(cuflame_palettes *palettes, const char *text, const char *path, cuflame_error *error)
{
    Map *map = calloc(1, sizeof *map);
    locale_t before = map ? c_locale_enter() : (locale_t)0;
    if (!before) {
        free(map);
        return fail_out_of_memory(error);
    }
    bool ok = read_colors(map, text, error) && check_columns(map, text, error);
    c_locale_leave(before);
    for (int i = 1; i < map->count; i++)
        map->stops[i].place = i / (map->count - 1.0);
    if (ok && map->count > 0)
        ok = palettes_add_file(palettes, path, map->stops, map->count, error);
    free(map);
    return ok;
}
