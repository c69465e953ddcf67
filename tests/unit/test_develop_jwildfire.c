/* JWildfire's stages of developing, mostly on histograms that are filled by hand. */
#include "develop/stencils.h"
#include "flame/jwildfire_background.h"
#include "flame/jwildfire_raster.h"
#include "kernel/random.h"
#include "support/devices.h"
#include "support/scene.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 96, HEIGHT = 64, QUALITY = 100, X = 40, Y = 30 };

/* A gamma of 1 leaves the light as it is. */
static Flame *new_flame(const char *attributes)
{
    char *all;
    assert_true(asprintf(&all, "renderer='jwildfire' size='96 64' %s", attributes) > 0);
    Flame *flame = test_flame(all, "");
    free(all);
    flame->sampling.quality = QUALITY;
    flame->tone.gamma = 1;
    return flame;
}

/* The hits of the bin at x, y from the first pixel's first. */
typedef double Pattern(int x, int y);

static double even(MAYBE_UNUSED int x, MAYBE_UNUSED int y)
{
    return 50;
}

static double dark(MAYBE_UNUSED int x, MAYBE_UNUSED int y)
{
    return 0;
}

static double lone(int x, int y)
{
    return x == X && y == Y ? 50 : 0;
}

/* From none to thousands. */
static double rough(int x, int y)
{
    uint64_t noise = seed_branch((uint64_t)x + 1000, (uint64_t)y + 1000);
    return (double)(noise % 8 << (x + 1000) / 8 % 10);
}

static const double ORANGE[3] = {1, 0.5, 0.25};

static cuflame_image *develop_pattern(Device *device, const Flame *flame, Pattern *pattern,
                                      cuflame_pixel_format format)
{
    Render *render =
        start_moments(device, &(Moment){flame, .weight = 1}, 1, cuflame_render_defaults());
    BinGrid grid = render->params.grid;
    size_t count = (size_t)grid.width * grid.height;
    int margin = (int)render->params.margin;
    Bin *bins = aligned_alloc(sizeof(Bin), count * sizeof(Bin));
    for (size_t i = 0; i < count; i++) {
        double sum =
            FULL_HIT * pattern((int)(i % grid.width) - margin, (int)(i / grid.width) - margin);
        for (int c = 0; c < 4; c++)
            bins[i].sums[c] = (uint64_t)(c < 3 ? ORANGE[c] * sum : sum);
    }
    assert_ok(device->ops->write_bins(device, 0, count, bins, &error));
    render->counts.samples = render->samples_wanted;
    cuflame_image *image = cuflame_image_new(WIDTH, HEIGHT, format, NULL);
    assert_ok(cuflame_render_develop(render, NULL, image, &error));
    cuflame_render_free(render);
    free(bins);
    return image;
}

/* In levels of 8 bits, whatever the image has. */
static double level(const cuflame_image *image, int x, int y, int channel)
{
    int channels = image->format & PIXEL_HAS_ALPHA ? 4 : 3;
    int index = (y * WIDTH + x) * channels + channel;
    return image->format & PIXEL_16_BITS ? ((const uint16_t *)image->pixels)[index] / 257.0
                                         : ((const uint8_t *)image->pixels)[index];
}

static double level_of(Device *device, Flame *flame, Pattern *pattern, int x, int y, int channel)
{
    cuflame_image *image =
        develop_pattern(device, flame, pattern, channel == 3 ? CUFLAME_RGBA16 : CUFLAME_RGB16);
    double result = level(image, x, y, channel);
    cuflame_image_free(image);
    cuflame_flame_free(flame);
    return result;
}

/* Of one bin, with new_flame's brightness of 2 and area of 4 by 8/3. */
static double light_of(double hits, double contrast, double glow, int supersample)
{
    double logarithm = log10(1 + hits / (contrast * 32 / 3 * QUALITY));
    return (4 * contrast * logarithm + glow / (contrast * QUALITY * (hits + 1))) / supersample;
}

static const double FULL_RED = 255 * 200.0 / 220;

DEVICE_TEST(every_kernel_keeps_even_light)
{
    for (JwildfireKernel kernel = 0; kernel <= JWILDFIRE_MITCHELL_SINEPOW; kernel++) {
        for (int side = 1; side <= 3; side++) {
            Flame *flame = new_flame("");
            flame->filter_kernel = kernel;
            flame->sampling.supersample = side;
            flame->sampling.filter_radius = 0.7 * ((int)kernel % 3 + side - 1);
            assert_near(level_of(device, flame, even, X, Y, 0),
                        FULL_RED * side * side * light_of(50, 1, 0.24, side), 0.02);
        }
    }
}

DEVICE_TEST(tone_follows_its_settings)
{
    const char *settings = "contrast='0.5' low_density_brightness='-40' white_level='110' "
                           "balancing_green='1.5' fg_opacity='0.5'";
    double light = light_of(50, 0.5, -40, 1);
    assert_near(level_of(device, new_flame(settings), even, X, Y, 1),
                2 * FULL_RED * 1.5 * 0.5 * light, 0.02);
    assert_near(level_of(device, new_flame(settings), even, X, Y, 3),
                255 * light * (1 + atan(1.5) / 1.25), 0.02);

    Flame *dull = new_flame("vibrancy='0'");
    dull->tone.gamma = 2;
    assert_near(level_of(device, dull, even, X, Y, 0),
                256 * sqrt(FULL_RED / 256 * light_of(50, 1, 0.24, 1)), 0.02);
    assert_near(level_of(device, new_flame("contrast='0'"), even, X, Y, 0), 0, 0);
}

DEVICE_TEST(a_filter_is_radial_and_off_centre_and_alpha_has_its_own)
{
    Flame *flame = new_flame("filter='1.5' filter_kernel='MITCHELL'");
    flame->tone.brightness = 20;
    cuflame_image *color = develop_pattern(device, flame, lone, CUFLAME_RGB16);
    cuflame_image *alpha = develop_pattern(device, flame, lone, CUFLAME_RGBA16);
    double middle = level(color, X - 1, Y - 1, 0);
    assert_near(level(color, X, Y, 0) / middle,
                jwildfire_kernel_value(JWILDFIRE_MITCHELL, 2 * M_SQRT2 / 3) / (8.0 / 9), 1e-3);
    assert_near(level(color, X - 2, Y - 2, 0), level(color, X, Y, 0), 0);
    assert_near(level(alpha, X, Y - 1, 3) / level(alpha, X - 1, Y - 1, 3), exp(-4.5), 1e-3);
    assert_near(level(alpha, X + 1, Y - 1, 3), 0, 0);
    cuflame_image_free(color);
    cuflame_image_free(alpha);
    cuflame_flame_free(flame);
    assert_near(level_of(device, new_flame("filter='0'"), lone, X, Y, 0),
                FULL_RED * light_of(50, 1, 0.24, 1), 0.02);
}

DEVICE_TEST(the_adaptive_filter_takes_the_kernel_for_the_place)
{
    static const char *const PAIRS[][2] = {
        {"filter_low_density='99'", "filter_kernel='SINEPOW10' filter='2.25'"},
        {"filter_low_density='0' filter_sharpness='9'", "filter_kernel='SINEPOW10' filter='1.5'"},
        {"filter_low_density='0' filter_sharpness='-1'", "filter='1.125'"}};
    for (int i = 0; i < 3; i++) {
        Flame *adaptive = new_flame(PAIRS[i][0]), *fixed = new_flame(PAIRS[i][1]);
        adaptive->filter_kernel = JWILDFIRE_MITCHELL_SINEPOW;
        adaptive->sampling.filter_radius = 1.25;
        int border = jwildfire_border(adaptive, 1);
        assert_true(rough(X - border, Y - border) > 0);
        double expected = level_of(device, fixed, rough, X, Y, 0);
        assert_true(expected > 1 && expected < 254);
        assert_near(level_of(device, adaptive, rough, X, Y, 0), expected, 0.02);
    }
}

DEVICE_TEST(post_blur_spreads_hits_evenly_and_colour_less)
{
    const char *blur = "filter='0' post_blur_radius='2' post_blur_fade='0.8'";
    double light = light_of(10, 1, 0.24, 1);
    assert_near(level_of(device, new_flame(blur), lone, X + 2, Y - 2, 3), 255 * light, 0.02);
    assert_near(level_of(device, new_flame(blur), lone, X + 2, Y, 0), FULL_RED * light / 4, 0.02);
    assert_near(level_of(device, new_flame(blur), lone, X + 3, Y, 3), 0, 0);
}

#define PART(name, part, value) " mixer_" name "_curve_" part "='" value "'"
#define HALVING(name)                     \
    PART(name, "interpolation", "LINEAR") \
    PART(name, "point_count", "3")        \
    PART(name, "x1", "20000")             \
    PART(name, "y1", "10000") PART(name, "x2", "25600") PART(name, "y2", "12800")

DEVICE_TEST(the_mixer_follows_its_mode)
{
    static const struct {
        const char *attributes;
        double red, green;
    } CASES[] = {{"mixer_mode='OFF'" HALVING("rr"), 1, 0.5},
                 {"mixer_mode='BRIGHTNESS'" HALVING("rr"), 0.5, 0.25},
                 {"mixer_mode='RGB'" HALVING("rr") HALVING("gb"), 0.5, 0.5},
                 {"mixer_mode='FULL'" HALVING("rr") HALVING("gb"), 0.5, 0.625}};
    double full = FULL_RED * light_of(50, 1, 0.24, 1);
    for (int i = 0; i < 4; i++) {
        const char *attributes = CASES[i].attributes;
        assert_near(level_of(device, new_flame(attributes), even, X, Y, 0), full * CASES[i].red,
                    0.02);
        assert_near(level_of(device, new_flame(attributes), even, X, Y, 1), full * CASES[i].green,
                    0.02);
    }
}

TEST(a_mixers_curves_meet_or_near_their_points)
{
    MixerCurve curve = {ENVELOPE_LINEAR, 3, {0, 12800, 25600}, {0, 0, 25600}};
    float table[5];
    mixer_tabulate(&curve, table, 5);
    assert_near(table[3], 0.5, 1e-6);
    mixer_tabulate(&(MixerCurve){ENVELOPE_BEZIER, 5, {0, 6400, 12800, 19200, 25600}, {0, 0, 12800}},
                   table, 5);
    assert_near(table[2], 0.375, 1e-5);
    curve.interpolation = ENVELOPE_SPLINE;
    mixer_tabulate(&curve, table, 5);
    assert_near(table[2], 0, 1e-6);
    assert_true(table[1] < 0 && table[4] == 1);
}

TEST(a_mixers_curve_has_jwildfires_gap_before_its_end)
{
    MixerCurve curve = {ENVELOPE_LINEAR, 3, {0, 12800, 25600}, {0, 12800, 25600}};
    float table[9];
    mixer_tabulate(&curve, table, 9);
    assert_true(table[6] == 0.75f && table[7] == 0 && table[8] == 1);
}

#define GRADIENT "background_ul='1 0 0' background_lr='0 0 1' background_cc='0 1 0'"

DEVICE_TEST(a_gradient_shows_until_another_background_is_set)
{
    assert_near(level_of(device, new_flame(GRADIENT), dark, 0, 0, 0), 255, 0.01);
    assert_near(level_of(device, new_flame(GRADIENT), dark, WIDTH / 2 - 1, HEIGHT / 2 - 1, 1), 255,
                0.01);
    const char *corners = GRADIENT " background_type='GRADIENT_2X2'";
    assert_near(level_of(device, new_flame(corners), dark, 19, 21, 0), 255 * 0.8 * 2 / 3, 0.01);
    assert_near(level_of(device, new_flame(corners), dark, X, Y, 1), 0, 0);
    assert_near(level_of(device, new_flame(GRADIENT " background='0.2 0 0'"), dark, 0, 0, 0), 51,
                0.01);
    Flame *flame = new_flame(GRADIENT);
    memset(flame->tone.background, 0, sizeof flame->tone.background);
    assert_near(level_of(device, flame, dark, 0, 0, 0), 0, 0);
}

DEVICE_TEST(saturation_is_added_and_reddens_grey)
{
    assert_near(level_of(device, new_flame("background='0.8 0.4 0' saturation='0'"), dark, X, Y, 2),
                102, 0.01);
    const char *grey = "background='0.4 0.4 0.4' saturation='1.5'";
    assert_near(level_of(device, new_flame(grey), dark, X, Y, 0), 153, 0.01);
    assert_near(level_of(device, new_flame(grey), dark, X, Y, 1), 51, 0.01);
}

#define EVERYTHING                                                                             \
    GRADIENT " filter_kernel='MITCHELL_SINEPOW' filter='1.3' oversample='2' saturation='0.8' " \
             "post_blur_radius='3' mixer_mode='FULL'" HALVING("gb")

TEST(eight_bits_are_near_sixteen)
{
    Flame *flame = new_flame(EVERYTHING);
    cuflame_image *bytes = develop_pattern(shared_cpu(), flame, rough, CUFLAME_RGB8);
    cuflame_image *deep = develop_pattern(shared_cpu(), flame, rough, CUFLAME_RGB16);
    for (int i = 0; i < 3 * WIDTH * HEIGHT; i++)
        assert_near(level(bytes, 0, 0, i), level(deep, 0, 0, i), 4);
    cuflame_image_free(bytes);
    cuflame_image_free(deep);
    cuflame_flame_free(flame);
}

TEST(one_histogram_gives_the_cpus_picture_on_cuda)
{
    Device *gpu = gpu_or_skip();
    Flame *flame = new_flame(EVERYTHING);
    cuflame_image *a = develop_pattern(gpu, flame, rough, CUFLAME_RGB16);
    cuflame_image *b = develop_pattern(shared_cpu(), flame, rough, CUFLAME_RGB16);
    assert_near(image_difference(a, b), 0, 0.05);
    cuflame_image_free(a);
    cuflame_image_free(b);
    cuflame_flame_free(flame);
}

static cuflame_image *render_rows(Device *device, const Flame *flame, Rows rows)
{
    cuflame_request *request = cuflame_request_new();
    cuflame_request_set_flame(request, flame);
    Subject subject;
    Render *render = NULL;
    cuflame_image *image = cuflame_image_new(WIDTH, rows.count, CUFLAME_RGB16, NULL);
    assert_ok(subject_open(&subject, request, &error) &&
              (render = render_open(device, &subject, rows, &error)) &&
              cuflame_render_run(render, NULL, NULL, &error) &&
              cuflame_render_develop(render, NULL, image, &error));
    cuflame_render_free(render);
    subject_release(&subject);
    cuflame_request_free(request);
    return image;
}

DEVICE_TEST(strips_have_the_whole_pictures_pixels)
{
    static const char *const CASES[] = {"", "filter='0'", "oversample='3' filter='0.2'",
                                        EVERYTHING};
    static const Rows STRIPS[] = {{0, 1}, {1, 30}, {31, 31}, {62, 2}};
    size_t row_size = WIDTH * cuflame_pixel_size(CUFLAME_RGB16);
    for (int i = 0; i < 4; i++) {
        Flame *flame = new_flame(CASES[i]);
        flame->camera.scale = 60; /* over all edges */
        flame->sampling.quality = 20;
        cuflame_image *whole = render_rows(device, flame, all_rows(flame));
        for (const Rows *rows = STRIPS; rows < STRIPS + 4; rows++) {
            cuflame_image *strip = render_rows(device, flame, *rows);
            assert_memory_equal(strip->pixels,
                                (char *)whole->pixels + (size_t)rows->first * row_size,
                                (size_t)rows->count * row_size);
            cuflame_image_free(strip);
        }
        cuflame_image_free(whole);
        cuflame_flame_free(flame);
    }
}

/* With a third of the quality, a pixel's one bin has the hits that each of its nine had. */
TEST(a_preview_keeps_the_tone_of_a_supersampled_flame)
{
    Flame *flame = new_flame("oversample='3'"), *preview = cuflame_flame_copy(flame);
    cuflame_flame_shrink(preview, WIDTH, HEIGHT, CUFLAME_THUMBNAIL_QUICK, QUALITY / 3.0);
    assert_int_equal(preview->sampling.supersample, 1);
    assert_near(level_of(shared_cpu(), preview, even, X, Y, 0),
                level_of(shared_cpu(), flame, even, X, Y, 0), 0.1);
}

TEST(negative_lobes_do_not_darken_the_background)
{
    Flame *flame = new_flame("filter_kernel='CATROM' background='1 1 1'");
    assert_true(level_of(shared_cpu(), flame, lone, X, Y - 1, 0) > 254.5);
}

TEST(the_border_adds_samples_and_shrinks_the_view)
{
    Flame *flame = new_flame("oversample='2'");
    assert_int_equal(jwildfire_border(flame, 2), 2);
    assert_near(cuflame_flame_samples(flame, 10), 10 * 196 * 132 / 2.0, 0);
    BinMap map = histogram_bin_map(flame, (HistogramShape){{200, 8, 0}, 136, .supersample = 2});
    assert_near(map.across, 24 * 196 / 100.0, 1e-12);
    assert_near(map.down, 24 * 132 / 68.0, 1e-12);
    assert_near(map.origin_y, 68.5, 0);
    cuflame_flame_free(flame);
}

TEST(a_filter_that_would_take_hours_is_refused)
{
    Flame *flame = new_flame("filter='32' oversample='2'");
    assert_ok(cuflame_flame_validate(flame, &error));
    flame->sampling.supersample = 3;
    assert_refused(cuflame_flame_validate(flame, &error), "span in bins of filter");
    cuflame_flame_free(flame);
}

TEST(the_mixer_and_the_gradient_are_written_and_leave_the_histogram_alone)
{
    Flame *flame = new_flame(EVERYTHING);
    char *text = cuflame_flame_to_xml(flame, NULL);
    assert_has(text, "background_type=\"GRADIENT_2X2_C\"");
    const Flame *again = parse_text("%s", text)->flame;
    assert_int_equal(background_kind(again, again->tone.background), BACKGROUND_QUARTERS);
    assert_memory_equal(again->mixer, flame->mixer, sizeof(Mixer));
    flame->mixer->mode = MIXER_RGB;
    flame->contrast = 2;
    background_settle(flame, BACKGROUND_PLAIN);
    assert_ok(cuflame_flames_share_histogram(again, flame, &error));
    flame->filter_kernel = JWILDFIRE_BOX;
    assert_refused(cuflame_flames_share_histogram(again, flame, &error), "filter");
    free(text);
    cuflame_flame_free(flame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_EACH_DEVICE(every_kernel_keeps_even_light),
        ON_EACH_DEVICE(tone_follows_its_settings),
        ON_EACH_DEVICE(a_filter_is_radial_and_off_centre_and_alpha_has_its_own),
        ON_EACH_DEVICE(the_adaptive_filter_takes_the_kernel_for_the_place),
        ON_EACH_DEVICE(post_blur_spreads_hits_evenly_and_colour_less),
        ON_EACH_DEVICE(the_mixer_follows_its_mode),
        cmocka_unit_test(a_mixers_curves_meet_or_near_their_points),
        cmocka_unit_test(a_mixers_curve_has_jwildfires_gap_before_its_end),
        ON_EACH_DEVICE(a_gradient_shows_until_another_background_is_set),
        ON_EACH_DEVICE(saturation_is_added_and_reddens_grey),
        cmocka_unit_test(eight_bits_are_near_sixteen),
        cmocka_unit_test(one_histogram_gives_the_cpus_picture_on_cuda),
        ON_EACH_DEVICE(strips_have_the_whole_pictures_pixels),
        cmocka_unit_test(a_preview_keeps_the_tone_of_a_supersampled_flame),
        cmocka_unit_test(negative_lobes_do_not_darken_the_background),
        cmocka_unit_test(the_border_adds_samples_and_shrinks_the_view),
        cmocka_unit_test(a_filter_that_would_take_hours_is_refused),
        cmocka_unit_test(the_mixer_and_the_gradient_are_written_and_leave_the_histogram_alone),
    };
    return cmocka_run_group_tests(tests, NULL, devices_close);
}
