/* The parsers for amounts that have units or names: sizes, times and bytes. */
#include "allocation.h"
#include "macros.h"
#include "options.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

static const char *spell_out_size(const char *text)
{
    static const char *const SIZES[][2] = {
        {"360p", "640x360"},     {"480p", "854x480"},    {"720p", "1280x720"},
        {"1080p", "1920x1080"},  {"1440p", "2560x1440"}, {"2160p", "3840x2160"},
        {"4320p", "7680x4320"},  {"hd", "1280x720"},     {"fhd", "1920x1080"},
        {"fullhd", "1920x1080"}, {"qhd", "2560x1440"},   {"uhd", "3840x2160"},
        {"2k", "2048x1080"},     {"4k", "3840x2160"},    {"5k", "5120x2880"},
        {"8k", "7680x4320"},     {"16k", "15360x8640"},
    };
    for (size_t i = 0; i < COUNT_OF(SIZES); i++)
        if (strcasecmp(text, SIZES[i][0]) == 0)
            return SIZES[i][1];
    return text;
}

/* Steps over `word`, in any letter case, and the spaces after it. */
static bool take_word(const char **text, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(*text, word, length) != 0)
        return false;
    *text += length + strspn(*text + length, " ");
    return true;
}

static bool take_any_word(const char **text, const char *const *words)
{
    while (*words && !take_word(text, *words))
        words++;
    return *words != NULL;
}

/* A side that is left out is 0. */
static bool take_side(const Option *option, const char **text, int *side)
{
    *side = 0;
    if (!isdigit((unsigned char)**text))
        return true;
    char *end;
    double pixels = (double)strtoull(*text, &end, 10);
    if (pixels < option->low || pixels > option->high)
        return false;
    *side = (int)pixels;
    *text = end + strspn(end, " ");
    take_word(text, "px");
    return true;
}

static bool read_sides(const Option *option, const char *text, int sides[2])
{
    static const char *const TIMES[] = {"x", "\xc3\x97", "*", NULL};
    text = spell_out_size(text);
    if (!take_side(option, &text, &sides[0]))
        return false;
    take_any_word(&text, TIMES);
    return take_side(option, &text, &sides[1]) && !*text;
}

static char *expect_size(const Option *option, const char *examples)
{
    return format_text("a size such as %s, with sides from %.0f to %.0f", examples, option->low,
                       option->high);
}

char *parse_size(const Option *option, const char *text, void *field)
{
    int *sides = field;
    bool read = read_sides(option, text, sides) && sides[0] > 0 && sides[1] > 0;
    return read ? NULL : expect_size(option, "1920x1080, 1080p or 4k");
}

char *parse_sides(const Option *option, const char *text, void *field)
{
    int *sides = field;
    bool read = read_sides(option, text, sides) && (sides[0] > 0 || sides[1] > 0);
    return read ? NULL : expect_size(option, "1920x1080, 1920, 1080p or 4k");
}

/* In seconds, or 0 if no unit is there. A word comes before those that it begins with. */
static double take_time_unit(const char **text)
{
    static const struct {
        double seconds;
        const char *words[6];
    } UNITS[] = {
        {0.001, {"ms"}},
        {1, {"seconds", "second", "secs", "sec", "s"}},
        {60, {"minutes", "minute", "mins", "min", "m"}},
        {3600, {"hours", "hour", "hrs", "hr", "h"}},
        {86400, {"days", "day", "d"}},
    };
    for (size_t i = 0; i < COUNT_OF(UNITS); i++)
        if (take_any_word(text, UNITS[i].words))
            return UNITS[i].seconds;
    return 0;
}

/* Such as "1h30m", with the units falling. */
static bool read_time_in_units(const char *text, double *seconds)
{
    *seconds = 0;
    for (double last_unit = INFINITY; *text;) {
        char *end;
        double amount = strtod(text, &end);
        if (end == text || end != text + strspn(text, DIGITS "."))
            return false;
        text = end + strspn(end, " ");
        double unit = take_time_unit(&text);
        if (unit == 0 || unit >= last_unit)
            return false;
        *seconds += amount * unit;
        last_unit = unit;
    }
    return true;
}

/* "90", "1:30" or "0:01:30", as ffmpeg and Slurm take them. */
static bool read_clock_time(const char *text, double *seconds)
{
    double parts[3];
    for (int count = 1; count <= (int)COUNT_OF(parts); count++) {
        if (!read_numbers(text, ":", parts, count, 0, INFINITY))
            continue;
        *seconds = 0;
        for (int i = 0; i < count; i++)
            *seconds = 60 * *seconds + parts[i];
        return true;
    }
    return false;
}

char *parse_seconds(const Option *option, const char *text, void *field)
{
    Number *time = field;
    time->given = (read_clock_time(text, &time->value) || read_time_in_units(text, &time->value)) &&
                  time->value >= option->low && time->value <= option->high;
    return time->given ? NULL
                       : format_text("a time such as 90, 90s, 2m, 1h30m or 1:30:00, from %g to %g "
                                     "seconds",
                                     option->low, option->high);
}

char *parse_bytes(const Option *option, const char *text, void *field)
{
    static const char UNITS[] = "KMGT";
    char *end;
    double bytes = strtod(text, &end);
    const char *unit = *end ? strchr(UNITS, toupper((unsigned char)*end)) : NULL;
    if (unit) {
        bytes = ldexp(bytes, 10 * (int)(unit - UNITS + 1));
        end += 1 + (end[1] == 'i');
    }
    end += toupper((unsigned char)*end) == 'B';
    if (*end || !(bytes >= option->low && bytes >= 1 && bytes < 0x1p62))
        return option->low < 1 << 20
                   ? format_text("a size such as 64K or 99K, of at least %gK", option->low / 1024)
                   : format_text("a size such as 800M or 2G, of at least %gM",
                                 option->low / (1 << 20));
    *(uint64_t *)field = (uint64_t)bytes;
    return NULL;
}
