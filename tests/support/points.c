#include "support/points.h"

#include "cpu/loops.h"
#include "kernel/marks.h"
#include "kernel/random.h"
#include "program/compile.h"
#include "support/check.h"
#include "support/parse.h"
#include "support/trial.h"

#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COEFS "0.875 0.25 -0.375 0.75 0.125 -0.0625"

enum {
    DRAWS = 8192,
    FEW_DRAWS = 8,
    LANES = 128, /* among which the draws are shared, so that each has a history */
    WAVE_COUNT = 4,
};

static const struct {
    const char *paths, *version;
} FILES[POINT_FILES] = {
    [OF_FLAM3] = {"tests/data/flam3.txt", "version='FLAM3-LNX-3.1.1'"},
    [OF_FRACTORIUM] = {"tests/data/fractorium.txt", "version='EMBER-25.25.12.1' new_linear='1'"},
    [OF_COMPATIBLE_MODE] = {"tests/data/fractorium-compatible.txt", FLAM3H},
    [OF_APOPHYSIS] = {"tests/data/apophysis.txt", APOPHYSIS_7X},
    [OF_JWILDFIRE] = {"tests/data/jwildfire/*.txt"},
};

/* Apophysis pads some denominators by 1e-6, and the data has five or six digits. */
static const double TOLERANCE = 1e-4;

/* JWildfire often cuts a paint to whole levels. */
static const double PAINT_TOLERANCE = 1.01;

/* Passes over `word`, if it comes next. */
static bool take_word(const char **text, const char *word)
{
    const char *start = *text + strspn(*text, " ");
    size_t length = strlen(word);
    if (strncmp(start, word, length) != 0 || !strchr(" \n", start[length]))
        return false;
    *text = start + length;
    return true;
}

static bool take_number(const char **text, double *number)
{
    char *end;
    *number = strtod(*text, &end);
    bool found = end != *text;
    *text = end;
    return found;
}

/* Reads `label` and its numbers, if they come next. Those left out are zero. */
static bool take(const char **text, const char *label, Result *result)
{
    if (!take_word(text, label))
        return false;
    for (int i = 0; i < PARTS; i++)
        assert_true(take_number(text, &result->part[i]) || i >= PART_HIDDEN);
    return true;
}

const Flame *flame_with(const char *version, const char *variations)
{
    char *xform;
    assert_true(asprintf(&xform, "<xform weight='1' color_speed='0' coefs='" COEFS "' %s/>",
                         variations) > 0);
    const Flame *flame = parse_flame(version, xform);
    free(xform);
    assert_string_equal(parsed_warnings(), "");
    return flame;
}

static const char *palette_in_hex(void)
{
    static char text[256 * 6 + 1];
    for (size_t i = 0; i < 256 && !text[sizeof text - 2]; i++)
        snprintf(text + 6 * i, 7, "%02zX%02zX%02zX", i, 255 - i, i * 7 % 256);
    return text;
}

/* The first warning but for those of a known difference, which single points do not show. */
static const char *unexpected_warning(const cuflame_entry *entry)
{
    for (int i = 0; i < entry->warning_count; i++)
        if (!strstr(entry->warnings[i], " differs from JWildfire's: "))
            return entry->warnings[i];
    return "";
}

/* NULL, with the reason printed, if the reader refuses it or warns. */
static const Flame *jwildfire_flame_with(const char *variations)
{
    bool preserves_z = take_word(&variations, "preserve_z");
    const cuflame_entry *entry = parse_text(
        "<flame version=\"JWildfire V9.00\" size=\"64 64\" scale=\"16\" preserve_z=\"%d\">"
        "<xform weight=\"1\" color=\"0\" symmetry=\"1\" coefs=\"" COEFS "\" %s/>"
        "<palette count=\"256\" format=\"RGB\">%s</palette></flame>",
        preserves_z, variations + strspn(variations, " "), palette_in_hex());
    const char *complaint = !entry          ? parse_failure()
                            : !entry->flame ? entry->error
                                            : unexpected_warning(entry);
    if (entry && !*complaint)
        return entry->flame;
    print_error("%s\n", complaint);
    return NULL;
}

static const Flame *flame_of(PointFile file, const char *variations)
{
    return file == OF_JWILDFIRE ? jwildfire_flame_with(variations)
                                : flame_with(FILES[file].version, variations);
}

static char *written(const Flame *flame)
{
    cuflame_error error;
    char *xml = cuflame_flame_to_xml(flame, &error);
    assert_non_null(xml);
    return xml;
}

static const Flame *written_and_read(const Flame *flame)
{
    char *xml = written(flame);
    const Flame *again = parse_bytes(xml, strlen(xml))->flame;
    free(xml);
    assert_non_null(again);
    return again;
}

/* A flame's xform, ready for points. */
typedef struct {
    Compiled compiled;
    size_t settling; /* the steps that a lane takes before its results count */
    bool heeds_marks;
} Subject;

static bool subject_compile(Subject *subject, const Flame *flame)
{
    cuflame_error error;
    subject->heeds_marks = flame->is_jwildfires;
    Flame tilted = *flame;
    tilted.camera.pitch = 1; /* a flat camera lets the program drop z */
    if (!compile(&subject->compiled, &(Moment){&tilted, .weight = 1}, 1,
                 (HistogramShape){.supersample = 1}, true, &error)) {
        print_error("%s\n", error.message);
        return false;
    }
    return true;
}

static Probe probe_at(Result point, size_t stream)
{
    Random random = random_stream(1, stream);
    return (Probe){.x = point.part[0],
                   .y = point.part[1],
                   .z = point.part[2],
                   .color = point.part[3],
                   .random_state = random.state,
                   .random_increment = random.increment,
                   .marks = packed_paint(xyz(40, 120, 200)) |
                            (point.part[PART_HIDDEN] != 0 ? MARK_HIDDEN : 0)};
}

static Result result_in(const Subject *subject, Probe probe)
{
    uint32_t marks = subject->heeds_marks ? marks_by_variations(probe) : 0;
    vec3 paint = unpacked_paint(marks);
    return (Result){{probe.x, probe.y, probe.z, probe.color, !!(marks & MARK_HIDDEN),
                     !!(marks & MARK_PAINTED), (double)paint.x, (double)paint.y, (double)paint.z}};
}

/* The xform on one point, each time with the next random stream. */
static void draw(const Subject *subject, Result point, size_t stream, Result *results, size_t count)
{
    const Program *program = &subject->compiled.program;
    const CpuLoops *loops = cpu_loops_reference();
    void *scratch = cpu_loops_new_scratch(loops, program);
    double *memory = calloc((size_t)LANES * program->memory_cells + 1, sizeof *memory);
    assert_true(scratch && memory);
    size_t lanes = count < LANES ? count : LANES;
    for (size_t step = 0, done = 0; done < count; step++) {
        Probe probes[LANES];
        for (size_t i = 0; i < lanes; i++) {
            probes[i] = probe_at(point, stream++);
            if (subject->settling > 0)
                probes[i].recalled = probes[i].remembered = memory + i * program->memory_cells;
        }
        loops->apply_xform(program, 0, probes, lanes, scratch);
        for (size_t i = 0; i < lanes && done < count && step >= subject->settling; i++)
            results[done++] = result_in(subject, probes[i]);
    }
    free(memory);
    free(scratch);
}

Result result_of(const char *version, const char *variations)
{
    Subject subject = {.settling = 0};
    Result result;
    assert_true(subject_compile(&subject, flame_with(version, variations)));
    draw(&subject, (Result){{0.3, 0.4, 0.5, 0.25}}, 0, &result, 1);
    compiled_release(&subject.compiled);
    return result;
}

static double slack_of(int part, double value)
{
    return part >= PART_RED ? PAINT_TOLERANCE : TOLERANCE * (1 + fabs(value));
}

bool is_near(Result ours, Result theirs)
{
    for (int i = 0; i < PARTS; i++)
        if (!(fabs(ours.part[i] - theirs.part[i]) <= slack_of(i, theirs.part[i])))
            return false;
    return true;
}

static size_t count_near(const Result *results, size_t count, Result theirs)
{
    size_t near = 0;
    for (size_t i = 0; i < count; i++)
        near += is_near(results[i], theirs);
    return near;
}

/* What is stored of a random result. */
typedef struct {
    Result mean, deviation;
    double margin; /* by which a mean of ours may be off, in deviations */
} Spread;

static bool has_moments(const Result results[DRAWS], int part, const Spread *theirs, Spread *ours)
{
    double mean = theirs->mean.part[part], deviation = theirs->deviation.part[part];
    double first = 0, second = 0, fourth = 0;
    for (int i = 0; i < DRAWS; i++) {
        double offset = results[i].part[part] - mean, square = offset * offset;
        first += offset / DRAWS;
        second += square / DRAWS;
        fourth += square * square / DRAWS;
    }
    ours->mean.part[part] = mean + first;
    ours->deviation.part[part] = sqrt(fmax(second - first * first, 0));
    double slack = slack_of(part, mean) + 2e-3 * deviation; /* which has four digits */
    return fabs(first) <= theirs->margin * deviation + slack &&
           fabs(second - deviation * deviation) <=
               theirs->margin * sqrt(fmax(fourth - second * second, 0)) +
                   slack * (deviation + slack);
}

/* The mean of a plane wave across the results, which tells how their parts go together. */
static double wave_mean(const Result results[DRAWS], int wave, const Spread *spread)
{
    static const double DIRECTIONS[WAVE_COUNT][PARTS] = {
        {1.5, 1.5}, {2, -1, 1}, {1, 0, 0, 1, 1, 0, 1}, {0, 2, -1, 1, -1, 0, 0, 1, -1}};
    double frequency[PARTS], sum = 0;
    for (int k = 0; k < PARTS; k++) {
        double least = k >= PART_RED ? 30 : 0.01 * (1 + fabs(spread->mean.part[k]));
        frequency[k] = DIRECTIONS[wave][k] / (spread->deviation.part[k] + least);
    }
    for (int i = 0; i < DRAWS; i++) {
        double phase = 1;
        for (int k = 0; k < PARTS; k++)
            phase += frequency[k] * (results[i].part[k] - spread->mean.part[k]);
        sum += cos(phase);
    }
    return sum / DRAWS;
}

/* Our side of a point that does not agree. */
typedef struct {
    char text[600];
} Finding;

static void note(Finding *finding, const char *label, Result result)
{
    int parts = PARTS;
    while (parts > PART_HIDDEN && result.part[parts - 1] == 0)
        parts--;
    for (int i = 0; i < parts; i++) {
        size_t used = strlen(finding->text);
        snprintf(finding->text + used, sizeof finding->text - used, "%s %.6g", i ? "" : label,
                 result.part[i]);
    }
}

static bool is_spread_alike(const Subject *subject, Result point, const char *line, Finding *ours)
{
    static Result results[DRAWS];
    draw(subject, point, 0, results, DRAWS);
    bool is_squashed = take_word(&line, "squashed");
    Result often;
    const char *last = strstr(line, "often");
    bool holds = !last || (take(&last, "often", &often) && count_near(results, DRAWS, often) > 0);
    for (int i = 0; i < DRAWS && is_squashed; i++)
        for (int k = 0; k < PART_HIDDEN; k++)
            results[i].part[k] = atan(results[i].part[k]);

    /* Five standard errors. The steps of an orbit are not independent, and count for less. */
    Spread theirs = {.margin = (subject->settling ? 15 : 5) / sqrt(DRAWS)}, found;
    assert_true(take(&line, "mean", &theirs.mean) && take(&line, "deviation", &theirs.deviation));
    for (int i = 0; i < PARTS; i++)
        holds &= has_moments(results, i, &theirs, &found);
    note(ours, " mean", found.mean);
    note(ours, " deviation", found.deviation);

    Result waves, found_waves = {{0}};
    if (take(&line, "waves", &waves)) {
        for (int i = 0; i < WAVE_COUNT; i++) {
            found_waves.part[i] = wave_mean(results, i, &theirs);
            holds &= fabs(found_waves.part[i] - waves.part[i]) <= theirs.margin;
        }
        note(ours, " waves", found_waves);
    }
    return holds;
}

static bool agrees(const Subject *subject, const char *line, Finding *ours)
{
    Result point, expected, results[FEW_DRAWS];
    double stream = 0;
    assert_true(take(&line, "at", &point));
    size_t count = take_word(&line, "draw") && take_number(&line, &stream) ? 1 : FEW_DRAWS;
    if (!take(&line, "gives", &expected))
        return is_spread_alike(subject, point, line, ours);
    draw(subject, point, (size_t)stream, results, count);
    for (size_t i = 0; i < count; i++) {
        if (!is_near(results[i], expected)) {
            note(ours, " gives", results[i]);
            return false;
        }
    }
    return true;
}

/* Walks through the lines of a program's files. */
typedef struct {
    glob_t paths;
    size_t opened;
    FILE *stream;
    char *line;
    size_t capacity;
    size_t settling; /* as this file has stated */
    int misses;
} Lines;

static Lines lines_open(PointFile file)
{
    Lines lines = {.opened = 0};
    int status = glob(FILES[file].paths, 0, NULL, &lines.paths);
    assert_true(status == 0 || (status == GLOB_NOMATCH && file == OF_JWILDFIRE));
    return lines;
}

static bool lines_next(Lines *lines)
{
    while (!lines->stream || getline(&lines->line, &lines->capacity, lines->stream) < 0) {
        if (lines->stream)
            fclose(lines->stream);
        if (lines->opened == lines->paths.gl_pathc)
            return false;
        lines->stream = fopen(lines->paths.gl_pathv[lines->opened++], "r");
        assert_non_null(lines->stream);
        lines->settling = 0;
    }
    const char *rest = lines->line;
    if (take_word(&rest, "settles"))
        lines->settling = strtoul(rest, NULL, 10);
    return true;
}

static void lines_miss(Lines *lines, const char *subject)
{
    print_error("%s: %.*s\n", lines->paths.gl_pathv[lines->opened - 1], (int)strcspn(subject, "\n"),
                subject);
    lines->misses++;
}

static void lines_close(Lines *lines)
{
    free(lines->line);
    globfree(&lines->paths);
    assert_int_equal(lines->misses, 0);
}

static bool is_xform(const char *line)
{
    return !strchr(" #\n", line[0]) && !take_word(&line, "defaults") &&
           !take_word(&line, "paired") && !take_word(&line, "settles") &&
           !take_word(&line, "untried");
}

void check_points(PointFile file, bool through_writer)
{
    Lines lines = lines_open(file);
    Subject subject = {.settling = 0};
    char *variations = NULL;
    bool is_ready = false;
    while (lines_next(&lines)) {
        Finding ours = {""};
        if (is_xform(lines.line)) {
            free(variations);
            variations = strdup(lines.line);
            assert_non_null(variations);
            const Flame *flame = flame_of(file, variations);
            compiled_release(&subject.compiled);
            subject = (Subject){.settling = lines.settling};
            is_ready = flame &&
                       subject_compile(&subject, through_writer ? written_and_read(flame) : flame);
            if (!is_ready)
                lines_miss(&lines, variations);
        } else if (is_ready && lines.line[0] == ' ' && !agrees(&subject, lines.line, &ours)) {
            lines_miss(&lines, variations);
            print_error("%s  but ours%s\n", lines.line, ours.text);
        }
    }
    free(variations);
    compiled_release(&subject.compiled);
    lines_close(&lines);
}

static const char *text_in_use(const VariationUse *use, int text)
{
    return use->texts[text] ? use->texts[text] : use->variation->texts[text].fallback;
}

static void check_defaults(Lines *lines, const VariationUse *stated)
{
    const Variation *variation = stated->variation;
    for (int i = 0; i < variation->param_count; i++) {
        double ours = variation_param_fallback(variation, i, FORMULAS_JWILDFIRE);
        if (!(fabs(ours - stated->params[i]) <= 1e-6 * fabs(ours))) {
            lines_miss(lines, variation->params[i].name);
            print_error("  has the default %.9g, but ours is %.9g\n", stated->params[i], ours);
        }
    }
    for (int i = 0; i < variation->text_count; i++) {
        if (strcmp(text_in_use(stated, i), variation->texts[i].fallback) != 0) {
            lines_miss(lines, variation->texts[i].name);
            print_error("  has the default \"%s\"\n", text_in_use(stated, i));
        }
    }
}

void check_jwildfire_defaults(void)
{
    Lines lines = lines_open(OF_JWILDFIRE);
    while (lines_next(&lines)) {
        const char *rest = lines.line;
        if (!take_word(&rest, "defaults"))
            continue;
        const Flame *flame = jwildfire_flame_with(rest);
        if (flame)
            check_defaults(&lines, flame->xforms->uses);
        else
            lines_miss(&lines, lines.line);
    }
    lines_close(&lines);
}

/* A name may hold spaces, so it is all that lies between two values. */
static void check_spellings(Lines *lines, const char *attributes, const char *xml)
{
    for (const char *end; (end = strstr(attributes, "=\""));) {
        char wanted[200];
        attributes += strspn(attributes, " ");
        snprintf(wanted, sizeof wanted, " %.*s=\"", (int)(end - attributes), attributes);
        if (!strstr(xml, wanted)) {
            lines_miss(lines, wanted);
            print_error("  is not what the writer gives\n");
        }
        attributes = strchr(end + 2, '"');
        assert_non_null(attributes++);
    }
}

void check_jwildfire_spellings(void)
{
    Lines lines = lines_open(OF_JWILDFIRE);
    while (lines_next(&lines)) {
        const char *rest = lines.line;
        const Flame *flame = take_word(&rest, "defaults") ? jwildfire_flame_with(rest) : NULL;
        if (!flame)
            continue;
        char *xml = written(flame);
        check_spellings(&lines, rest, xml);
        free(xml);
    }
    lines_close(&lines);
}

typedef struct {
    Setting *items;
    size_t count;
} Settings;

/* Read when first asked for, and kept. */
static Settings *settings; /* for each variation */
static char *untried;      /* attributes, between spaces */

static bool are_alike(const Setting *a, const Setting *b)
{
    const Variation *variation = a->use.variation;
    bool alike = a->formulas == b->formulas && a->use.stage == b->use.stage &&
                 a->use.weight == b->use.weight;
    for (int i = 0; i < variation->param_count; i++)
        alike &= a->use.params[i] == b->use.params[i];
    for (int i = 0; i < variation->text_count; i++)
        alike &= strcmp(text_in_use(&a->use, i), text_in_use(&b->use, i)) == 0;
    return alike;
}

static void keep_setting(Setting setting)
{
    const Variation *variation = setting.use.variation;
    Settings *kept = &settings[variation_index(variation)];
    for (size_t i = 0; i < kept->count; i++)
        if (are_alike(&kept->items[i], &setting))
            return;
    for (int i = 0; i < variation->text_count; i++) {
        setting.use.texts[i] = strdup(text_in_use(&setting.use, i));
        assert_non_null(setting.use.texts[i]);
    }
    kept->items = reallocarray(kept->items, kept->count + 1, sizeof setting);
    assert_non_null(kept->items);
    kept->items[kept->count++] = setting;
}

static void keep_untried(const char *attributes)
{
    const char *reason = strstr(attributes, ": ");
    assert_non_null(reason);
    char *earlier = untried;
    assert_true(asprintf(&untried, "%s%.*s ", earlier ? earlier : "", (int)(reason - attributes),
                         attributes) > 0);
    free(earlier);
}

static void read_settings(void)
{
    settings = calloc((size_t)variation_count(), sizeof *settings);
    assert_non_null(settings);
    for (PointFile file = 0; file < POINT_FILES; file++) {
        Lines lines = lines_open(file);
        while (lines_next(&lines)) {
            const char *rest = lines.line;
            const Flame *flame = is_xform(rest) ? flame_of(file, rest) : NULL;
            for (int i = 0; flame && i < flame->xforms->use_count; i++)
                keep_setting((Setting){flame->xforms->uses[i], flame->xforms->formulas});
            if (take_word(&rest, "untried"))
                keep_untried(rest);
        }
        lines_close(&lines);
    }
}

const Setting *stored_setting(const Variation *variation, size_t number)
{
    if (!settings)
        read_settings();
    const Settings *kept = &settings[variation_index(variation)];
    return number < kept->count ? &kept->items[number] : NULL;
}

bool is_stated_as_untried(const char *attribute)
{
    if (!settings)
        read_settings();
    char wanted[VARIATION_NAME_SIZE + 2];
    snprintf(wanted, sizeof wanted, " %s ", attribute);
    return untried && strstr(untried, wanted);
}
