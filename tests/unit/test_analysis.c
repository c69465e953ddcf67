/* The analysis of flames whose figures are known, on each device. */
#include "cuflame.h"
#include "support/devices.h"
#include "support/maps.h"
#include "support/parse.h"
#include "support/scene.h"

#include <math.h>

/* It lasts until the next call. */
static const cuflame_analysis *analyzed(cuflame_device *device, const char *attributes,
                                        const char *xforms)
{
    static cuflame_analysis *latest;
    cuflame_analysis_free(latest);
    assert_ok(latest = cuflame_flame_analyze(device, parse_flame(attributes, xforms), &error));
    return latest;
}

static void assert_stretch(const cuflame_xform_analysis *xform, double larger, double smaller)
{
    assert_near(xform->singular_values[0], larger, 1e-5);
    assert_near(xform->singular_values[1], smaller, 1e-5);
    assert_near(xform->contraction, larger, 1e-5);
}

DEVICE_TEST(sierpinski_triangle)
{
    const cuflame_analysis *a = analyzed(device, SMALL_VIEW, GASKET);
    assert_int_equal(a->xform_count, 3);
    assert_int_equal(a->gap_count, 3);
    assert_null(a->final);
    for (int i = 0; i < 3; i++) {
        assert_stretch(&a->xforms[i], 0.5, 0.5);
        assert_near(a->xforms[i].share, 1.0 / 3, 0.01);
        assert_true(isnan(a->xforms[i].space_singular_values[0]));
        assert_true(a->gaps[i].touching);
    }
    assert_near(a->lyapunov, log(0.5), 1e-6);
    assert_near(a->dimension, log2(3), 0.04);
    assert_near(a->bounds.min_x, -1, 0.01);
    assert_near(a->bounds.max_y, 1, 0.01);
    assert_near(a->mean_y, 1.0 / 3, 0.01);
    assert_near(a->axes[0].deviation, sqrt(8.0 / 27), 0.01);
    assert_near(a->axes[0].y, 1, 0.01);
    assert_near(a->axes[1].deviation, sqrt(2.0 / 9), 0.01);
    assert_near(a->density.on_screen, 1, 1e-3);
}

DEVICE_TEST(cantor_set_half_on_screen)
{
    const cuflame_analysis *a =
        analyzed(device, SMALL_VIEW " center='1.2 0'",
                 LINEAR("0.25 0 0 0.25 -0.75 0") LINEAR("0.25 0 0 0.25 0.75 0"));
    assert_near(a->dimension, 0.5, 0.12);
    assert_near(a->gaps[0].distance, 1, 1e-3);
    assert_false(a->gaps[0].touching);
    assert_near(a->axes[1].deviation, 0, 1e-9);
    assert_near(a->density.on_screen, 0.5, 0.01);
}

DEVICE_TEST(turns_mirrors_and_the_final_xform)
{
    const cuflame_analysis *a =
        analyzed(device, SMALL_VIEW,
                 LINEAR("0 0.6 -0.3 0 1 0")
                     LINEAR("0.4 0 0 -0.4 0 1") "<finalxform linear='1' coefs='2 0 0 3 100 0'/>");
    assert_stretch(&a->xforms[0], 0.6, 0.3);
    assert_near(a->xforms[0].turn, 90, 1e-4);
    assert_near(a->xforms[0].mirrored, 0, 0);
    assert_near(a->xforms[1].mirrored, 1, 0);
    assert_stretch(a->final, 3, 2);
    assert_near(a->mean_x, 100, 3);
    assert_true(a->lyapunov < log(0.4) + 0.1);
}

DEVICE_TEST(xaos_sets_the_shares)
{
    const cuflame_analysis *a =
        analyzed(device, SMALL_VIEW,
                 LINEAR_WITH("0.5 0 0 0.5 1 0", "chaos='0 1 0'")
                     LINEAR_WITH("0.1 0 0 0.1 0 1", "chaos='1 1 0'") LINEAR("1 0 0 1 0 0"));
    assert_near(a->xforms[0].share, 1.0 / 3, 0.01);
    assert_near(a->xforms[2].share, 0, 0);
    assert_true(isnan(a->xforms[2].singular_values[0]));
    assert_near(a->lyapunov, (log(0.5) + 2 * log(0.1)) / 3, 0.01);
    assert_int_equal(a->gap_count, 1);
}

/* julia picks one of two roots at random, and halves lengths along the unit circle. */
DEVICE_TEST(random_branches_are_followed)
{
    const cuflame_analysis *a = analyzed(device, SMALL_VIEW, "<xform weight='1' julia='1'/>");
    assert_stretch(&a->xforms[0], 0.5, 0.5);
    assert_near(a->lyapunov, log(0.5), 1e-4);
    assert_near(a->dimension, 1, 0.05);
}

/* splits jumps at x = 0, where every point of this flame lies. */
DEVICE_TEST(a_jump_is_no_stretch)
{
    const cuflame_analysis *a =
        analyzed(device, SMALL_VIEW,
                 "<xform weight='1' splits='1' splits_x='1' splits_y='0' coefs='0.5 0 0 0.25 0 1' "
                 "post='1 0 0 1 -1 0' chaos='0 1'/>"
                 "<xform weight='1' linear='1' coefs='0 0 0 0.5 0 0' chaos='1 0'/>");
    assert_stretch(&a->xforms[0], 0.5, 0.25);
}

/* blur's radius is uniform, and spherical stretches by 1 / r^2, whose mean is infinite. Capped
 * below r = 0.01 it is 100 + 99. */
DEVICE_TEST(a_pole_does_not_swamp_the_mean)
{
    const cuflame_analysis *a =
        analyzed(device, SMALL_VIEW, "<xform weight='1' blur='1'/><finalxform spherical='1'/>");
    assert_near(a->final->singular_values[0], 199, 20);
    assert_near(a->final->contraction, exp(2), 0.2);
}

DEVICE_TEST(a_blur_forgets)
{
    const cuflame_analysis *a =
        analyzed(device, SMALL_VIEW, "<xform weight='1' square='1'/>" LINEAR("0.5 0 0 0.5 0 0"));
    assert_stretch(&a->xforms[0], 0, 0);
    assert_true(isnan(a->xforms[0].turn));
    assert_near(a->forgetful, 0.5, 0.01);
    assert_near(a->lyapunov, log(0.5), 1e-6);
    assert_near(a->dimension, 2, 0.02);
}

DEVICE_TEST(depth_and_the_tilted_camera)
{
    const cuflame_analysis *a = analyzed(
        device, SMALL_VIEW " version='Apophysis 7X' new_linear='1' cam_pitch='1.0471975512'",
        GASKET_WITH("zscale='-0.75'"));
    assert_stretch(&a->xforms[0], 0.5, 0.5);
    assert_near(a->xforms[0].space_singular_values[2], 0.25, 1e-5);
    assert_near(a->bounds.max_y, 0.5, 0.01);
}

DEVICE_TEST(diverging_collapsed_and_hidden_flames)
{
    const cuflame_analysis *a = analyzed(device, SMALL_VIEW, LINEAR("3 0 0 3 0 0"));
    assert_near(a->lyapunov, log(3), 1e-5);
    assert_near(a->escapes, log(3) / log(1e10), 0.005);

    a = analyzed(device, SMALL_VIEW, LINEAR("0.5 0 0 0.5 0.25 0"));
    assert_near(a->dimension, 0, 0);
    assert_near(a->mean_x, 0.5, 1e-12);

    a = analyzed(device, SMALL_VIEW, GASKET_WITH("opacity='0'"));
    assert_true(isnan(a->bounds.min_x) && isnan(a->dimension));
    assert_near(a->density.on_screen, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_EACH_DEVICE(sierpinski_triangle),
        ON_EACH_DEVICE(cantor_set_half_on_screen),
        ON_EACH_DEVICE(turns_mirrors_and_the_final_xform),
        ON_EACH_DEVICE(xaos_sets_the_shares),
        ON_EACH_DEVICE(random_branches_are_followed),
        ON_EACH_DEVICE(a_jump_is_no_stretch),
        ON_EACH_DEVICE(a_pole_does_not_swamp_the_mean),
        ON_EACH_DEVICE(a_blur_forgets),
        ON_EACH_DEVICE(depth_and_the_tilted_camera),
        ON_EACH_DEVICE(diverging_collapsed_and_hidden_flames),
    };
    return cmocka_run_group_tests(tests, NULL, devices_close);
}
