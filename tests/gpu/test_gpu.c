/* The GPU against the CPU, and against itself in the configurations of smaller cards. */
#include "cuda_device.h"
#include "support/check.h"
#include "support/devices.h"
#include "support/scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void hold_against_the_cpu(const Moment *moments, int count)
{
    Device *gpu = gpu_or_skip();
    for (cuflame_dispatch mode = CUFLAME_DISPATCH_SWITCH; mode <= CUFLAME_DISPATCH_JIT; mode++)
        for (cuflame_precision precision = CUFLAME_PRECISION_SINGLE;
             precision <= CUFLAME_PRECISION_DOUBLE; precision++) {
            Shot shot =
                shoot_moments(gpu, moments, count, (cuflame_render_options){1, mode, precision});
            assert_int_equal(shot.status.dispatch, mode);
            assert_same_picture(
                shot,
                shoot_moments(shared_cpu(), moments, count, (cuflame_render_options){.seed = 2}),
                shoot_moments(shared_cpu(), moments, count, (cuflame_render_options){.seed = 3}));
        }
}

static void hold_still_against_the_cpu(const char *attributes, const char *children)
{
    gpu_or_skip();
    Flame *flame = test_flame(attributes, children);
    hold_against_the_cpu(&(Moment){flame, .weight = 1}, 1);
    cuflame_flame_free(flame);
}

#define XAOS "<xform weight='1' color='.5' julian='1' julian_power='3' chaos='2 1 0'/>"

TEST(a_plain_flame)
{
    hold_still_against_the_cpu("supersample='2' palette_mode='linear'",
                               "<xform weight='.5' swirl='.7' blur='.1' opacity='.6'/>"
                               "<finalxform eyefish='1' opacity='.8'/>");
}

TEST(depth_stages_and_direct_colour_under_xaos)
{
    hold_still_against_the_cpu(
        "version='EMBER' new_linear='1' cam_pitch='.6' cam_persp='.1' cam_dof='.3'",
        XAOS "<xform weight='1' pre_blur='.2' dc_bubble='1' zcone='.3' post_curl3D='1'/>");
}

TEST(more_xforms_than_a_team_has_groups)
{
    gpu_or_skip();
    Flame *flame = test_flame("", XAOS);
    for (int i = 0; i < 100; i++) {
        Xform *xform = flame_add_xform(flame);
        assert_true(xform && xform_add_use(xform, variation_find(i % 2 ? "linear" : "sinusoidal"),
                                           STAGE_MAIN, 0.2));
        xform->weight = 0.03;
        xform->post.m[4] = i / 30.0 - 1.6;
    }
    hold_against_the_cpu(&(Moment){flame, .weight = 1}, 1);
    cuflame_flame_free(flame);
}

TEST(motion_blur_with_a_variation_that_fades_in)
{
    gpu_or_skip();
    enum { COUNT = 20 };
    Flame *flames[COUNT];
    Moment moments[COUNT];
    for (int i = 0; i < COUNT; i++) {
        flames[i] = test_flame("version='EMBER'", "<xform weight='1' linear='.5' post_swirl='1'/>");
        xform_find_use(&flames[i]->xforms[2], variation_find("swirl"), STAGE_POST)->weight =
            i < 5 ? 0 : i / 20.0;
        flames[i]->camera.rotate = i;
        moments[i] = (Moment){flames[i], .weight = i + 1};
    }
    hold_against_the_cpu(moments, COUNT);
    for (int i = 0; i < COUNT; i++)
        cuflame_flame_free(flames[i]);
}

typedef enum { SORTED_ONCE, SORTED_TWICE, ADDED_DIRECTLY } Route;

/* Returns the histogram. Each pair of sizes below gives the same teams, and so the same hits. */
static Bin *plot_by(Route route, const Flame *flame, uint32_t shared_bytes)
{
    CudaDevice *cuda = (CudaDevice *)gpu_or_skip();
    uint32_t real_bytes = cuda->gpu.traits.shared_bytes;
    size_t count = (size_t)flame->camera.width * (size_t)flame->camera.height;
    Bin *bins = aligned_alloc(_Alignof(Bin), count * sizeof *bins);
    cuda->gpu.traits.shared_bytes = shared_bytes;
    plot_bins(&cuda->device, flame, CUFLAME_DISPATCH_POINTER, false, 200000001, bins);
    cuda->gpu.traits.shared_bytes = real_bytes;
    Tiling tiling = cuda->layout.tiling;
    assert_int_equal(tiling.is_direct    ? ADDED_DIRECTLY
                     : tiling.split_bits ? SORTED_TWICE
                                         : SORTED_ONCE,
                     route);
    return bins;
}

/* A quarter of its hits fall on one bin, whose sums overflow 32 bits and whose zone outgrows shared
 * memory. */
static Flame *large_flame(const char *opacity, int width, int height)
{
    char *xform;
    assert_true(asprintf(&xform,
                         "<xform weight='1' linear='1' coefs='0 0 0 0 .1 .2'/>"
                         "<xform weight='.2' blur='1' opacity='%s'/>",
                         opacity) > 0);
    Flame *flame = test_flame("", xform);
    free(xform);
    flame->camera.width = width;
    flame->camera.height = height;
    flame->camera.scale = height / 5.0;
    return flame;
}

/* Frees all three. */
static void assert_same_bins(Flame *flame, Bin *one, Bin *other)
{
    size_t count = (size_t)flame->camera.width * (size_t)flame->camera.height;
    uint64_t alpha = 0;
    for (size_t i = 0; i < count; i++)
        alpha += one[i].sums[3];
    assert_near((double)alpha / FULL_HIT / 200000001, 0.97, 0.031);
    assert_int_equal(memcmp(one, other, count * sizeof *one), 0);
    free(one);
    free(other);
    cuflame_flame_free(flame);
}

TEST(sorting_twice_gives_the_same_sums)
{
    gpu_or_skip();
    const char *opacities[] = {"1", ".5"};
    for (int i = 0; i < 2; i++) {
        Flame *flame = large_flame(opacities[i], 2401, 1499);
        assert_same_bins(flame, plot_by(SORTED_ONCE, flame, 64 << 10),
                         plot_by(SORTED_TWICE, flame, 56 << 10));
    }
}

/* A faint xform takes all bits of the colour code, which keeps the zones small. */
TEST(adding_directly_gives_the_same_sums)
{
    gpu_or_skip();
    Flame *flame = large_flame(".03", 7001, 5999);
    assert_same_bins(flame, plot_by(SORTED_TWICE, flame, 36 << 10),
                     plot_by(ADDED_DIRECTLY, flame, 28 << 10));
}

/* Turing has 64 KiB, and a GTX 1660 about 20 multiprocessors. */
TEST(a_small_card_loses_no_hit)
{
    gpu_or_skip();
    Device *small = cuflame_device_open("cuda", 0, NULL);
    ((CudaDevice *)small)->gpu.traits.shared_bytes = 64 << 10;
    ((CudaDevice *)small)->gpu.traits.multiprocessors = 20;
    Flame *flame = test_flame("", XAOS);
    for (int width = 900; width <= 5400; width *= 6) {
        cuflame_camera_resize(&flame->camera, width, width * 2 / 3, CUFLAME_FIT_CONTAIN);
        flame->camera.scale = width / 8.0;
        flame->sampling.quality = 3;
        Shot shot = shoot(small, flame, (cuflame_render_options){.seed = 1});
        assert_int_equal(((CudaDevice *)small)->layout.tiling.split_bits > 0, width > 900);
        assert_near(shot.density.hits, (double)shot.status.samples, 1e-3);
        assert_same_picture(shot, shoot(shared_cpu(), flame, (cuflame_render_options){.seed = 2}),
                            shoot(shared_cpu(), flame, (cuflame_render_options){.seed = 3}));
    }
    cuflame_device_free(small);
    cuflame_flame_free(flame);
}

/* With little memory there are more launches, and several bands to develop. */
TEST(the_memory_at_hand_does_not_change_a_pixel)
{
    Device *roomy = gpu_or_skip(), *tight = cuflame_device_open("cuda", 0, NULL);
    cuflame_device_limit_memory(tight, 480 << 20);
    for (int xaos = 0; xaos < 2; xaos++) {
        Flame *first = test_flame("supersample='2'", xaos ? XAOS : "");
        cuflame_camera_resize(&first->camera, 1500, 1000, CUFLAME_FIT_CONTAIN);
        first->sampling.quality = 60;
        Flame *second = cuflame_flame_copy(first);
        second->camera.rotate = 5;
        Moment moments[] = {{first, .weight = 1}, {second, .weight = 2}};
        cuflame_render_options options = {.seed = 1};
        assert_same_pixels(shoot_moments(roomy, moments, 2, options),
                           shoot_moments(tight, moments, 2, options));
        cuflame_flame_free(first);
        cuflame_flame_free(second);
    }
    cuflame_device_free(tight);
}

static bool slow_down(void *device, MAYBE_UNUSED double share)
{
    ((CudaDevice *)device)->pace = 37;
    return true;
}

/* Teams then stop in mid warm-up and mid chunk, each at a step of its own. */
TEST(a_slow_card_gives_the_same_pixels)
{
    Device *gpu = gpu_or_skip();
    for (int kind = 0; kind < 4; kind++) {
        Flame *flame = test_flame("", kind % 2 ? XAOS : "");
        flame->sampling.quality = 2000;
        flame->warm_up = 90;
        flame->orbit_length = 200;
        Moment moments[] = {{flame, .weight = 1}, {flame, .weight = 2}, {flame, .weight = 1}};
        int count = kind / 2 ? 3 : 1;
        Shot quick = shoot_moments(gpu, moments, count, cuflame_render_defaults());
        Shot slow = {.image = scene_image(flame)};
        Render *render = start_moments(gpu, moments, count, cuflame_render_defaults());
        assert_ok(cuflame_render_run(render, slow_down, gpu, &error) &&
                  cuflame_render_develop(render, NULL, slow.image, &error));
        assert_int_equal(cuflame_render_describe(render).samples, quick.status.samples);
        cuflame_render_free(render);
        assert_same_pixels(quick, slow);
        cuflame_flame_free(flame);
    }
}

/* With one multiprocessor, a wide estimator takes many launches. */
TEST(developing_in_many_launches_gives_the_same_pixels)
{
    Device *gpu = gpu_or_skip();
    Flame *flame = test_flame("estimator_radius='100'", XAOS);
    cuflame_camera_resize(&flame->camera, 600, 400, CUFLAME_FIT_COVER);
    flame->sampling.quality = 1;
    Render *render = cuflame_render_start(gpu, flame, NULL, NULL);
    cuflame_image *few = scene_image(flame), *many = scene_image(flame);
    assert_ok(cuflame_render_run(render, NULL, NULL, &error) &&
              cuflame_render_develop(render, NULL, few, &error));
    GpuTraits *card = &((CudaDevice *)gpu)->gpu.traits, real_card = *card;
    card->multiprocessors = 1;
    assert_ok(cuflame_render_develop(render, NULL, many, &error));
    *card = real_card;
    assert_near(image_difference(few, many), 0, 0);
    cuflame_image_free(few);
    cuflame_image_free(many);
    cuflame_render_free(render);
    cuflame_flame_free(flame);
}

/* As if the card were a later one than NVRTC knows, so that the driver compiles the PTX. */
TEST(ptx_gives_the_picture)
{
    gpu_or_skip();
    CudaDevice *cuda = (CudaDevice *)cuflame_device_open("cuda", 0, NULL);
    cuda->gpu.traits.minor = 9;
    Flame *flame = test_flame("", "<xform weight='1' swirl='1'/>");
    assert_same_picture(
        shoot(&cuda->device, flame, (cuflame_render_options){.dispatch = CUFLAME_DISPATCH_JIT}),
        shoot(shared_cpu(), flame, (cuflame_render_options){.seed = 2}),
        shoot(shared_cpu(), flame, (cuflame_render_options){.seed = 3}));
    cuflame_device_free(&cuda->device);
    cuflame_flame_free(flame);
}

TEST(a_card_without_machine_code_has_every_variation)
{
    gpu_or_skip();
    CudaDevice *cuda = (CudaDevice *)cuflame_device_open("cuda", 0, NULL);
    cuda->gpu.traits.major = 99;
    Flame *flame = test_flame("version='JWildfire V9.00'", "<xform weight='1' vogel='1'/>");
    assert_same_picture(
        shoot(&cuda->device, flame, (cuflame_render_options){.dispatch = CUFLAME_DISPATCH_POINTER}),
        shoot(shared_cpu(), flame, (cuflame_render_options){.seed = 2}),
        shoot(shared_cpu(), flame, (cuflame_render_options){.seed = 3}));
    cuflame_device_free(&cuda->device);
    cuflame_flame_free(flame);
}

static void copy_histogram(const Render *from, Render *to)
{
    size_t count = (size_t)from->params.grid.width * from->params.grid.height;
    Bin *bins = aligned_alloc(_Alignof(Bin), count * sizeof *bins);
    assert_ok(from->device->ops->read_bins(from->device, 0, count, bins, &error));
    assert_ok(to->device->ops->write_bins(to->device, 0, count, bins, &error));
    to->counts = from->counts;
    free(bins);
}

TEST(one_histogram_develops_alike_on_both)
{
    Device *gpu = gpu_or_skip();
    for (int supersample = 1; supersample <= 3; supersample++) {
        Flame *flame = test_flame("estimator_radius='11' highlight_power='1' vibrancy='.7'", XAOS);
        flame->sampling.supersample = supersample;
        flame->sampling.quality = 8;
        flame->tone.early_clip = supersample == 3;
        Render *on_cpu = cuflame_render_start(shared_cpu(), flame, NULL, NULL);
        Render *on_gpu = cuflame_render_start(gpu, flame, NULL, NULL);
        assert_ok(cuflame_render_run(on_cpu, NULL, NULL, &error));
        copy_histogram(on_cpu, on_gpu);
        cuflame_image *a = scene_image(flame), *b = scene_image(flame);
        assert_ok(cuflame_render_develop(on_cpu, NULL, a, &error));
        assert_ok(cuflame_render_develop(on_gpu, NULL, b, &error));
        assert_near(image_difference(a, b), 0, 0.01);
        cuflame_image_free(a);
        cuflame_image_free(b);
        cuflame_render_free(on_cpu);
        cuflame_render_free(on_gpu);
        cuflame_flame_free(flame);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_flame),
        cmocka_unit_test(depth_stages_and_direct_colour_under_xaos),
        cmocka_unit_test(more_xforms_than_a_team_has_groups),
        cmocka_unit_test(motion_blur_with_a_variation_that_fades_in),
        cmocka_unit_test(sorting_twice_gives_the_same_sums),
        cmocka_unit_test(adding_directly_gives_the_same_sums),
        cmocka_unit_test(a_small_card_loses_no_hit),
        cmocka_unit_test(the_memory_at_hand_does_not_change_a_pixel),
        cmocka_unit_test(a_slow_card_gives_the_same_pixels),
        cmocka_unit_test(developing_in_many_launches_gives_the_same_pixels),
        cmocka_unit_test(ptx_gives_the_picture),
        cmocka_unit_test(a_card_without_machine_code_has_every_variation),
        cmocka_unit_test(one_histogram_develops_alike_on_both),
    };
    return cmocka_run_group_tests(tests, NULL, devices_close);
}
