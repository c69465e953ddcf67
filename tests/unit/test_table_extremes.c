/* Gives every variation that has a table extreme numbers and texts. Each must either be refused
 * with a reason, or make its table and then read nothing outside it. */
#include "base/array.h"
#include "cpu/loops.h"
#include "program/compile.h"
#include "support/check.h"
#include "support/parse.h"
#include "support/trial.h"

#include <math.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

enum { POINTS = 64 };

static const double COUNTS[] = {-1e12, -1, 0, 1, 40, 1e6, 1e12};
static const double SIZES[] = {-1e12, 0, 1e-9, 1e300};

static Flame *flame_of(const Variation *variation)
{
    Flame *flame = flame_new();
    assert_true(flame && palette_resize(&flame->palette, 2));
    flame->camera.pitch = 1;
    flame->is_jwildfires = true;
    Xform *xform = flame_add_xform(flame);
    assert_non_null(xform);
    xform->formulas = FORMULAS_JWILDFIRE;
    VariationUse *use = xform_add_use(xform, variation, STAGE_MAIN, 1);
    assert_non_null(use);
    for (int i = 0; i < variation->param_count; i++)
        use->params[i] = variation_param_fallback(variation, i, FORMULAS_JWILDFIRE);
    return flame;
}

static Table table_of(const Xform *xform)
{
    const VariationUse *use = xform->uses;
    double *numbers = calloc((size_t)use->variation->constant_count, sizeof *numbers);
    assert_non_null(numbers);
    variation_constants(use->variation, use->weight, use->params, xform->formulas, xform->affine.m,
                        numbers);
    const char *texts[VARIATION_MAX_TEXTS];
    use_list_texts(use, texts);
    Table table = {.count = 0};
    (*use->variation->tabulate)(numbers, texts, &table);
    free(numbers);
    return table;
}

static void run_points(const Program *program)
{
    Probe points[POINTS];
    Random random = random_stream(1, 0);
    probes_scatter(points, POINTS, &random);
    points[0].x = NAN;
    points[1].y = INFINITY;
    points[2].x = points[3].y = -1e12;
    const CpuLoops *loops = cpu_loops_best(false);
    void *scratch = cpu_loops_new_scratch(loops, program);
    assert_non_null(scratch);
    loops->apply_xform(program, 0, points, POINTS, scratch);
    free(scratch);
}

/* With forbidden pages as far as an index can reach, first just before the table and then just
 * after it. cmocka fails a case that touches them. */
static void run_between_fences(Program program, const Table *table)
{
    const size_t fence = sizeof(float) << 32, page = (size_t)sysconf(_SC_PAGESIZE);
    size_t size = table->count * sizeof(float), room = (size + page - 1) / page * page;
    char *all =
        mmap(NULL, 2 * fence + room, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    assert_true(all != MAP_FAILED && mprotect(all + fence, room, PROT_READ | PROT_WRITE) == 0);
    for (size_t side = 0; side < 2; side++) {
        char *place = all + fence + side * (room - size);
        if (size > 0)
            memcpy(place, table->numbers, size);
        program.resources = (const float *)place;
        run_points(&program);
    }
    munmap(all, 2 * fence + room);
}

/* Releases the flame. Returns why it is refused, or "". */
static const char *refusal_of(Flame *flame)
{
    static cuflame_error error;
    Compiled compiled;
    if (compile(&compiled, &(Moment){flame, .weight = 1}, 1, (HistogramShape){.supersample = 1},
                false, &error)) {
        Table table = table_of(flame->xforms);
        run_between_fences(compiled.program, &table);
        free(table.numbers);
        *error.message = '\0';
    } else {
        assert_has(error.message, flame->xforms->uses->variation->name);
    }
    compiled_release(&compiled);
    cuflame_flame_free(flame);
    return error.message;
}

/* The parameters that are whole, or the others: the one of this number, or with -1 all. */
static void try_values(const Variation *variation, int target, bool whole)
{
    for (int i = 0; i < (whole ? COUNT_OF(COUNTS) : COUNT_OF(SIZES)); i++) {
        Flame *flame = flame_of(variation);
        for (int k = 0; k < variation->param_count; k++)
            if (variation->params[k].whole == whole && (k == target || target < 0))
                flame->xforms->uses->params[k] = whole ? COUNTS[i] : SIZES[i];
        refusal_of(flame);
    }
}

/* A head, and then a part so many times. */
typedef struct {
    const char *head, *part;
    size_t times;
} LongText;

static Flame *flame_with_text(const Variation *variation, int index, LongText given)
{
    char *text = calloc(strlen(given.head) + given.times * strlen(given.part) + 1, 1);
    assert_non_null(text);
    char *end = stpcpy(text, given.head);
    for (size_t i = 0; i < given.times; i++)
        end = stpcpy(end, given.part);
    Flame *flame = flame_of(variation);
    free(flame->xforms->uses->texts[index]);
    flame->xforms->uses->texts[index] = text;
    return flame;
}

static void extremes_are_refused_or_kept_within_the_table(void **state)
{
    static const LongText TEXTS[] = {
        {"", "", 0},       {"", "9", 100000},    {"", "3,", 100000},        {"", "(", 4000},
        {"x", "+x", 2000}, {"", "\xff\n", 1000}, {"<flame>", "<a>", 100000}};
    const Variation *variation = *state;
    for (int i = 0; i < variation->param_count; i++)
        try_values(variation, i, variation->params[i].whole);
    try_values(variation, -1, true);
    try_values(variation, -1, false);
    for (int i = 0; i < variation->text_count; i++)
        for (int k = 0; k < COUNT_OF(TEXTS); k++)
            refusal_of(flame_with_text(variation, i, TEXTS[k]));
}

TEST(grammars_that_run_away_end_or_are_refused)
{
    static const struct {
        const char *name;
        LongText grammar;
        const char *refusal;
    } CASES[] = {
        {"lsystem_js", {"Axiom F\nF=", "F", 100}, ""},
        {"lsystem_js", {"Axiom F\nF=F", "[", 20000}, ""},
        {"lsystem_js", {"Axiom F\nF=", "F", 100000}, "grows past 25000 letters in its first round"},
        {"lsystem_js", {"Axiom ", "]F", 10}, "draws nothing"},
        {"lsystem3D_js", {"recursion 1000\naxiom F\nrule F=", "F", 2}, "grows past"},
        {"lsystem3D_js", {"recursion 1000\naxiom A\nrule A=AF", "+", 1000}, "letters in all"},
        {"lsystem3D_js", {"recursion 19\naxiom F\nrule F=", "F", 2}, "its table is over the limit"},
        {"lsystem3D_js", {"recursion 1e9\naxiom ", "F", 2}, "recursion must be from 0 to 1000"},
        {"lsystem3D_js", {"axiom F", "[", 2000}, "brackets"},
        {"lsystem3D_js", {"axiom F", "]", 2}, "brackets"},
        {"lsystem3D_js", {"axiom F", "{", 2000}, "braces"},
        {"lsystem3D_js", {"axiom {", "f", 2000}, "corners"},
        {"lsystem3D_js", {"axiom ", "c(1e99)F(1e999){fff}}", 10}, ""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *refusal =
            refusal_of(flame_with_text(variation_find(CASES[i].name), 0, CASES[i].grammar));
        if (*CASES[i].refusal)
            assert_has(refusal, CASES[i].refusal);
        else
            assert_string_equal(refusal, "");
    }
}

TEST(a_subflame_whose_every_step_is_slow_is_refused)
{
    const LongText inner = {"<flame><xform weight='1' fract_mandelbrot_wf='1' "
                            "fract_mandelbrot_wf_max_iter='10000' "
                            "fract_mandelbrot_wf_max_clip_iter='1000'/>" GREY_PALETTE "</flame>",
                            "", 0};
    assert_has(refusal_of(flame_with_text(variation_find("subflame_wf"), 0, inner)),
               "in its flame, a point may take");
}

TEST(an_aggregate_too_large_to_measure_is_refused)
{
    const Variation *variation = variation_find("dla3d_wf");
    Flame *flame = flame_of(variation);
    flame->xforms->uses->params[variation_find_param(variation, "glue_radius")] = 1e300;
    flame->xforms->uses->params[variation_find_param(variation, "force_x")] = 1e300;
    assert_has(refusal_of(flame), "glue_radius must be from");
}

int main(void)
{
    const struct CMUnitTest single[] = {
        cmocka_unit_test(grammars_that_run_away_end_or_are_refused),
        cmocka_unit_test(a_subflame_whose_every_step_is_slow_is_refused),
        cmocka_unit_test(an_aggregate_too_large_to_measure_is_refused),
    };
    size_t count = COUNT_OF(single);
    struct CMUnitTest *tests = calloc(count + (size_t)variation_count(), sizeof *tests);
    if (!tests)
        return 1;
    memcpy(tests, single, sizeof single);
    for (int i = 0; i < variation_count(); i++)
        if (*variation_at(i)->tabulate)
            tests[count++] =
                (struct CMUnitTest){.name = variation_at(i)->name,
                                    .test_func = extremes_are_refused_or_kept_within_the_table,
                                    .initial_state = (void *)variation_at(i)};
    int status = run_cases("extremes", tests, count, NULL, NULL);
    free(tests);
    return status;
}
