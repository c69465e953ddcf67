/* Holds the xforms of Apophysis' files to what Apophysis 7X's own code gives. The data file says
 * how it is laid out, and docs/apophysis.md where its numbers come from. */
#include "cpu/loops.h"
#include "kernel/random.h"
#include "program/compile.h"
#include "support/check.h"
#include "support/parse.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DATA_PATH "tests/data/apophysis.txt"
#define APOPHYSIS_7X "version='Apophysis 7x Version 15D' new_linear='1'"
#define APOPHYSIS_2 "version='Apophysis 2.08 beta 2' new_linear='1'"
#define FLAM3H "version='FLAM3H-WIN-1.1.0' new_linear='1'"

enum { PARTS = 4 /* x, y, z and the colour */, DRAWS = 8192, LINE_SIZE = 1000 };

/* Apophysis pads some denominators by 1e-6, and the data has five or six digits. */
static const double TOLERANCE = 1e-4;

typedef struct {
    double part[PARTS];
} Result;

static const Flame *flame_with(const char *version, const char *variations)
{
    char xform[2 * LINE_SIZE];
    snprintf(xform, sizeof xform,
             "<xform weight='1' symmetry='1' coefs='0.875 0.25 -0.375 0.75 0.125 -0.0625' %s/>",
             variations);
    const Flame *flame = parse_flame(version, xform);
    assert_string_equal(parsed_warnings(), "");
    return flame;
}

/* The flame's xform on one point, each time with other random numbers. */
static void draw(const Flame *flame, Result point, Result *results, size_t count)
{
    Compiled compiled;
    cuflame_error error;
    Flame tilted = *flame;
    tilted.camera.pitch = 1; /* a flat camera lets the program drop z */
    assert_true(
        compile(&compiled, &(Moment){&tilted, 1}, 1, (Canvas){.supersample = 1}, true, &error));
    const CpuLoops *loops = cpu_loops_best(true);
    void *scratch = cpu_loops_new_scratch(loops, &compiled.program);
    Probe *probes = calloc(count, sizeof *probes);
    assert_true(scratch && probes);
    const double *at = point.part;
    for (size_t i = 0; i < count; i++) {
        Random random = random_stream(1, i);
        probes[i] = (Probe){at[0], at[1], at[2], at[3], random.state, random.increment};
    }
    loops->apply_xform(&compiled.program, 0, probes, count, scratch);
    for (size_t i = 0; i < count; i++)
        results[i] = (Result){{probes[i].x, probes[i].y, probes[i].z, probes[i].color}};
    free(probes);
    free(scratch);
    compiled_release(&compiled);
}

static bool is_near(Result ours, Result theirs)
{
    for (int i = 0; i < PARTS; i++)
        if (!(fabs(ours.part[i] - theirs.part[i]) <= TOLERANCE * (1 + fabs(theirs.part[i]))))
            return false;
    return true;
}

static int count_near(const Result *results, int count, Result theirs)
{
    int near = 0;
    for (int i = 0; i < count; i++)
        near += is_near(results[i], theirs);
    return near;
}

/* The mean and the variance, each to within five of its standard errors. */
static bool has_moments(const Result results[DRAWS], int part, double mean, double deviation)
{
    double first = 0, second = 0, fourth = 0;
    for (int i = 0; i < DRAWS; i++) {
        double offset = results[i].part[part] - mean;
        first += offset / DRAWS;
        second += pow(offset, 2) / DRAWS;
        fourth += pow(offset, 4) / DRAWS;
    }
    double slack = TOLERANCE * (1 + fabs(mean));
    return fabs(first) <= 5 * deviation / sqrt(DRAWS) + slack &&
           fabs(second - deviation * deviation) <=
               5 * sqrt(fmax(fourth - second * second, 0) / DRAWS) + slack * (deviation + slack);
}

/* Reads `label` and four numbers, if they come next. */
static bool take(const char **text, const char *label, Result *result)
{
    *text += strspn(*text, " ");
    if (strncmp(*text, label, strlen(label)) != 0)
        return false;
    *text += strlen(label);
    for (int i = 0; i < PARTS; i++) {
        char *end;
        result->part[i] = strtod(*text, &end);
        assert_true(end != *text);
        *text = end;
    }
    return true;
}

static bool agrees(const Flame *flame, const char *line)
{
    static Result results[DRAWS];
    Result point, expected, mean, deviation;
    assert_true(take(&line, "at", &point));
    if (take(&line, "gives", &expected)) {
        draw(flame, point, results, 8);
        return count_near(results, 8, expected) == 8;
    }
    draw(flame, point, results, DRAWS);
    bool holds = take(&line, "mean", &mean) && take(&line, "deviation", &deviation);
    for (int i = 0; holds && i < PARTS; i++)
        holds = has_moments(results, i, mean.part[i], deviation.part[i]);
    return holds && (!take(&line, "often", &expected) || count_near(results, DRAWS, expected) > 0);
}

static const Flame *written_and_read(const Flame *flame)
{
    cuflame_error error;
    char *xml = cuflame_flame_to_xml(flame, &error);
    assert_non_null(xml);
    const Flame *again = parse_bytes(xml, strlen(xml))->flame;
    free(xml);
    assert_non_null(again);
    return again;
}

static void check_points(bool through_writer)
{
    FILE *file = fopen(DATA_PATH, "r");
    assert_non_null(file);
    const Flame *flame = NULL;
    char line[LINE_SIZE], variations[LINE_SIZE] = "";
    int points = 0, misses = 0;
    while (fgets(line, sizeof line, file)) {
        if (line[0] == ' ') {
            points++;
            if (!flame || !agrees(flame, line)) {
                print_error("%s%s", variations, line);
                misses++;
            }
        } else if (line[0] != '#' && line[0] != '\n') {
            flame = flame_with(APOPHYSIS_7X, memcpy(variations, line, sizeof line));
            flame = through_writer ? written_and_read(flame) : flame;
        }
    }
    fclose(file);
    assert_true(points > 0);
    assert_int_equal(misses, 0);
}

TEST(xforms_give_the_points_that_apophysis_gives)
{
    check_points(false);
}

TEST(and_so_they_do_after_being_written)
{
    check_points(true);
}

static Result result_of(const char *version, const char *variations)
{
    Result result;
    draw(flame_with(version, variations), (Result){{0.3, 0.4, 0.5, 0.25}}, &result, 1);
    return result;
}

TEST(old_names_are_those_of_the_built_in_variations)
{
    static const char *const TWINS[][2] = {
        {"cross2='0.5'", "cross='0.5'"},
        {"logn='0.5' logn_base='3'", "log='0.5' log_base='3'"},
        {"log='0.5' logn_base='3'", "log='0.5' log_base='3'"},
        {"Epispiral='1' Epispiral_n='3' Epispiral_thickness='2' Epispiral_holes='4'",
         "epispiral='1' epispiral_n='3' epispiral_thickness='2' epispiral_holes='4'"},
        {"bwraps2='1' bwraps2_gain='2'", "bwraps='1' bwraps_gain='2'"},
        {"bwraps7='1' bwraps7_gain='2'", "bwraps='1' bwraps_gain='2'"},
        {"bwraps='1' bwraps7_gain='2'", "bwraps='1' bwraps_gain='2'"},
        {"linear='1' pre_bwraps2='1' pre_bwraps2_gain='2'",
         "linear='1' pre_bwraps='1' pre_bwraps_gain='2'"},
        {"linear='1' post_bwraps2='1' post_bwraps2_gain='2'",
         "linear='1' post_bwraps='1' post_bwraps_gain='2'"},
    };
    for (size_t i = 0; i < sizeof TWINS / sizeof *TWINS; i++)
        assert_true(
            is_near(result_of(APOPHYSIS_7X, TWINS[i][0]), result_of(APOPHYSIS_7X, TWINS[i][1])));
}

TEST(apophysis_2_has_three_of_the_plugins_built_in_as_flam3_does)
{
    static const char *const USES[] = {"ex='1'", "handkerchief='1'", "julia='1'"};
    for (size_t i = 0; i < sizeof USES / sizeof *USES; i++) {
        Result flam3s = result_of("", USES[i]);
        assert_true(is_near(result_of(APOPHYSIS_2, USES[i]), flam3s));
        assert_false(is_near(result_of(APOPHYSIS_7X, USES[i]), flam3s));
    }
    const char *fan = "fan2='1' fan2_x='0.5' fan2_y='0.25'";
    assert_true(is_near(result_of(APOPHYSIS_2, fan), result_of(APOPHYSIS_7X, fan)));
}

TEST(other_editors_and_flames_written_earlier_keep_the_compatible_formulas)
{
    const char *fan = "fan2='1' fan2_x='0.5' fan2_y='0.25'";
    Result flam3s = result_of("", fan);
    assert_false(is_near(result_of(APOPHYSIS_7X, fan), flam3s));
    assert_true(is_near(result_of(FLAM3H, fan), flam3s));
    assert_true(is_near(result_of("version='cuflame 0.1.0' new_linear='1'",
                                  "fan2='1' fan2_x='0.5' fan2_y='0.25' formulas='apophysis'"),
                        flam3s));
}

TEST(an_order_that_the_artist_chose_is_kept)
{
    const char *chosen = "var_order='post_curl post_rotate_x' post_curl='1' post_rotate_x='1'";
    assert_string_equal(flame_with(APOPHYSIS_7X, chosen)->xforms->uses->variation->name, "curl");
}

TEST(a_count_past_its_limit_is_named)
{
    parse_flame(APOPHYSIS_7X, "<xform weight='1' dc_mandelbrot='1' dcm_iter='10001'/>");
    assert_has(parsed_warnings(), "dcm_iter is cut to its limit of 10000");
}

TEST(mobius_is_written_with_the_names_that_apophysis_reads)
{
    cuflame_error error;
    char *xml = cuflame_flame_to_xml(flame_with(APOPHYSIS_7X, "mobius='1' Im_C='3'"), &error);
    assert_non_null(xml);
    assert_has(xml, " Re_A=\"1\"");
    assert_has(xml, " Im_C=\"3\"");
    free(xml);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xforms_give_the_points_that_apophysis_gives),
        cmocka_unit_test(and_so_they_do_after_being_written),
        cmocka_unit_test(old_names_are_those_of_the_built_in_variations),
        cmocka_unit_test(apophysis_2_has_three_of_the_plugins_built_in_as_flam3_does),
        cmocka_unit_test(other_editors_and_flames_written_earlier_keep_the_compatible_formulas),
        cmocka_unit_test(an_order_that_the_artist_chose_is_kept),
        cmocka_unit_test(a_count_past_its_limit_is_named),
        cmocka_unit_test(mobius_is_written_with_the_names_that_apophysis_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
