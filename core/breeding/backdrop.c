#include "breeding/backdrop.h"

#include "base/array.h"
#include "flame/hsv.h"

static const double DARKEST_PAPER = 0.5, LIGHTEST_INK = 0.8; /* as lumas */
static const double INK_MEAN_VALUE = 0.6; /* above it a palette shines on black */
static const double TINT_CHANCE = 0.3;

/* Rec. 601's. */
static double luma_of(Color color)
{
    return 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue;
}

bool lies_on_paper(const Flame *flame)
{
    const double *rgb = flame->tone.background;
    return luma_of((Color){rgb[0], rgb[1], rgb[2], 1}) > DARKEST_PAPER;
}

bool palette_is_ink(const Palette *palette)
{
    double sum = 0;
    for (int i = 0; i < palette->count; i++) {
        if (luma_of(palette->colors[i]) > LIGHTEST_INK)
            return false;
        sum += hsv_from_color(palette->colors[i]).value;
    }
    return sum < INK_MEAN_VALUE * palette->count;
}

bool take_suitable_palette(Flame *flame, const cuflame_palettes *builtin, bool on_paper,
                           Random *random, cuflame_error *error)
{
    /* The inks come last. */
    int count = cuflame_palettes_count(builtin), first_ink = count;
    do {
        if (!cuflame_flame_set_palette(flame, builtin, first_ink - 1, error))
            return false;
    } while (palette_is_ink(&flame->palette) && --first_ink > 0);
    int index = on_paper ? first_ink + choose_index(random, count - first_ink)
                         : choose_index(random, first_ink);
    return cuflame_flame_set_palette(flame, builtin, index, error);
}

static Color choose_paper(Random *random)
{
    static const Color PAPERS[] = {{0.98, 0.95, 0.88, 1}, {0.96, 0.92, 0.83, 1},
                                   {0.99, 0.98, 0.95, 1}, {1, 1, 1, 1},
                                   {0.93, 0.95, 0.96, 1}, {0.98, 0.94, 0.92, 1}};
    return PAPERS[choose_index(random, COUNT_OF(PAPERS))];
}

/* The palette's darkest colour, at a depth where the faintest light still shows on it. */
static Color choose_tint(const Palette *palette, Random *random)
{
    Color darkest = palette->colors[0];
    for (int i = 1; i < palette->count; i++)
        if (luma_of(palette->colors[i]) < luma_of(darkest))
            darkest = palette->colors[i];
    double peak = hsv_from_color(darkest).value;
    double depth = choose_between(random, 0.08, 0.15);
    return color_lerp((Color){0, 0, 0, 1}, darkest, peak > 0 ? depth / peak : 0);
}

/* The whole palette at once is often garish. */
static void choose_stretch(Flame *flame, Random *random)
{
    double span = choose_between(random, 0.45, 0.95);
    double start = choose_between(random, 0.04, 1 - span);
    bool reversed = choose_chance(random, 0.5);
    for (int i = 0; i < flame->xform_count; i++) {
        double *color = &flame->xforms[i].color;
        *color = start + span * (reversed ? 1 - *color : *color);
    }
}

void lay_backdrop(Flame *flame, bool on_paper, Random *random)
{
    Color ground = {0, 0, 0, 1};
    if (on_paper)
        ground = choose_paper(random);
    else if (choose_chance(random, TINT_CHANCE))
        ground = choose_tint(&flame->palette, random);
    const double rgb[] = {ground.red, ground.green, ground.blue};
    for (int i = 0; i < 3; i++)
        flame->tone.background[i] = round(100 * rgb[i]) / 100;
    choose_stretch(flame, random);
}
