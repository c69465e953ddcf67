#include "breeding/preview_score.h"

#include "base/doubles.h"
#include "breeding/backdrop.h"
#include "flame/hsv.h"
#include "flame/miniature.h"

#include <math.h>
#include <stdlib.h>

enum { LONG_SIDE = 96, SAMPLES = 400000, BRIGHTNESS_ROUNDS = 3, LEVELS = 256 };

static const double LIT = 0.15;        /* a pixel's value */
static const double HIGHLIGHT = 0.88;  /* the value that the brightest pixels are to pass */
static const double HIGHLIGHTS = 0.04; /* their share of those with any light */
static const double INK_VALUE = 0.92;  /* of full cover, which the darkest pixels are to near */
static const double LEAST_COVERAGE = 0.02;
static const double MID_TONE = 0.5; /* the median of the lit pixels, beside the highlights */
static const double LEAST_GAMMA = 2, MOST_GAMMA = 3.6;
static const double DIMMEST = 0.5, BRIGHTEST = 24;

/* The preview of a flame on paper has alpha, and its value is how well the ink covers. */
static Hsv pixel_at(const cuflame_image *image, int x, int y)
{
    size_t place = (size_t)y * (size_t)image->width + (size_t)x;
    const uint8_t *rgb = (const uint8_t *)image->pixels + cuflame_pixel_size(image->format) * place;
    Hsv pixel = hsv_from_color((Color){rgb[0] / 255.0, rgb[1] / 255.0, rgb[2] / 255.0, 1});
    if (image->format == CUFLAME_RGBA8)
        pixel.value = INK_VALUE * rgb[3] / 255.0;
    return pixel;
}

/* The value that this share of the pixels pass, among those that are above `floor`. */
static double value_passed_by(const cuflame_image *image, double share, double floor)
{
    int counts[LEVELS] = {0}, level = LEVELS - 1, count = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            double value = pixel_at(image, x, y).value;
            counts[lround(value * (LEVELS - 1))]++;
            count += value > floor;
        }
    }
    for (int passed = counts[level]; level > 1 && passed < share * count;)
        passed += counts[--level];
    return level / (LEVELS - 1.0);
}

/* Leaves the image developed at the brightness found. Clipping hides how much too bright it is,
 * hence the rounds, which start from below. */
static bool find_brightness(cuflame_render *render, cuflame_tone *tone, cuflame_image *image,
                            cuflame_error *error)
{
    tone->brightness = 1;
    for (int round = 1;; round++) {
        if (!cuflame_render_develop(render, tone, image, error))
            return false;
        if (round == BRIGHTNESS_ROUNDS)
            return true;
        double factor =
            pow(HIGHLIGHT / value_passed_by(image, HIGHLIGHTS, 0), fmin(tone->gamma, 4));
        tone->brightness = clamp(tone->brightness * factor, DIMMEST, BRIGHTEST);
    }
}

/* For an image that is developed at its brightness. A lower gamma gives contrast to a flame of even
 * density, and a higher one lifts the body of a flame that is all sparks. */
static bool fit_gamma(cuflame_render *render, cuflame_tone *tone, cuflame_image *image,
                      cuflame_error *error)
{
    double middle = value_passed_by(image, 0.5, LIT) / value_passed_by(image, HIGHLIGHTS, 0);
    double gamma = clamp(tone->gamma * log(middle) / log(MID_TONE), LEAST_GAMMA, MOST_GAMMA);
    tone->gamma = round(10 * gamma) / 10;
    return find_brightness(render, tone, image, error);
}

/* Sums over the lit pixels. Colours are points in the disc of hue and saturation. */
typedef struct {
    double count, contrast, color_x, color_y, color_square;
} Sums;

static void add_pixel(Sums *sums, const cuflame_image *image, int x, int y)
{
    Hsv pixel = pixel_at(image, x, y);
    if (pixel.value < LIT)
        return;
    sums->count++;
    /* Only steps to lit neighbours count, or dust would have the most detail of all. */
    Hsv neighbours[] = {pixel_at(image, x > 0 ? x - 1 : x, y),
                        pixel_at(image, x, y > 0 ? y - 1 : y)};
    for (int i = 0; i < 2; i++)
        if (neighbours[i].value >= LIT)
            sums->contrast += fabs(pixel.value - neighbours[i].value) / 2;
    sums->color_x += pixel.saturation * cos(2 * M_PI * pixel.hue);
    sums->color_y += pixel.saturation * sin(2 * M_PI * pixel.hue);
    sums->color_square += pixel.saturation * pixel.saturation;
}

static Sums sum_pixels(const cuflame_image *image)
{
    Sums sums = {0};
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            add_pixel(&sums, image, x, y);
    return sums;
}

/* Noise passes for detail, but its square halves as the samples double. */
static double true_contrast(Sums halfway, Sums sums)
{
    double early = halfway.contrast / fmax(halfway.count, 1), late = sums.contrast / sums.count;
    return fmin(late, sqrt(fmax(2 * late * late - early * early, 0)));
}

static void judge(const cuflame_image *image, Sums halfway, PreviewScore *score)
{
    Sums sums = sum_pixels(image);
    score->coverage = sums.count / (image->width * image->height);
    if (score->coverage < LEAST_COVERAGE)
        return;
    double mean_color = hypot(sums.color_x, sums.color_y) / sums.count;
    double color_spread = sqrt(fmax(sums.color_square / sums.count - mean_color * mean_color, 0));
    double detail = fmin(true_contrast(halfway, sums) / 0.1, 1);
    double variety = 0.5 + 0.5 * fmin(color_spread / 0.4, 1);
    score->merit =
        fmin(score->coverage / PREVIEW_FULL_COVERAGE, 1) * (0.05 + 0.95 * detail) * variety;
}

/* The same view, small and plain, on black. It shares the flame's parts. */
static Flame miniature(const Flame *flame)
{
    Flame small = flame_miniature(flame, LONG_SIDE);
    small.tone.background[0] = small.tone.background[1] = small.tone.background[2] = 0;
    small.curves = NULL;
    return small;
}

static bool score_render(cuflame_render *render, cuflame_tone tone, bool fits_gamma,
                         cuflame_image *image, PreviewScore *score, cuflame_error *error)
{
    cuflame_density density;
    if (!cuflame_render_advance(render, SAMPLES / 2, error) ||
        !find_brightness(render, &tone, image, error) ||
        (fits_gamma && !fit_gamma(render, &tone, image, error)))
        return false;
    Sums halfway = sum_pixels(image);
    if (!cuflame_render_advance(render, SAMPLES / 2, error) ||
        !cuflame_render_develop(render, &tone, image, error) ||
        !cuflame_render_density(render, &density, error))
        return false;
    *score = (PreviewScore){
        .on_screen = density.on_screen, .brightness = tone.brightness, .gamma = tone.gamma};
    judge(image, halfway, score);
    return true;
}

bool preview_score(cuflame_device *device, const Flame *flame, bool fits_gamma, PreviewScore *score,
                   cuflame_error *error)
{
    Flame small = miniature(flame);
    small.renders_solid = false; /* the score is of a density */
    cuflame_pixel_format format = lies_on_paper(flame) ? CUFLAME_RGBA8 : CUFLAME_RGB8;
    cuflame_image *image =
        cuflame_image_new(small.camera.width, small.camera.height, format, error);
    cuflame_render *render = image ? cuflame_render_start(device, &small, NULL, error) : NULL;
    bool ok = render && score_render(render, small.tone, fits_gamma, image, score, error);
    cuflame_render_free(render);
    cuflame_image_free(image);
    return ok;
}
