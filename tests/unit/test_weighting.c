/* JWildfire's weighting fields. */
#include "cpu/loops.h"
#include "kernel/random.h"
#include "program/compile.h"
#include "support/devices.h"
#include "support/scene.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define JWILDFIRE "version='JWildfire V9.00' size='96 64' scale='24'"
#define VALUE_NOISE " wfield_type='VALUE_NOISE' "
#define TARGET(number, variation, param, intensity)                                  \
    " wfield_var_param" #number "_var_name='" variation "' wfield_var_param" #number \
    "_param_name='" param "' wfield_var_param" #number "_intensity='" #intensity "' "

enum { POINTS = 4, PROBES = TEAM_MAX + 37, LINE_SIZE = 1000 };

static const Flame *flame_of(const char *attributes)
{
    char xform[2 * LINE_SIZE];
    snprintf(xform, sizeof xform,
             "<xform weight='1' color='0' symmetry='1' "
             "coefs='0.875 0.25 -0.375 0.75 0.125 -0.0625' %s/>",
             attributes);
    return parse_flame(JWILDFIRE, xform);
}

static const Flame *written_and_read(const Flame *flame)
{
    char *xml = cuflame_flame_to_xml(flame, NULL);
    assert_non_null(xml);
    const Flame *again = parse_bytes(xml, strlen(xml))->flame;
    free(xml);
    assert_non_null(again);
    return again;
}

static Compiled compiled_from(const Moment *moments, int count, bool is_double)
{
    Compiled compiled;
    assert_ok(
        compile(&compiled, moments, count, (HistogramShape){.supersample = 1}, is_double, &error));
    return compiled;
}

/* The points take turns, so that neighbouring lanes are at different levels. */
static void apply(const CpuLoops *loops, const Flame *flame, Probe probes[PROBES])
{
    static const double STARTS[POINTS][3] = {
        {0.3, 0.4, 0.5}, {-1.7, 0.9, -0.2}, {2.3, -1.1, 0}, {-0.6, -2.4, 1.3}};
    Compiled compiled = compiled_from(&(Moment){flame, .weight = 1}, 1, loops->is_double);
    void *scratch = cpu_loops_new_scratch(loops, &compiled.program);
    assert_non_null(scratch);
    for (size_t i = 0; i < PROBES; i++) {
        Random random = random_stream(1, i);
        const double *v = STARTS[i % POINTS];
        probes[i] = (Probe){v[0], v[1], v[2], 0.5, random.state, random.increment, .marks = 0};
    }
    loops->apply_xform(&compiled.program, 0, probes, PROBES, scratch);
    free(scratch);
    compiled_release(&compiled);
}

/* Each probe is within a level of its place, and the dither makes their mean right. */
static bool agree(const Probe probes[PROBES], int point, const double expected[4])
{
    double errors[4] = {0}, count = 0;
    for (int i = point; i < PROBES; i += POINTS, count++)
        for (int part = 0; part < 4; part++) {
            double error =
                (double[]){probes[i].x, probes[i].y, probes[i].z, probes[i].color}[part] -
                expected[part];
            errors[part] += error;
            if (!(fabs(error) < 1e-3))
                return false;
        }
    return fabs(errors[0]) + fabs(errors[1]) + fabs(errors[2]) + fabs(errors[3]) < 1e-4 * count;
}

static int count_misses(const Flame *flame, double expected[POINTS][4])
{
    static Probe probes[PROBES];
    int misses = 0;
    for (int i = 0; i < cpu_loops_count(); i++) {
        apply(cpu_loops_at(i), flame, probes);
        for (int point = 0; point < POINTS; point++)
            misses += !agree(probes, point, expected[point]);
    }
    return misses;
}

TEST(points_are_jwildfires_in_all_loops_and_after_writing)
{
    FILE *stream = fopen("tests/data/jwildfire-weighting.txt", "r");
    assert_non_null(stream);
    char line[LINE_SIZE], numbers[LINE_SIZE];
    int xforms = 0, wrong = 0;
    while (fgets(line, sizeof line, stream)) {
        if (line[0] == '#')
            continue;
        double expected[POINTS][4];
        for (int point = 0; point < POINTS; point++) {
            char *at = fgets(numbers, sizeof numbers, stream);
            assert_non_null(at);
            for (int part = 0; part < 4; part++)
                expected[point][part] = strtod(at, &at);
        }
        const Flame *flame = flame_of(line);
        assert_string_equal(parsed_warnings(), "");
        int misses = count_misses(flame, expected);
        misses += count_misses(written_and_read(flame), expected);
        if (misses > 0)
            print_error("%d misses: %s", misses, line);
        wrong += misses > 0;
        xforms++;
    }
    fclose(stream);
    assert_true(xforms > 25);
    assert_int_equal(wrong, 0);
}

TEST(what_differs_from_jwildfire_is_named)
{
    flame_of("linear='1' wfield_type='CELLULAR_NOISE' wfield_jitter_intensity='1'");
    assert_has(parsed_warnings(), "another pattern");
    flame_of("linear='1' wfield_type='IMAGE_MAP' wfield_cmap_filename='a.png'");
    assert_has(parsed_warnings(), "IMAGE_MAP");
    flame_of("curl='1'" VALUE_NOISE TARGET(2, "curl", "c3", 1));
    assert_has(parsed_warnings(), "wfield_var_param2_param_name");
    flame_of("glynnia='1' wfield_var_amount_intensity='1'" VALUE_NOISE);
    assert_has(parsed_warnings(), "weight of glynnia");
}

TEST(a_field_without_effect_costs_nothing)
{
    static const char *const IDLE[] = {"linear='1' wfield_type='CELLULAR_NOISE'",
                                       "linear='1' wfield_jitter_intensity='1'"};
    for (int i = 0; i < 2; i++) {
        Compiled compiled = compiled_from(&(Moment){flame_of(IDLE[i]), .weight = 1}, 1, false);
        assert_string_equal(parsed_warnings(), "");
        assert_false(compiled.program.needs & (NEEDS_WEIGHTING_FIELD | NEEDS_Z));
        assert_int_equal(compiled.program.moment_size, compiled.plain_size);
        compiled_release(&compiled);
    }
}

TEST(levels_keep_to_their_budget_under_motion_blur)
{
    const Flame *flame =
        flame_of("linear='1' curl='1' ngon='1' wfield_var_amount_intensity='2'" VALUE_NOISE);
    Moment moments[256];
    for (int i = 0; i < 256; i++)
        moments[i] = (Moment){flame, .weight = 1};
    Compiled compiled = compiled_from(moments, 256, false);
    assert_in_range(compiled.size, 16 << 20, 33 << 20);
    compiled_release(&compiled);
}

TEST(a_noise_without_bounds_is_refused)
{
    const Flame *flame =
        flame_of("linear='1' wfield_type='VALUE_FRACTAL_NOISE' wfield_color_intensity='1' "
                 "wfield_fract_noise_gain='-1' wfield_fract_noise_octaves='2'");
    Compiled compiled;
    assert_refused(compile(&compiled, &(Moment){flame, .weight = 1}, 1,
                           (HistogramShape){.supersample = 1}, false, &error),
                   "wfield_fract_noise_gain");
    compiled_release(&compiled);
}

/* All kinds of noise and of effect. The first two xforms may share compiled code. */
static Flame *flame_of_all_fields(void)
{
#define XFORM(color, coefs, rest) \
    "<xform weight='1' color='" #color "' coefs='" coefs "' " rest "/>"
    Flame *flame = test_flame(
        "renderer='jwildfire'",
        XFORM(0.2, ".5 0 0 .5 1 0",
              "linear3D='1' wfield_type='PERLIN_FRACTAL_NOISE' wfield_var_amount_intensity='.8'")
            XFORM(0.4, ".5 0 0 .5 -1 0",
                  "linear3D='1' wfield_type='CUBIC_NOISE' wfield_var_amount_intensity='-.9' "
                  "wfield_input='POSITION'")
                XFORM(0.6, ".4 0 0 .4 0 .7",
                      "linear3D='.6' curl='.4' curl_c1='.3'" VALUE_NOISE TARGET(1, "curl", "c1", 2))
                    XFORM(0.8, ".4 0 0 .4 0 -.7",
                          "linear3D='1' wfield_type='CELLULAR_NOISE' wfield_jitter_intensity='4'")
                        XFORM(0.5, ".2 0 0 .2 1 .8",
                              "linear3D='1' wfield_type='WHITE_NOISE' "
                              "wfield_color_intensity='5'") "<finalxform linear3D='1' coefs='1 "
                                                            "0 0 1 0 0' "
                                                            "wfield_type='SIMPLEX_NOISE' "
                                                            "wfield_jitter_intensity='1' "
                                                            "wfield_var_amount_intensity='.1'/"
                                                            ">");
    flame->sampling.quality = 100;
    return flame;
}

static Shot shoot_with(Device *device, const Moment *moments, int count, cuflame_dispatch dispatch,
                       cuflame_precision precision, uint64_t seed)
{
    cuflame_render_options options = cuflame_render_defaults();
    options.dispatch = dispatch;
    options.precision = precision;
    options.seed = seed;
    return shoot_moments(device, moments, count, options);
}

/* As a still, and as the second of two moments, of which the first has no fields. */
DEVICE_TEST(every_mode_and_precision_draws_one_picture)
{
    static const cuflame_dispatch MODES[] = {CUFLAME_DISPATCH_AUTO, CUFLAME_DISPATCH_POINTER,
                                             CUFLAME_DISPATCH_JIT};
    Flame *flame = flame_of_all_fields(), *bare = cuflame_flame_copy(flame);
    for (int i = 0; i < flame_xforms_with_final(bare); i++)
        ((Xform *)flame_xform(bare, i))->weighting.type = WEIGHTING_NONE;
    const Moment moments[] = {{bare, .weight = 1}, {flame, .weight = 1}};
    for (int count = 1; count <= 2; count++)
        for (int mode = 0; mode < (device == shared_cpu() ? 1 : 3); mode++)
            for (int is_double = 0; is_double < 2; is_double++) {
                const Moment *first = moments + 2 - count;
                cuflame_precision precision =
                    is_double ? CUFLAME_PRECISION_DOUBLE : CUFLAME_PRECISION_SINGLE;
                assert_same_picture(
                    shoot_with(device, first, count, MODES[mode], precision, 1),
                    shoot_with(shared_cpu(), first, count, MODES[0], CUFLAME_PRECISION_SINGLE, 2),
                    shoot_with(shared_cpu(), first, count, MODES[0], CUFLAME_PRECISION_SINGLE, 3));
            }
    cuflame_flame_free(flame);
    cuflame_flame_free(bare);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_are_jwildfires_in_all_loops_and_after_writing),
        cmocka_unit_test(what_differs_from_jwildfire_is_named),
        cmocka_unit_test(a_field_without_effect_costs_nothing),
        cmocka_unit_test(levels_keep_to_their_budget_under_motion_blur),
        cmocka_unit_test(a_noise_without_bounds_is_refused),
        ON_EACH_DEVICE(every_mode_and_precision_draws_one_picture),
    };
    return cmocka_run_group_tests(tests, NULL, devices_close);
}
