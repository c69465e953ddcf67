#include "variations/figures/host/mandala.h"

#include "base/array.h"
#include "flame/hsv.h"
#include "variations/memo.h"

enum {
    ENDLESS = 20001,      /* the laps of a pixel that has not come back before */
    FARTHEST = 1 << 20,   /* that a pixel may stray, where nothing wraps it */
    MOST_STEPS = 1 << 30, /* in all */
};

typedef struct {
    int x, y;
} Pixel;

/* How far each of the three moves a line of pixels. */
typedef struct {
    int first, second, third;
} Shears;

typedef struct {
    const PixelMandala *settings;
    Table *table;
    Shears *shears; /* for the `span` lines from `lowest` on */
    int lowest, span, steps;
    bool wraps;
} Rotor;

static int nearest_whole(double x)
{
    return r_to_int(r_clamp(r_floor(x + 0.5), -FARTHEST, FARTHEST));
}

/* The small additions settle the ties at 30 degrees. */
static Shears shears_of_line(const PixelMandala *settings, int line)
{
    double share = settings->num / settings->denom;
    double low = share / (1 + settings->wobble), high = share / (1 - settings->wobble);
    double angle = TAU * r_lerp(low, high, (1 - r_cos(line * TAU / 512)) / 2);
    int extra = (int)settings->hskew;
    if (settings->minsky >= 1) {
        int both = nearest_whole(r_sqrt(2 - 2 * r_cos(angle)) * line + 1e-8);
        return (Shears){extra - both, both, 0};
    }
    int across = nearest_whole((r_cos(angle) - 1) / r_sin(angle) * line);
    return (Shears){across, nearest_whole(r_sin(angle) * line + 1e-8), across + extra};
}

static bool cover(Rotor *rotor, int span)
{
    Shears *shears = calloc((size_t)span, sizeof *shears);
    if (!shears) {
        table_fail(rotor->table, "out of memory for its shears");
        return false;
    }
    free(rotor->shears);
    rotor->shears = shears;
    rotor->span = span;
    rotor->lowest = -(span / 2);
    for (int i = 0; i < span; i++)
        shears[i] = shears_of_line(rotor->settings, rotor->lowest + i);
    return true;
}

static int bring_back(Rotor *rotor, int line)
{
    if (rotor->wraps)
        return rotor->lowest + ((line - rotor->lowest) % rotor->span + rotor->span) % rotor->span;
    if (abs(line) >= FARTHEST)
        return table_fail(rotor->table, "its pixels stray too far at this angle");
    return cover(rotor, 4 * abs(line)) ? line : 0;
}

/* A line that the shears cover. This may move them in memory. */
static inline int covered(Rotor *rotor, int line)
{
    return (unsigned)(line - rotor->lowest) < (unsigned)rotor->span ? line
                                                                    : bring_back(rotor, line);
}

static Pixel lap(Rotor *rotor, Pixel at)
{
    int steps = (int)rotor->settings->denom;
    for (int step = 0; step < steps; step++) {
        at.x = covered(rotor, at.x + rotor->shears[at.y - rotor->lowest].first);
        at.y = covered(rotor, at.y + rotor->shears[at.x - rotor->lowest].second);
        at.x = covered(rotor, at.x + rotor->shears[at.y - rotor->lowest].third);
    }
    rotor->steps += steps;
    return at;
}

/* Counts the laps of a pixel, and gives that count to those that it visits too. */
static void follow(Rotor *rotor, Pixel start, Pixel *visits, uint16_t *laps)
{
    int count = 0, width = (int)rotor->settings->width;
    Pixel at = start;
    do {
        visits[count++] = at;
        at = lap(rotor, at);
    } while ((at.x != start.x || at.y != start.y) && count < ENDLESS);
    for (int i = 0; i < count; i++) {
        int x = visits[i].x + width / 2, y = visits[i].y + width / 2;
        if (x < 0 || x >= width || y < 0 || y >= width)
            continue;
        if (laps[x * width + y])
            break;
        laps[x * width + y] = (uint16_t)count;
    }
    if (rotor->steps > MOST_STEPS)
        table_fail(rotor->table, "its pixels take too long to come back: try a smaller width");
}

static Color color_of(MandalaColoring coloring, int laps)
{
    if (laps == ENDLESS)
        return (Color){0, 0, 0, 1};
    if (coloring == MANDALA_BY_REMAINDERS)
        return (Color){laps % 91 / 90.0, laps % 123 / 122.0, laps % 17 / 16.0, 1};
    double hue = coloring == MANDALA_BY_COUNT ? laps / 6.333333 : r_log(laps);
    return hsv_to_color((Hsv){r_fract(hue), 0.85, 1, 1});
}

static double entry_of(const PixelMandala *settings, int laps)
{
    Color color = color_of((MandalaColoring)settings->coloring, laps);
    vec3 bytes = xyz(r_round(255 * color.red), r_round(255 * color.green),
                     r_round(255 * color.blue));
    return settings->painted != 0 ? sketch_paint(bytes)
                                  : hsv_from_color((Color){bytes.x, bytes.y, bytes.z, 1}).hue;
}

static void grow(const void *given, Table *table)
{
    const PixelMandala *settings = given;
    int width = (int)settings->width;
    Rotor rotor = {.settings = settings, .table = table, .wraps = settings->wrap_range > 0};
    uint16_t *laps = calloc((size_t)width * (size_t)width, sizeof *laps);
    Pixel *visits = calloc(ENDLESS, sizeof *visits);
    float *entries = calloc(ENDLESS + 1, sizeof *entries); /* by laps; 0 until needed */
    if (!laps || !visits || !entries)
        table_fail(table, "out of memory for its pixels");
    else if (cover(&rotor, (int)(width * (rotor.wraps ? settings->wrap_range : 2)) | 1))
        for (int i = 0; i < width * width && !*table->fault; i++) {
            if (!laps[i])
                follow(&rotor, (Pixel){i / width - width / 2, i % width - width / 2}, visits, laps);
            if (entries[laps[i]] == 0)
                entries[laps[i]] = (float)entry_of(settings, laps[i]);
            table_add(table, (double)entries[laps[i]]);
        }
    free(rotor.shears);
    free(entries);
    free(visits);
    free(laps);
}

/* One past the last is the first again. */
static int pick(double given, int count)
{
    return (int)r_clamp(given, 0, count) % count;
}

void mandala_tabulate(Table *table, PixelMandala settings)
{
    static const double RANGES[] = {0, 12, 8, 6, 4, 3, 2, 1.5, 1};
    static const double SKEWS[] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  11, 12, 15,
                                   16, 23, 24, 25, 31, 32, 36, 47, 48, 63, 64};
    int wobble = pick(settings.wobble, 9);
    settings.wobble = wobble ? r_pow(10, wobble / 2.0 - 6) : 0;
    settings.wrap_range = RANGES[pick(settings.wrap_range, COUNT_OF(RANGES))];
    settings.hskew = SKEWS[pick(settings.hskew, COUNT_OF(SKEWS))];

    /* No shears make a half turn. JWildfire tests the numerator against the default denominator. */
    int num = (int)r_clamp(settings.num, 1, 15), denom = (int)r_clamp(settings.denom, 3, 16);
    num += num % 3 == 0 && num < 15;
    while (2 * num % denom == 0 && denom < 16)
        denom++;
    settings.num = num;
    settings.denom = denom;
    table_add_grown(table, grow, &settings, sizeof settings);
}
