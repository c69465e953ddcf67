/* Auto-exposure, on each device. */
#include "support/devices.h"
#include "support/scene.h"

#include <math.h>
#include <stdio.h>

enum { WIDTH = 300, HEIGHT = 200 };

/* A grey square on white, of even density that is `side` units wide, and a little wider than the
 * view. */
static const Flame *square(const char *renderer, double side, int supersample)
{
    char attributes[300], xform[200];
    snprintf(attributes, sizeof attributes,
             "version='cuflame 1.0.0' renderer='%s' size='%d %d' scale='%g' quality='40' gamma='1' "
             "brightness='4' supersample='%d' estimator_radius='0' background='1 1 1'",
             renderer, WIDTH, HEIGHT, 1.1 * WIDTH / side, supersample);
    snprintf(xform, sizeof xform, "<xform weight='1' square='%g'/>", side);
    return parse_flame(attributes, xform);
}

static cuflame_render *run(Device *device, const Flame *flame)
{
    cuflame_render *render;
    assert_ok(render = cuflame_render_start(device, flame, NULL, &error));
    assert_ok(cuflame_render_run(render, NULL, NULL, &error));
    return render;
}

static double metered(cuflame_render *render)
{
    double factor;
    assert_ok(cuflame_render_meter(render, &factor, &error));
    return factor;
}

/* At a gamma of 1, alpha is the light. */
static double mean_light(cuflame_render *render)
{
    cuflame_image *image = cuflame_image_new(WIDTH, HEIGHT, CUFLAME_RGBA8, NULL);
    assert_ok(cuflame_render_develop(render, NULL, image, &error));
    double sum = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        sum += ((const uint8_t *)image->pixels)[4 * i + 3];
    cuflame_image_free(image);
    return sum / (255.0 * WIDTH * HEIGHT);
}

DEVICE_TEST(any_density_comes_out_alike_in_both_tone_maps)
{
    const double sides[] = {1, 1e-6, 1e6};
    for (int i = 0; i < 12; i++) {
        const Flame *flame = square(i < 6 ? "flam3" : "jwildfire", sides[i % 3], 1 + i % 2);
        cuflame_render *render = run(device, flame);
        assert_ok(cuflame_render_set_density_factor(render, metered(render), &error));
        assert_near(mean_light(render), 0.69, 0.05);
        cuflame_render_free(render);
    }
}

DEVICE_TEST(few_samples_give_about_the_exposure_of_many)
{
    cuflame_render *render;
    assert_ok(render = cuflame_render_start(device, square("flam3", 1, 1), NULL, &error));
    assert_true(metered(render) == 0);
    assert_ok(cuflame_render_advance(render, 2000, &error));
    double early = metered(render);
    assert_ok(cuflame_render_run(render, NULL, NULL, &error));
    assert_near(log2(early / metered(render)), 0, 1);
    cuflame_render_free(render);
}

TEST(dark_colour_gets_more_light_on_black)
{
    Flame flame = *square("flam3", 1, 1);
    double factors[2];
    for (int i = 0; i < 2; i++) {
        cuflame_render *render = run(shared_cpu(), &flame);
        factors[i] = metered(render);
        cuflame_render_free(render);
        flame.tone.background[0] = flame.tone.background[1] = flame.tone.background[2] = 0;
    }
    assert_near(factors[1] / factors[0], 2.5, 0.3);
}

TEST(factor_must_be_above_zero)
{
    cuflame_render *render = run(shared_cpu(), square("flam3", 1, 1));
    const double wrong[] = {0, -1, NAN, INFINITY};
    for (int i = 0; i < 4; i++)
        assert_refused(cuflame_render_set_density_factor(render, wrong[i], &error), "above 0");
    cuflame_render_free(render);
}

TEST(solid_has_no_density_to_meter)
{
    Flame solid = *square("jwildfire", 1, 1);
    solid.renders_solid = true;
    solid.sampling.quality = 1;
    cuflame_render *render = run(shared_cpu(), &solid);
    assert_true(metered(render) == 0);
    cuflame_render_free(render);
}

TEST(limit_of_precision_follows_the_size_of_the_flame)
{
    const double sides[] = {1, 1e-6, 1e4};
    for (int i = 0; i < 3; i++) {
        Flame flame = *square("flam3", sides[i], 1);
        flame.camera.scale *= 1e12;
        assert_false(cuflame_flame_is_past_precision(&flame));
        flame.camera.scale *= 100;
        assert_true(cuflame_flame_is_past_precision(&flame));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_EACH_DEVICE(any_density_comes_out_alike_in_both_tone_maps),
        ON_EACH_DEVICE(few_samples_give_about_the_exposure_of_many),
        cmocka_unit_test(dark_colour_gets_more_light_on_black),
        cmocka_unit_test(factor_must_be_above_zero),
        cmocka_unit_test(solid_has_no_density_to_meter),
        cmocka_unit_test(limit_of_precision_follows_the_size_of_the_flame),
    };
    return cmocka_run_group_tests(tests, NULL, devices_close);
}
