/* Variations whose pictures say too little: checked by their geometry, shares and memory. */
#include "support/check.h"
#include "variations/table.h"

#include <math.h>
#include <string.h>

#define REAL_IS_DOUBLE 1
#include "variations/all.h"

enum { SAMPLES = 20000, MOST_NUMBERS = 64, MOST_CELLS = 4 };

static const vec3 ORIGIN = {0, 0, 0};

typedef struct {
    const char *name;
    double value;
} Setting;

static void prepare(void *params, size_t size, const char *name, double weight,
                    const Setting *settings)
{
    const Variation *variation = variation_find(name);
    assert_non_null(variation);
    assert_in_range(variation->constant_count, 0, MOST_NUMBERS);
    assert_in_range(variation->memory_cells, 0, MOST_CELLS);
    double values[VARIATION_MAX_PARAMS], numbers[MOST_NUMBERS];
    for (int i = 0; i < variation->param_count; i++)
        values[i] = variation->params[i].fallback;
    for (; settings->name; settings++) {
        int index = variation_find_param(variation, settings->name);
        assert_true(index >= 0);
        values[index] = settings->value;
    }
    variation_constants(variation, weight, values, FORMULAS_FRACTORIUM,
                        (double[]){1, 0, 0, 1, 0, 0}, numbers);
    memcpy(params, numbers, size);
}

/* Declares `p`: the variation's defaults, but for the settings given. */
#define GIVEN(name, weight, ...) \
    params_##name p;             \
    prepare(&p, sizeof p, #name, weight, (const Setting[]){__VA_ARGS__, {NULL, 0}})

static Walker walker(Stage stage, double *memory)
{
    return (Walker){.random = random_stream(1, 0), .stage = stage, .memory = memory, .stride = 1};
}

static void assert_same_point(vec3 actual, vec3 expected)
{
    assert_near(length_of(minus(actual, expected)), 0, 1e-12);
}

TEST(spirograph_without_a_pen_is_an_arc_of_a_circle)
{
    GIVEN(Spirograph, 0.5, {"tmin", 0.25}, {"tmax", 1.5}, {"ymin", 0}, {"ymax", 0});
    Walker w = walker(STAGE_MAIN, NULL);
    double first = INFINITY, last = -INFINITY;
    for (int i = 0; i < SAMPLES; i++) {
        vec3 point = apply_Spirograph(p, ORIGIN, &w);
        assert_near(radius_of(point), 0.5 * (3 + 2 + 1), 1e-12);
        first = fmin(first, angle_of(point));
        last = fmax(last, angle_of(point));
    }
    assert_near(first, 0.25, 1e-3);
    assert_near(last, 1.5, 1e-3);
}

TEST(spirograph_of_a_circle_half_as_big_is_a_nephroid)
{
    GIVEN(Spirograph, 1, {"a", 2}, {"b", 1}, {"d", 0}, {"c1", 1}, {"c2", 1}, {"tmin", -PI},
          {"tmax", PI}, {"ymin", 0}, {"ymax", 0});
    Walker w = walker(STAGE_MAIN, NULL);
    for (int i = 0; i < SAMPLES; i++) {
        vec3 point = apply_Spirograph(p, ORIGIN, &w);
        assert_near(pow(norm2(point) - 4, 3), 108 * point.y * point.y, 1e-9);
    }
}

TEST(spirograph_has_a_pen_for_each_axis_and_smears_along_the_diagonal)
{
    GIVEN(Spirograph, 1, {"c1", 2}, {"c2", 7}, {"tmin", 0}, {"tmax", 0}, {"ymin", 1}, {"ymax", 2});
    Walker w = walker(STAGE_MAIN, NULL);
    for (int i = 0; i < SAMPLES; i++) {
        vec3 point = apply_Spirograph(p, ORIGIN, &w);
        assert_near(point.x - point.y, 6 - 2, 1e-12);
        assert_near(point.y, 1.5, 0.5);
    }
}

TEST(taurus_lies_on_a_torus)
{
    GIVEN(taurus, 0.5, {"inv", 1});
    Walker w = walker(STAGE_MAIN, NULL);
    for (int i = 0; i < SAMPLES; i++) {
        vec3 v = scaled(random_in_cube(&w), 6);
        vec3 point = apply_taurus(p, v, &w);
        assert_near(hypot(radius_of(point) - 1.5, point.z), 0.5, 1e-12);
        assert_near(angle_of(point), v.x, 1e-12);
    }
}

TEST(taurus_has_lobes_and_unrolls_without_its_weight)
{
    GIVEN(taurus, 2, {"inv", 0.75}, {"sor", 0});
    Walker w = walker(STAGE_MAIN, NULL);
    for (int lobe = 0; lobe < 5; lobe++) {
        double crest = lobe * TAU / 5, trough = crest + PI / 5;
        assert_same_point(apply_taurus(p, xyz(crest, PI, 0), &w), polar(6, crest, PI));
        assert_same_point(apply_taurus(p, xyz(trough, PI, 0), &w), polar(3, trough, PI));
    }
}

TEST(smartcrop_repeats_the_last_point_kept_with_its_colour)
{
    GIVEN(smartcrop, 2, {"cropmode", 2}, {"fixity", 2});
    double memory[MOST_CELLS] = {0};
    Walker w = walker(STAGE_POST, memory);
    vec3 outside = xyz(1.1, 0, 9);
    assert_same_point(apply_smartcrop(p, outside, &w), ORIGIN);
    for (int i = 1; i <= 3; i++) {
        vec3 inside = xyz(0.3 * i, -0.9, i);
        w.color = 0.25 * i;
        assert_same_point(apply_smartcrop(p, inside, &w), scaled(inside, 2));
        for (int repeat = 0; repeat < 2; repeat++) {
            w.color = 1;
            assert_same_point(apply_smartcrop(p, outside, &w), scaled(inside, 2));
            assert_near(w.color, 0.25 * i, 0);
        }
    }
}

TEST(smartcrop_otherwise_moves_points_to_the_edge_and_keeps_their_colour)
{
    GIVEN(smartcrop, 1, {"fixity", 2});
    double memory[MOST_CELLS] = {0};
    Walker w = walker(STAGE_POST, memory);
    w.color = 0.5;
    assert_same_point(apply_smartcrop(p, xyz(4, -2, 3), &w), xyz(1, -0.5, 3));
    assert_near(w.color, 0.5, 0);
}

TEST(hexaplay_visits_a_triangles_corners_twice_as_often)
{
    GIVEN(hexaplay3D, 1, {"scale", 0});
    Walker w = walker(STAGE_MAIN, NULL);
    double shares[6] = {0};
    for (int i = 0; i < SAMPLES; i++) {
        vec3 point = apply_hexaplay3D(p, ORIGIN, &w);
        long corner = (lround(angle_of(point) / (TAU / 6)) + 6) % 6;
        assert_same_point(point, polar(1, (double)corner * TAU / 6, 0));
        shares[corner] += 1.0 / SAMPLES;
    }
    for (int corner = 0; corner < 6; corner++)
        assert_near(shares[corner], corner % 2 ? 1.0 / 9 : 2.0 / 9, 0.01);
}

TEST(exact_nblur_fills_a_square_frame_evenly)
{
    GIVEN(nBlur, 1, {"numedges", 4}, {"exactcalc", 1}, {"ratiohole", 0.5});
    Walker w = walker(STAGE_MAIN, NULL);
    double in_corners = 0;
    for (int i = 0; i < SAMPLES; i++) {
        vec3 point = apply_nBlur(p, ORIGIN, &w);
        assert_near(fmax(fabs(point.x), fabs(point.y)), 0.75, 0.25 + 1e-12);
        in_corners += fmin(fabs(point.x), fabs(point.y)) > 0.5;
    }
    assert_near(in_corners / SAMPLES, 1.0 / 3, 0.01);
}

TEST(crob_ends_when_no_point_fits_its_frame)
{
    GIVEN(crob, 1, {"ratioblur", 1}, {"directblur", 0});
    Walker w = walker(STAGE_MAIN, NULL);
    vec3 point = apply_crob(p, xyz(5, 5, 0), &w);
    assert_near(point.x, 0, 1);
    assert_near(point.y, 0, 1);
}

/* Its orbits overflow this way, and the points that it loses darken the picture. */
TEST(jwildfires_rays_have_no_bound_near_the_origin)
{
    params_rays p = {.weight = 1, .formulas = FORMULAS_JWILDFIRE};
    prepare_rays(&p, (affine2){0});
    Walker w = walker(STAGE_MAIN, NULL);
    assert_true(fabs(apply_rays(p, xyz(1e-100, 0, 0), &w).x) > 1e190);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spirograph_without_a_pen_is_an_arc_of_a_circle),
        cmocka_unit_test(spirograph_of_a_circle_half_as_big_is_a_nephroid),
        cmocka_unit_test(spirograph_has_a_pen_for_each_axis_and_smears_along_the_diagonal),
        cmocka_unit_test(taurus_lies_on_a_torus),
        cmocka_unit_test(taurus_has_lobes_and_unrolls_without_its_weight),
        cmocka_unit_test(smartcrop_repeats_the_last_point_kept_with_its_colour),
        cmocka_unit_test(smartcrop_otherwise_moves_points_to_the_edge_and_keeps_their_colour),
        cmocka_unit_test(hexaplay_visits_a_triangles_corners_twice_as_often),
        cmocka_unit_test(exact_nblur_fills_a_square_frame_evenly),
        cmocka_unit_test(crob_ends_when_no_point_fits_its_frame),
        cmocka_unit_test(jwildfires_rays_have_no_bound_near_the_origin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
