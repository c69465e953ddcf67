/* What every device must do. Each test runs on the CPU, and on a GPU where there is one. */
#include "cpu/cpu_device.h"
#include "support/check.h"
#include "support/devices.h"
#include "support/scene.h"

#include <math.h>
#include <stdlib.h>

static const cuflame_render_options SEED_1 = {.seed = 1}, SEED_2 = {.seed = 2};

#define XAOS "<xform weight='1' color='.5' julia='1' chaos='2 1 0'/>"

/* The sum of 1 / (n ln^2 n) from 2 on. Its tail beyond N is 1 / ln N. */
DEVICE_TEST(a_slow_series_is_summed_to_nine_digits)
{
    const size_t last = 100000000, piece = 1 << 24;
    double *terms = malloc(piece * sizeof *terms);
    assert_non_null(terms);
    Summary whole = summary_empty();
    for (size_t first = 2; first <= last; first += piece) {
        size_t count = last + 1 - first < piece ? last + 1 - first : piece;
        for (size_t i = 0; i < count; i++) {
            double n = (double)(first + i), logarithm = log(n);
            terms[i] = 1 / (n * logarithm * logarithm);
        }
        Summary part;
        assert_ok(device->ops->summarize(device, terms, count, &part, &error));
        whole = summary_merge(whole, part);
    }
    free(terms);
    assert_near(summary_total(whole) + 1 / log((double)last), 2.109742801237, 1e-9);
    assert_near(whole.high, 1 / (2 * M_LN2 * M_LN2), 1e-15);
    assert_near(whole.low, 1 / (1e8 * pow(log(1e8), 2)), 1e-20);
    assert_int_equal(whole.nonzero, last - 1);
}

DEVICE_TEST(a_sum_keeps_what_rounding_would_drop)
{
    Summary summary;
    assert_ok(device->ops->summarize(device, (double[]){1e20, 3, 0, -1e20}, 4, &summary, &error));
    assert_near(summary_total(summary), 3, 0);
    assert_int_equal(summary.nonzero, 3);
}

/* More hits in one bin than a float can count, and more than a tile's 32-bit sums can hold. */
DEVICE_TEST(no_hit_is_lost_on_a_hot_spot)
{
    Flame *flame = test_flame("", "<xform weight='22.5' linear='1' coefs='0 0 0 0 .3 .2'/>");
    flame->camera.scale = 16;
    flame->sampling.quality = 4000.25;
    Shot shot = shoot(device, flame, SEED_1);
    assert_int_equal(shot.status.samples, 24577536);
    assert_near(shot.density.hits, 24577536, 1e-3);
    assert_near(shot.density.on_screen, 1, 1e-9);
    assert_near(shot.density.peak / shot.density.hits, 0.9, 1e-3);
    cuflame_image_free(shot.image);
    cuflame_flame_free(flame);
}

DEVICE_TEST(a_faint_xform_counts_for_its_opacity)
{
    Flame *flame = test_flame("", "");
    flame->xforms[0].opacity = 0;
    flame->xforms[1].opacity = 0.1;
    Shot shot = shoot(device, flame, SEED_1);
    assert_near(shot.density.on_screen / (0.6 * flame_visibility(0.1)), 1, 0.01);
    cuflame_image_free(shot.image);
    cuflame_flame_free(flame);
}

static Bin histogram_total(Device *device, const Flame *flame)
{
    Render *render = cuflame_render_start(device, flame, NULL, NULL);
    assert_ok(cuflame_render_run(render, NULL, NULL, &error));
    size_t count = (size_t)render->params.grid.width * render->params.grid.height;
    Bin *bins = aligned_alloc(_Alignof(Bin), count * sizeof *bins), total = {0};
    assert_ok(device->ops->read_bins(device, 0, count, bins, &error));
    for (size_t i = 0; i < 4 * count; i++)
        total.sums[i % 4] += bins[i / 4].sums[i % 4];
    free(bins);
    cuflame_render_free(render);
    return total;
}

DEVICE_TEST(the_faintest_xforms_keep_their_weight_and_hue)
{
    const double opacities[] = {0.07, 0.05, 0.03, 0.025, 0.02, 0.01}, hue[] = {0.9, 0.45, 0.15, 1};
    Flame *flame = test_flame(
        "", "<xform weight='.1' linear='1' coefs='0 0 0 0 50 0'/>"); /* opaque, and out of view */
    flame->sampling.quality = 500;
    for (int i = 0; i < flame->palette.count; i++)
        flame->palette.colors[i] = (Color){hue[0], hue[1], hue[2], hue[3]};
    flame->xforms[0].opacity = flame->xforms[1].opacity = 1;
    double opaque = (double)histogram_total(device, flame).sums[3];
    for (size_t i = 0; i < sizeof opacities / sizeof *opacities; i++) {
        flame->xforms[0].opacity = flame->xforms[1].opacity = opacities[i];
        Bin total = histogram_total(device, flame);
        for (int channel = 0; channel < 4; channel++)
            assert_near((double)total.sums[channel] / opaque / flame_visibility(opacities[i]),
                        hue[channel], 0.02);
    }
    cuflame_flame_free(flame);
}

DEVICE_TEST(escapes_are_made_up_for)
{
    Flame *flame = test_flame("", "<xform weight='0.5' linear='1' coefs='0 0 0 0 1e12 0'/>");
    flame->camera.scale = 16;
    Shot shot = shoot(device, flame, SEED_1);
    assert_int_equal(shot.status.samples, shot.status.samples_wanted);
    assert_near(shot.density.hits / (double)shot.status.samples, 1, 0.01);
    cuflame_image_free(shot.image);
    cuflame_flame_free(flame);
}

DEVICE_TEST(a_seed_repeats_whatever_was_rendered_between)
{
    const char *kinds[] = {"", XAOS,
                           XAOS "<finalxform post_smartcrop='1' linear='1' "
                                "post_smartcrop_static='2' post_smartcrop_cropmode='2'/>"};
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        Flame *flame = test_flame("", kinds[i]);
        Shot first = shoot(device, flame, SEED_1), other = shoot(device, flame, SEED_2);
        assert_true(image_difference(first.image, other.image) > 0);
        assert_same_pixels(first, shoot(device, flame, SEED_1));
        cuflame_image_free(other.image);
        cuflame_flame_free(flame);
    }
}

DEVICE_TEST(moments_count_by_their_weights)
{
    Flame *seen = test_flame("", ""), *unseen = test_flame("", "");
    unseen->camera.center_x = 100;
    Shot shot = shoot_moments(
        device, (Moment[]){{seen, .weight = 1}, {unseen, .weight = 3}, {seen, .weight = 1}}, 3,
        SEED_1);
    assert_near(shot.density.on_screen, 0.4, 1e-3);
    cuflame_image_free(shot.image);
    cuflame_flame_free(seen);
    cuflame_flame_free(unseen);
}

DEVICE_TEST(a_device_serves_one_render_at_a_time)
{
    Flame *flame = test_flame("", "");
    cuflame_render *render = cuflame_render_start(device, flame, NULL, NULL);
    assert_refused(cuflame_render_start(device, flame, NULL, &error), "already");
    cuflame_render_free(render);
    flame->camera.width = flame->camera.height = 131072;
    assert_refused(cuflame_render_start(device, flame, NULL, &error), "size 131072x131072");
    cuflame_flame_free(flame);
}

TEST(the_thread_count_does_not_change_a_pixel)
{
    Flame *flame = test_flame("supersample='2'", XAOS);
    cuflame_camera_resize(&flame->camera, 420, 280, CUFLAME_FIT_CONTAIN);
    flame->sampling.quality = 100;
    Device *one = cuflame_device_open("cpu", 1, NULL), *five = cuflame_device_open("cpu", 5, NULL);
    assert_same_pixels(shoot(one, flame, SEED_1), shoot(five, flame, SEED_1));
    cuflame_device_free(one);
    cuflame_device_free(five);
    cuflame_flame_free(flame);
}

TEST(every_instruction_set_gives_the_picture_of_double)
{
    Flame *flame = test_flame("", XAOS "<finalxform bubble='1' linear='.5' opacity='.7'/>");
    CpuDevice *cpu = (CpuDevice *)cuflame_device_open("cpu", 0, NULL);
    for (int i = 0; i < cpu_loops_count(); i++) {
        const CpuLoops *loops = cpu->best_loops[cpu_loops_at(i)->is_double] = cpu_loops_at(i);
        cuflame_render_options tried = {.seed = 1,
                                        .precision = loops->is_double ? CUFLAME_PRECISION_DOUBLE
                                                                      : CUFLAME_PRECISION_SINGLE};
        cuflame_render_options exact = {.seed = 2, .precision = CUFLAME_PRECISION_DOUBLE};
        Shot reference = shoot(shared_cpu(), flame, exact);
        exact.seed++;
        assert_same_picture(shoot(&cpu->device, flame, tried), reference,
                            shoot(shared_cpu(), flame, exact));
    }
    cuflame_device_free(&cpu->device);
    cuflame_flame_free(flame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_EACH_DEVICE(a_slow_series_is_summed_to_nine_digits),
        ON_EACH_DEVICE(a_sum_keeps_what_rounding_would_drop),
        ON_EACH_DEVICE(no_hit_is_lost_on_a_hot_spot),
        ON_EACH_DEVICE(a_faint_xform_counts_for_its_opacity),
        ON_EACH_DEVICE(the_faintest_xforms_keep_their_weight_and_hue),
        ON_EACH_DEVICE(escapes_are_made_up_for),
        ON_EACH_DEVICE(a_seed_repeats_whatever_was_rendered_between),
        ON_EACH_DEVICE(moments_count_by_their_weights),
        ON_EACH_DEVICE(a_device_serves_one_render_at_a_time),
        cmocka_unit_test(the_thread_count_does_not_change_a_pixel),
        cmocka_unit_test(every_instruction_set_gives_the_picture_of_double),
    };
    return cmocka_run_group_tests(tests, NULL, devices_close);
}
