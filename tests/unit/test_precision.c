/* `auto` takes single only where that draws double's picture. */
#include "support/check.h"
#include "support/devices.h"
#include "support/scene.h"

#include <stdio.h>

#define VIEW "size='96 96' scale='40' quality='300' estimator_radius='0'"

static const cuflame_render_options AUTO = {.seed = 1};

static Shot shoot_in(Device *device, const Flame *flame, cuflame_precision precision, uint64_t seed)
{
    return shoot(device, flame, (cuflame_render_options){.seed = seed, .precision = precision});
}

/* First, that the flame is a case in point. */
static void assert_takes_double(Device *device, const Flame *flame)
{
    Shot single = shoot_in(device, flame, CUFLAME_PRECISION_SINGLE, 1);
    Shot right = shoot_in(device, flame, CUFLAME_PRECISION_DOUBLE, 1);
    Shot again = shoot_in(device, flame, CUFLAME_PRECISION_DOUBLE, 2);
    assert_true(image_difference(single.image, right.image) >
                1.5 * image_difference(again.image, right.image));
    cuflame_image_free(single.image);
    cuflame_image_free(again.image);
    assert_same_pixels(shoot(device, flame, AUTO), right);
}

DEVICE_TEST(points_that_underflow_and_stick)
{
    const char *xforms = "<xform weight='2' disc='1'/>"
                         "<xform weight='1' color='1' linear='1' coefs='.5 0 0 .5 0 0'/>"
                         "<xform weight='.1' color='.5' linear='1' coefs='0 .7 -.7 0 0 0'/>";
    assert_takes_double(device, parse_flame(VIEW, xforms));
}

DEVICE_TEST(huge_coefficients)
{
    const char *xforms = "<xform weight='1' disc='1' coefs='2e8 1e8 0 1 1e8 0'/>"
                         "<xform weight='3' color='1' linear='1' coefs='.6 .3 -.3 .6 .4 0'/>";
    assert_takes_double(device, parse_flame(VIEW, xforms));
}

DEVICE_TEST(a_colour_that_settles_on_a_step_of_the_palette)
{
    const char *xforms = "<xform weight='.03' color='0' blur='1'/>"
                         "<xform weight='1' color='.5' linear='1' coefs='.8 .6 -.6 .8 0 0'/>";
    const Flame *flame = parse_flame(VIEW, xforms);
    for (int i = 0; i < flame->palette.count; i++)
        flame->palette.colors[i] =
            2 * i < flame->palette.count ? (Color){1, 0, 0, 1} : (Color){0, 1, 1, 1};
    assert_takes_double(device, flame);
}

DEVICE_TEST(a_jwildfire_orbit_that_leaves_nothing_to_chance)
{
    const Flame *flame =
        parse_flame("version='JWildfire V9.00' " VIEW,
                    "<xform weight='1' butterfly_fay='.5' butterfly_fay_cycles='15'/>");
    assert_same_pixels(shoot(device, flame, AUTO),
                       shoot_in(device, flame, CUFLAME_PRECISION_DOUBLE, 1));
}

/* One xform raises z to a high power, and the others drop it. So does the final xform, and so the
 * picture is the same whether z overflows or stays small. */
DEVICE_TEST(a_jwildfire_orbit_outlives_an_overflow_of_z)
{
    Shot shots[2];
    for (int i = 0; i < 2; i++) {
        char xforms[400];
        snprintf(xforms, sizeof xforms,
                 "<xform weight='1' blur='1'/>"
                 "<xform weight='1' linear='1' ztranslate='%s' coefs='.5 0 0 .5 .5 0'/>"
                 "<xform weight='2' linearT3D='1' linearT3D_powZ='9' coefs='0 .7 -.7 0 0 0'/>"
                 "<finalxform linear='1'/>",
                 i ? "1e30" : ".5");
        shots[i] =
            shoot_in(device, parse_flame("version='JWildfire V9.00' cam_pitch='.5' " VIEW, xforms),
                     CUFLAME_PRECISION_SINGLE, 1);
    }
    assert_true(image_difference(shots[0].image, shots[1].image) < 6);
    cuflame_image_free(shots[0].image);
    cuflame_image_free(shots[1].image);
}

TEST(chaos_and_edges_stay_in_single)
{
    const char *xforms[] = {
        "",
        "<xform weight='9' sinusoidal='1' coefs='5 2 -2 5 0 0'/>",
        "<xform weight='2' julian='1' julian_power='5'/><finalxform spherical='1'/>",
        "<xform weight='2' modulus='1' modulus_x='.4' modulus_y='.3' coefs='2 1 -1 2 0 0'/>",
        "<xform weight='.5' linear='1' coefs='0 0 0 0 1e12 0'/>",
    };
    for (size_t i = 0; i < sizeof xforms / sizeof *xforms; i++) {
        Flame *flame = test_flame("", xforms[i]);
        cuflame_render *render = cuflame_render_start(shared_cpu(), flame, NULL, NULL);
        assert_int_equal(cuflame_render_describe(render).precision, CUFLAME_PRECISION_SINGLE);
        cuflame_render_free(render);
        cuflame_flame_free(flame);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_EACH_DEVICE(points_that_underflow_and_stick),
        ON_EACH_DEVICE(huge_coefficients),
        ON_EACH_DEVICE(a_colour_that_settles_on_a_step_of_the_palette),
        ON_EACH_DEVICE(a_jwildfire_orbit_that_leaves_nothing_to_chance),
        ON_EACH_DEVICE(a_jwildfire_orbit_outlives_an_overflow_of_z),
        cmocka_unit_test(chaos_and_edges_stay_in_single),
    };
    return cmocka_run_group_tests(tests, NULL, devices_close);
}
