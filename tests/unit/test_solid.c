/* JWildfire's solid flames: their bins, their shading, and what any flame can do. */
#include "flame/solid.h"
#include "kernel/solid_bin.h"
#include "state/reader.h"
#include "support/devices.h"
#include "support/scene.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 96, HEIGHT = 64, GREY = 100 };

/* A floor at z = 0 over the whole view, of material 0, and above its middle a plate of material 1
 * that is 32 pixels wide. */
static const char XFORMS[] =
    "<xform weight='8' symmetry='-1' square='1' post='7 0 0 5 0 0' material_speed='-1'/>"
    "<xform weight='1' color='1' symmetry='-1' square='1' post='2 0 0 2 0 0' "
    "yzPost='1 0 0 1 0 0.5' material='1' material_speed='-1'/>";

#define PLAIN "sld_render_ao_enabled='0' filter='0' "
#define AMBIENT_ONLY                                                    \
    "sld_render_material_count='2' sld_render_material_ambient1='0.5' " \
    "sld_render_material_diffuse0='0' sld_render_material_diffuse1='0' "
/* It shines from the right, at 45 degrees. */
#define ONE_LIGHT                                                                           \
    "sld_render_ligtht_count='1' sld_render_light_azimuth0='45' sld_render_light_red0='1' " \
    "sld_render_shadowmap_size='100' "
#define EVERYTHING                                                                     \
    "sld_render_shadow_type='SMOOTH' sld_render_shadowmap_size='100' cam_pitch='0.5' " \
    "sld_render_shadow_smooth_radius='4' sld_render_ao_search_radius='20' "            \
    "sld_render_ao_blur_radius='6' cam_dof='3' cam_zpos='0.3' background='0.1 0.2 0.3' "

static Flame *new_solid(const char *attributes)
{
    const cuflame_entry *entry =
        parse_text("<flame version='JWildfire V9.00' size='96 64' scale='16' quality='40' "
                   "sld_render_enabled='1' %s>%s<color index='0' rgb='128 128 128'/></flame>",
                   attributes, XFORMS);
    assert_non_null(entry->flame);
    Flame *flame = cuflame_flame_copy(entry->flame);
    assert_true(palette_resize(&flame->palette, 256));
    for (int i = 0; i < 256; i++)
        flame->palette.colors[i] = (Color){128 / 255.0, 128 / 255.0, 128 / 255.0, 1};
    return flame;
}

static cuflame_image *develop_rows(Device *device, const Flame *flame, Rows rows,
                                   cuflame_pixel_format format)
{
    Subject subject = {flame, &(Moment){flame, .weight = 1}, 1, .seed = 1};
    Render *render = NULL;
    cuflame_image *image = cuflame_image_new(WIDTH, rows.count, format, NULL);
    assert_ok(render = render_open(device, &subject, rows, &error));
    assert_ok(cuflame_render_run(render, NULL, NULL, &error));
    assert_ok(cuflame_render_develop(render, NULL, image, &error));
    cuflame_render_free(render);
    return image;
}

/* The red of the middle row, in levels. It frees the flame. */
static void middle_row(Device *device, Flame *flame, double *reds)
{
    cuflame_image *image = develop_rows(device, flame, all_rows(flame), CUFLAME_RGB16);
    for (int x = 0; x < WIDTH; x++)
        reds[x] = ((const uint16_t *)image->pixels)[3 * (size_t)(HEIGHT / 2 * WIDTH + x)] / 257.0;
    cuflame_image_free(image);
    cuflame_flame_free(flame);
}

/* Columns: the open floor, the floor left and right of the plate, and the plate. */
enum { FLOOR = 8, LEFT = 29, RIGHT = 67, PLATE = 48 };

TEST(depth_keys_keep_the_order_and_the_depth)
{
    const float depths[] = {-3e38f, -1, -1e-30f, 0, 1e-30f, 0.5f, 1, 3e38f};
    for (uint32_t i = 0, before = 0; i < sizeof depths / sizeof *depths; i++) {
        assert_true(depth_key(depths[i]) > before);
        before = depth_key(depths[i]);
        assert_true(depth_of_key(before) == depths[i]);
    }
}

DEVICE_TEST(the_nearest_point_shows_with_its_material)
{
    double reds[WIDTH];
    middle_row(device, new_solid(PLAIN AMBIENT_ONLY), reds);
    assert_near(reds[FLOOR], GREY, 0.1);
    assert_near(reds[PLATE], GREY / 2.0, 0.1);
    /* From behind, the floor hides the plate. */
    middle_row(device, new_solid(PLAIN AMBIENT_ONLY "cam_pitch='3.14159265'"), reds);
    assert_near(reds[PLATE], GREY, 0.1);
}

/* JWildfire gives 117 and 155: it shows a highlight only on what faces the flame's -z. */
DEVICE_TEST(a_light_adds_its_diffuse_part_and_its_highlight)
{
    double reds[WIDTH], cosine = sqrt(0.5), ambient = 0.5 * GREY;
    double diffuse = 0.7 * cosine * (255 + ambient / 3), highlight = 0.6 * cosine * cosine * 255;
    Flame *front = new_solid(PLAIN ONE_LIGHT);
    front->lighting.materials[0].phong_size = 2;
    Flame *back = cuflame_flame_copy(front);
    back->camera.pitch = M_PI;
    back->lighting.lights[0].azimuth = 135;
    middle_row(device, front, reds);
    assert_near(reds[FLOOR], ambient + 0.5 * diffuse, 0.1);
    middle_row(device, back, reds);
    assert_near(reds[FLOOR], ambient + 0.5 * (diffuse + highlight), 0.1);
}

DEVICE_TEST(a_shadow_falls_away_from_its_light)
{
    double fast[WIDTH], smooth[WIDTH];
    Flame *flame = new_solid(PLAIN AMBIENT_ONLY ONE_LIGHT "sld_render_shadow_type='FAST' "
                                                          "sld_render_shadowmap_bias='0.2'");
    Flame *softer = cuflame_flame_copy(flame);
    softer->shadows = SHADOWS_SMOOTH;
    softer->shadow_smoothing = 10;
    middle_row(device, flame, fast);
    middle_row(device, softer, smooth);
    assert_near(fast[LEFT], 0.2 * GREY, 0.1);
    assert_near(fast[RIGHT], GREY, 0.1);
    assert_near(smooth[FLOOR], GREY, 0.1);
    assert_in_range((int)smooth[25], 0.3 * GREY, 0.9 * GREY);
}

DEVICE_TEST(occlusion_darkens_the_floor_near_the_plate)
{
    double reds[WIDTH];
    Flame *flame = new_solid(AMBIENT_ONLY "filter='0' sld_render_ao_search_radius='30' "
                                          "sld_render_ao_blur_radius='3'");
    flame->xforms[0].zx_post.m[1] = 0.01; /* a level floor would have none */
    middle_row(device, flame, reds);
    assert_true(reds[FLOOR] > 0.95 * GREY);
    assert_true(reds[LEFT + 1] < reds[FLOOR] - 3);
}

DEVICE_TEST(depth_of_field_spreads_the_floor_and_keeps_its_light)
{
    double reds[WIDTH];
    middle_row(device,
               new_solid(PLAIN AMBIENT_ONLY "cam_dof='8' cam_zpos='0.5' post_bokeh_intensity='0'"),
               reds);
    assert_near(reds[FLOOR], GREY, 0.5);
    assert_near(reds[PLATE], GREY / 2.0, 0.1);
    assert_true(reds[31] < 0.9 * GREY && reds[34] > 0.55 * GREY);
}

DEVICE_TEST(alpha_is_the_coverage)
{
    Flame *flame = new_solid(PLAIN);
    flame->camera.scale = 8;
    cuflame_image *image = develop_rows(device, flame, all_rows(flame), CUFLAME_RGBA8);
    const uint8_t *row = (const uint8_t *)image->pixels + (size_t)4 * WIDTH * HEIGHT / 2;
    assert_int_equal(row[4 * FLOOR + 3], 0);
    assert_int_equal(row[4 * PLATE + 3], 255);
    cuflame_image_free(image);
    cuflame_flame_free(flame);
}

DEVICE_TEST(strips_have_the_whole_pictures_pixels)
{
    static const char *const CASES[] = {PLAIN, "oversample='3' sld_render_ao_search_radius='30'",
                                        EVERYTHING};
    static const Rows STRIPS[] = {{0, 1}, {1, 30}, {31, 33}};
    size_t row_size = WIDTH * cuflame_pixel_size(CUFLAME_RGB16);
    for (int i = 0; i < 3; i++) {
        Flame *flame = new_solid(CASES[i]);
        flame->camera.pitch = 0.5;
        flame->sampling.quality = 15;
        cuflame_image *whole = develop_rows(device, flame, all_rows(flame), CUFLAME_RGB16);
        for (const Rows *rows = STRIPS; rows < STRIPS + 3; rows++) {
            cuflame_image *strip = develop_rows(device, flame, *rows, CUFLAME_RGB16);
            assert_memory_equal(strip->pixels,
                                (char *)whole->pixels + (size_t)rows->first * row_size,
                                (size_t)rows->count * row_size);
            cuflame_image_free(strip);
        }
        cuflame_image_free(whole);
        cuflame_flame_free(flame);
    }
}

TEST(threads_change_no_pixel)
{
    Flame *flame = new_solid(EVERYTHING);
    flame->sampling.quality = 200;
    Device *one = cpu_device_open(1, NULL), *several = cpu_device_open(5, NULL);
    assert_same_pixels(shoot(one, flame, cuflame_render_defaults()),
                       shoot(several, flame, cuflame_render_defaults()));
    one->ops->close(one);
    several->ops->close(several);
    cuflame_flame_free(flame);
}

TEST(every_kernel_gives_the_cpus_picture_on_cuda)
{
    Device *gpu = gpu_or_skip();
    Flame *flame = new_solid(EVERYTHING "post_bokeh_intensity='0'");
    paint_palette(flame);
    cuflame_render_options options = cuflame_render_defaults();
    Shot reference = shoot(shared_cpu(), flame, options);
    options.seed++;
    Shot again = shoot(shared_cpu(), flame, options);
    double noise = image_difference(reference.image, again.image);
    for (int i = 0; i < 4; i++) {
        options.dispatch = i % 2 ? CUFLAME_DISPATCH_JIT : CUFLAME_DISPATCH_SWITCH;
        options.precision = i / 2 ? CUFLAME_PRECISION_DOUBLE : CUFLAME_PRECISION_SINGLE;
        Shot shot = shoot(gpu, flame, options);
        assert_near(image_difference(shot.image, reference.image), 0, 2 * noise + 0.5);
        assert_same_pixels(shot, shoot(gpu, flame, options));
    }
    cuflame_image_free(reference.image);
    cuflame_image_free(again.image);
    cuflame_flame_free(flame);
}

/* Saves a finished render, and returns its bins and shadow maps. */
static Bin *save_part(const Flame *flame, uint64_t seed, const char *path, size_t *count)
{
    Render *render = scene_run(flame, seed);
    assert_ok(cuflame_render_save(render, path, &error));
    *count = compiled_bin_count(&render->compiled);
    Bin *bins = aligned_alloc(sizeof(Bin), *count * sizeof(Bin));
    assert_ok(render->device->ops->read_bins(render->device, 0, *count, bins, &error));
    return bins;
}

static void assert_greater_of(uint64_t merged, uint64_t a, uint64_t b)
{
    assert_int_equal(merged, a > b ? a : b);
}

TEST(a_merge_keeps_the_nearest_points_and_shadows)
{
    Flame *flame = new_solid(EVERYTHING);
    flame->sampling.quality = 2;
    const char *paths[] = {scene_path("one"), scene_path("two")}, *both = scene_path("both");
    size_t count;
    Bin *one = save_part(flame, 1, paths[0], &count), *two = save_part(flame, 2, paths[1], &count);
    assert_ok(cuflame_state_merge(paths, 2, both, &error));
    Render *render = NULL;
    assert_ok(render = scene_resume(both, flame, 3, &error));
    size_t bins = grid_bin_count(render->params.grid);
    assert_true(count > bins);
    assert_memory_not_equal(one + bins, two + bins, (count - bins) * sizeof(Bin));
    for (size_t i = 0; i < count; i++) {
        Bin merged;
        assert_ok(render->device->ops->read_bins(render->device, i, 1, &merged, &error));
        for (int word = 0; word < 4; word++) {
            uint64_t got = merged.sums[word], a = one[i].sums[word], b = two[i].sums[word];
            assert_greater_of(got >> 32, a >> 32, b >> 32);
            uint64_t mask = i < bins ? UINT64_MAX : UINT32_MAX;
            assert_greater_of(got & mask, a & mask, b & mask);
        }
    }
    free(one);
    free(two);
    cuflame_flame_free(flame);
}

static int version_of(const char *path)
{
    unsigned char head[20];
    FILE *file = fopen(path, "rb");
    assert_int_equal(fread(head, 1, sizeof head, file), sizeof head);
    fclose(file);
    return head[16];
}

TEST(a_state_is_shaded_anew_and_only_a_solids_has_version_2)
{
    const char *path = scene_path("state");
    Flame *flame = new_solid("cam_pitch='0.5'");
    assert_ok(cuflame_render_save(scene_run(flame, 1), path, &error));
    assert_int_equal(version_of(path), 2);
    flame->occlusion_radius = 40; /* which widens the margin */
    flame->lighting.lights[0].azimuth = 10;
    cuflame_image *fresh = scene_develop(scene_run(flame, 1));
    Render *render = NULL;
    assert_ok(render = scene_resume(path, flame, 1, &error));
    cuflame_image *resumed = scene_develop(render);
    assert_near(image_difference(fresh, resumed), 0, 0.5);
    flame->shadows = SHADOWS_FAST;
    assert_refused(scene_resume(path, flame, 1, &error), "shadow map");

    flame->renders_solid = false;
    assert_ok(cuflame_render_save(scene_run(flame, 1), scene_path("sums"), &error));
    assert_int_equal(version_of(scene_path("sums")), 1);
    cuflame_image_free(fresh);
    cuflame_image_free(resumed);
    cuflame_flame_free(flame);
}

TEST(lights_and_materials_are_written_and_read_back)
{
    Flame *flame = new_solid(AMBIENT_ONLY "sld_render_material_light_diif_func1='COSA_HALVE'");
    char *text = cuflame_flame_to_xml(flame, NULL);
    assert_has(text, "sld_render_ligtht_count=\"2\" sld_render_light_altitude0=\"55\"");
    const Flame *again = parse_text("%s", text)->flame;
    assert_true(flame_is_solid(again));
    assert_int_equal(again->lighting.materials[1].response, RESPONSE_HALVED);
    assert_false(again->lighting.lights[1].casts_shadows);
    assert_near(again->lighting.materials[1].ambient, 0.5, 0);
    free(text);
    cuflame_flame_free(flame);
}

TEST(what_is_not_done_is_named_or_refused)
{
    Flame *flame = new_solid(AMBIENT_ONLY "sld_render_material_refl_map_filename1='sky.png'");
    assert_has(parsed_warnings(), "sld_render_material_refl_map_filename1");
    flame->xforms[0].material.value = 9;
    assert_refused(cuflame_flame_validate(flame, &error), "material");
    flame->lighting.light_count = LIMIT_LIGHTS + 1;
    assert_refused(cuflame_flame_validate(flame, &error), "sld_render_ligtht_count");
    cuflame_flame_free(flame);
}

static int close_all(void **state)
{
    return scene_close(state) | devices_close(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(depth_keys_keep_the_order_and_the_depth),
        ON_EACH_DEVICE(the_nearest_point_shows_with_its_material),
        ON_EACH_DEVICE(a_light_adds_its_diffuse_part_and_its_highlight),
        ON_EACH_DEVICE(a_shadow_falls_away_from_its_light),
        ON_EACH_DEVICE(occlusion_darkens_the_floor_near_the_plate),
        ON_EACH_DEVICE(depth_of_field_spreads_the_floor_and_keeps_its_light),
        ON_EACH_DEVICE(alpha_is_the_coverage),
        ON_EACH_DEVICE(strips_have_the_whole_pictures_pixels),
        cmocka_unit_test(threads_change_no_pixel),
        cmocka_unit_test(every_kernel_gives_the_cpus_picture_on_cuda),
        cmocka_unit_test(a_merge_keeps_the_nearest_points_and_shadows),
        cmocka_unit_test(a_state_is_shaded_anew_and_only_a_solids_has_version_2),
        cmocka_unit_test(lights_and_materials_are_written_and_read_back),
        cmocka_unit_test(what_is_not_done_is_named_or_refused),
    };
    return cmocka_run_group_tests(tests, scene_open, close_all);
}
