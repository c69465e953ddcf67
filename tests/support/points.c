#include "support/points.h"

#include "cpu/loops.h"
#include "kernel/random.h"
#include "program/compile.h"
#include "support/check.h"
#include "support/parse.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DRAWS = 8192, LINE_SIZE = 2000 };

static const struct {
    const char *path, *version;
} FILES[POINT_FILES] = {
    [OF_FLAM3] = {"tests/data/flam3.txt", "version='FLAM3-LNX-3.1.1'"},
    [OF_FRACTORIUM] = {"tests/data/fractorium.txt", "version='EMBER-25.25.12.1' new_linear='1'"},
    [OF_COMPATIBLE_MODE] = {"tests/data/fractorium-compatible.txt", FLAM3H},
    [OF_APOPHYSIS] = {"tests/data/apophysis.txt", APOPHYSIS_7X},
};

/* Apophysis pads some denominators by 1e-6, and the data has five or six digits. */
static const double TOLERANCE = 1e-4;

const Flame *flame_with(const char *version, const char *variations)
{
    char xform[2 * LINE_SIZE];
    snprintf(xform, sizeof xform,
             "<xform weight='1' color_speed='0' coefs='0.875 0.25 -0.375 0.75 0.125 -0.0625' %s/>",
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
    assert_true(compile(&compiled, &(Moment){&tilted, 1}, 1, (HistogramShape){.supersample = 1},
                        true, &error));
    const CpuLoops *loops = cpu_loops_reference();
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

Result result_of(const char *version, const char *variations)
{
    Result result;
    draw(flame_with(version, variations), (Result){{0.3, 0.4, 0.5, 0.25}}, &result, 1);
    return result;
}

bool is_near(Result ours, Result theirs)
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

static FILE *open_points(PointFile file)
{
    FILE *stream = fopen(FILES[file].path, "r");
    assert_non_null(stream);
    return stream;
}

static bool is_xform(const char *line)
{
    return !strchr(" #\n", line[0]);
}

void check_points(PointFile file, bool through_writer)
{
    FILE *stream = open_points(file);
    const Flame *flame = NULL;
    char line[LINE_SIZE], variations[LINE_SIZE] = "";
    int points = 0, misses = 0;
    while (fgets(line, sizeof line, stream)) {
        if (line[0] == ' ') {
            points++;
            if (!flame || !agrees(flame, line)) {
                print_error("%s%s", variations, line);
                misses++;
            }
        } else if (is_xform(line)) {
            flame = flame_with(FILES[file].version, memcpy(variations, line, sizeof line));
            flame = through_writer ? written_and_read(flame) : flame;
        }
    }
    fclose(stream);
    assert_true(points > 0);
    assert_int_equal(misses, 0);
}

/* Read when first asked for, and kept. */
static Setting *settings;
static size_t setting_count;

static void keep_settings(const Xform *xform)
{
    settings = reallocarray(settings, setting_count + (size_t)xform->use_count, sizeof *settings);
    assert_non_null(settings);
    for (int i = 0; i < xform->use_count; i++)
        settings[setting_count++] = (Setting){xform->uses[i], xform->formulas};
}

static void read_settings(void)
{
    for (PointFile file = 0; file < POINT_FILES; file++) {
        FILE *stream = open_points(file);
        char line[LINE_SIZE];
        while (fgets(line, sizeof line, stream))
            if (is_xform(line))
                keep_settings(flame_with(FILES[file].version, line)->xforms);
        fclose(stream);
    }
}

const Setting *stored_setting(const Variation *variation, size_t number)
{
    if (!settings)
        read_settings();
    for (size_t i = 0; i < setting_count; i++)
        if (settings[i].use.variation == variation && number-- == 0)
            return &settings[i];
    return NULL;
}
