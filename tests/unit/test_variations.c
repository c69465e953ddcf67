/* Properties that every variation in the table must have. Each is one test for each variation. */
#include "kernel/marks.h"
#include "support/check.h"
#include "support/points.h"
#include "support/trial.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    POINTS = 128,
    ROUNDS = 4,                /* each role with default parameters, and then with others */
    MOST_STRAYS = POINTS / 20, /* points that rounding may put on the other side of an edge */
    SECONDS_TO_HANG = 60,
};

static const double WILD[] = {0, -1, -7.5, 1e-30, 1e5, 3e9, -3e9, 1e30, -1e300, INFINITY, NAN};
#define WILD_COUNT (sizeof WILD / sizeof *WILD)

static bool is_only_jwildfires(const Rig *rig)
{
    return rig_variation(rig)->traits & TRAIT_OF_JWILDFIRE;
}

/* Three stages under each set of formulas that matters. */
static size_t role_count(const Rig *rig)
{
    return 3 * (size_t)(is_only_jwildfires(rig) ? 2 : FORMULAS_COUNT);
}

static size_t made_trials(const Rig *rig)
{
    return ROUNDS * role_count(rig);
}

/* After the made ones come the settings of the stored points, which reach the rarer modes. */
static bool has_trial(const Rig *rig, size_t number)
{
    size_t made = made_trials(rig);
    return number < made || stored_setting(rig_variation(rig), number - made);
}

/* Depends on the number alone, so that a new variation changes no other's trials. */
static Trial ordinary_trial(Rig *rig, size_t number, Probe points[POINTS])
{
    Random random = random_stream(1, number);
    size_t role = number % role_count(rig);
    Formulas first = is_only_jwildfires(rig) ? FORMULAS_JWILDFIRE : FORMULAS_FLAM3;
    Trial trial = trial_new(rig, (Stage)(role % 3), (Formulas)(first + role / 3));
    if (number >= made_trials(rig)) {
        const Setting *stored = stored_setting(rig_variation(rig), number - made_trials(rig));
        trial = (Trial){rig, stored->use, stored->formulas};
    } else if (number >= role_count(rig)) {
        trial_vary(&trial, &random);
    }
    probes_scatter(points, POINTS, &random);
    return trial;
}

static void run_reference(const Trial *trial, const Probe before[POINTS], Probe after[POINTS])
{
    trial_run(trial, cpu_loops_reference(), before, after, POINTS);
}

static bool has_escaped(Probe p)
{
    return !(fabs(p.x) <= 1e10 && fabs(p.y) <= 1e10);
}

/* Relative where the numbers, or `size`, are large. All that are out of a flame's range count as
 * one. */
static double gap(double a, double b, double size)
{
    bool a_in_range = fabs(a) <= 1e10, b_in_range = fabs(b) <= 1e10;
    if (!a_in_range || !b_in_range)
        return a_in_range != b_in_range;
    return fabs(a - b) / (1 + fmax(size, fmax(fabs(a), fabs(b))));
}

/* Paint counts as a share of its range, beyond the one level that rounding may give. */
static double marks_gap(Probe a, Probe b)
{
    uint32_t ours = marks_by_variations(a), theirs = marks_by_variations(b);
    if ((ours ^ theirs) & (MARK_HIDDEN | MARK_PAINTED))
        return 1;
    real levels = 1;
    for (uint32_t channel = 0; channel < 3; channel++)
        levels =
            r_max(levels, r_abs(unpacked_level(ours, channel) - unpacked_level(theirs, channel)));
    return (double)(levels - 1) / 1024;
}

/* The largest gap in what a flat camera sees. */
static double visible_gap(Probe a, Probe b)
{
    /* An error in an angle moves even a small coordinate by a share of the radius. */
    double size = has_escaped(a) ? 0 : hypot(a.x, a.y) / 2;
    return fmax(fmax(gap(a.x, b.x, size), gap(a.y, b.y, size)),
                fmax(gap(a.color, b.color, 0), marks_gap(a, b)));
}

static double whole_gap(Probe a, Probe b)
{
    if (has_escaped(a) && has_escaped(b))
        return 0;
    return fmax(visible_gap(a, b), gap(a.z, b.z, 0));
}

typedef struct {
    bool is_double;
    double nudge; /* some roundings */
    double tolerance;
} Precision;

static const Precision SINGLE = {false, 1e-6, 1e-3}, DOUBLE = {true, 2e-15, 1e-10};

/* A variation that needs double hashes with a sine, and magnifies its last place many thousandfold.
 */
static const Precision DOUBLE_IN_HASHES = {true, 2e-15, 1e-7};

/* How far each result moves when its point is nudged. */
static void measure_sensitivity(const Trial *trial, const Probe points[POINTS],
                                const Probe exact[POINTS], double nudge, double sensitivity[POINTS])
{
    Probe nudged[POINTS], moved[POINTS];
    for (int i = 0; i < POINTS; i++) {
        nudged[i] = points[i];
        nudged[i].x += nudge;
        nudged[i].y -= 2 * nudge;
        nudged[i].z += nudge;
    }
    run_reference(trial, nudged, moved);
    for (int i = 0; i < POINTS; i++)
        sensitivity[i] = whole_gap(exact[i], moved[i]);
}

/* A chaotic orbit from a random place feels no nudge of the point, but only of the parameters.
 * Those at 1 may be switches, and are spared. */
static void add_sensitivity_to_parameters(const Trial *trial, const Probe points[POINTS],
                                          const Probe exact[POINTS], double nudge,
                                          double sensitivity[POINTS])
{
    const Variation *variation = trial->use.variation;
    Trial nudged = *trial;
    for (int i = 0; i < variation->param_count; i++)
        if (!variation->params[i].whole && trial->use.params[i] != 1)
            nudged.use.params[i] *= 1 + nudge;
    double more[POINTS];
    measure_sensitivity(&nudged, points, exact, nudge, more);
    for (int i = 0; i < POINTS; i++)
        sensitivity[i] = fmax(sensitivity[i], more[i]);
}

static int count_strays(const Probe found[POINTS], const Probe exact[POINTS],
                        const double sensitivity[POINTS], Precision precision, int *last)
{
    int strays = *last = 0;
    for (int i = 0; i < POINTS; i++) {
        if (whole_gap(found[i], exact[i]) > precision.tolerance + 4 * sensitivity[i]) {
            strays++;
            *last = i;
        }
    }
    return strays;
}

static void compare_with_reference(const Trial *trial, const Probe points[POINTS],
                                   Precision precision)
{
    Probe exact[POINTS], found[POINTS];
    double sensitivity[POINTS];
    run_reference(trial, points, exact);
    measure_sensitivity(trial, points, exact, precision.nudge, sensitivity);
    for (int l = 0; cpu_loops_at(l) != cpu_loops_reference(); l++) {
        if (cpu_loops_at(l)->is_double != precision.is_double)
            continue;
        trial_run(trial, cpu_loops_at(l), points, found, POINTS);
        int last, strays = count_strays(found, exact, sensitivity, precision, &last);
        if (strays > MOST_STRAYS && is_only_jwildfires(trial->rig)) {
            for (int times = 1; abs(times) <= 4; times *= -2)
                add_sensitivity_to_parameters(trial, points, exact, times * precision.nudge,
                                              sensitivity);
            strays = count_strays(found, exact, sensitivity, precision, &last);
        }
        if (strays <= MOST_STRAYS)
            continue;
        trial_print(trial);
        Probe ours = found[last], right = exact[last];
        fail_msg("%s differs at %d of %d points, such as (%g %g %g, %g, %08x) "
                 "for (%g %g %g, %g, %08x)",
                 cpu_loops_at(l)->name, strays, POINTS, ours.x, ours.y, ours.z, ours.color,
                 ours.marks, right.x, right.y, right.z, right.color, right.marks);
    }
}

static void compare_all_trials(Rig *rig, Precision precision)
{
    for (size_t number = 0; has_trial(rig, number); number++) {
        Probe points[POINTS];
        Trial trial = ordinary_trial(rig, number, points);
        compare_with_reference(&trial, points, precision);
    }
}

TEST(single_precision_agrees_with_double)
{
    compare_all_trials(*state, SINGLE);
}

TEST(double_on_vectors_agrees_with_the_c_library)
{
    bool hashes = rig_variation(*state)->traits & TRAIT_NEEDS_DOUBLE;
    compare_all_trials(*state, hashes ? DOUBLE_IN_HASHES : DOUBLE);
}

static void require_trait(const Trial *trial, unsigned trait, bool holds, const char *complaint)
{
    if (holds && !(trial->use.variation->traits & trait)) {
        trial_print(trial);
        fail_msg("%s", complaint);
    }
}

static void check_traits(const Trial *trial, const Probe points[POINTS])
{
    Probe plain[POINTS], flat[POINTS], dyed[POINTS], from_flat[POINTS], from_dyed[POINTS];
    for (int i = 0; i < POINTS; i++) {
        flat[i] = dyed[i] = points[i];
        flat[i].z = 0;
        dyed[i].color = 1 - points[i].color;
    }
    run_reference(trial, points, plain);
    run_reference(trial, flat, from_flat);
    run_reference(trial, dyed, from_dyed);
    for (int i = 0; i < POINTS; i++) {
        require_trait(trial, TRAIT_READS_Z, visible_gap(plain[i], from_flat[i]) > 1e-9,
                      "depth changes what is seen, but READS_Z is not declared");
        require_trait(trial, TRAIT_COLORS, plain[i].color != points[i].color,
                      "the colour changes, but COLORS is not declared");
        uint32_t changed = marks_by_variations(plain[i]) ^ marks_by_variations(points[i]);
        if (!ARE_JWILDFIRES((int)trial->formulas))
            changed = 0;
        require_trait(trial, TRAIT_HIDES, changed & MARK_HIDDEN,
                      "a point is hidden or shown, but HIDES is not declared");
        require_trait(trial, TRAIT_PAINTS, changed & MARK_PAINTED,
                      "a point is painted, but PAINTS is not declared");
        from_dyed[i].color = plain[i].color;
        require_trait(trial, TRAIT_COLORS, whole_gap(plain[i], from_dyed[i]) > 0,
                      "the colour moves the point, but COLORS is not declared");
    }
}

TEST(depth_colour_and_marks_are_declared_where_they_matter)
{
    for (size_t number = 0; has_trial(*state, number); number++) {
        Probe points[POINTS];
        Trial trial = ordinary_trial(*state, number, points);
        check_traits(&trial, points);
    }
}

/* Lanes in double fill two registers, whose operands a compiler may order differently. That decides
 * the sign of a NaN. */
static void unify_nans(Probe *probe)
{
    double *numbers[] = {&probe->x, &probe->y, &probe->z, &probe->color};
    for (int i = 0; i < 4; i++)
        *numbers[i] = isnan(*numbers[i]) ? (double)NAN : *numbers[i];
}

static bool are_identical(const Probe *a, const Probe *b)
{
    return memcmp(a, b, offsetof(Probe, random_state)) == 0 && a->random_state == b->random_state &&
           a->marks == b->marks;
}

/* The results may be anything, but the same in any lane. */
static void assert_ends_and_repeats(const Trial *trial, const Probe *points, size_t count)
{
    Probe twice[2 * POINTS], after[2 * POINTS];
    for (size_t i = 0; i < count; i++)
        twice[i] = twice[count + i] = points[i];
    for (int l = 0; l < cpu_loops_count(); l++) {
        alarm(SECONDS_TO_HANG);
        trial_run(trial, cpu_loops_at(l), twice, after, 2 * count);
        alarm(0);
        for (size_t i = 0; i < 2 * count && cpu_loops_at(l)->is_double; i++)
            unify_nans(&after[i]);
        for (size_t i = 0; i < count; i++) {
            if (!are_identical(&after[i], &after[count + i])) {
                trial_print(trial);
                fail_msg("%s gives two results for one point", cpu_loops_at(l)->name);
            }
        }
    }
}

TEST(wild_points_do_no_harm)
{
    _Static_assert(WILD_COUNT * WILD_COUNT <= POINTS, "every pair has a point");
    for (size_t number = 0; has_trial(*state, number); number += 2) {
        Probe points[POINTS];
        Trial trial = ordinary_trial(*state, number, points);
        for (size_t i = 0; i < WILD_COUNT * WILD_COUNT; i++) {
            points[i].x = WILD[i % WILD_COUNT];
            points[i].y = WILD[i / WILD_COUNT];
            points[i].z = WILD[(i + i / WILD_COUNT + number) % WILD_COUNT];
        }
        assert_ends_and_repeats(&trial, points, POINTS);
    }
}

/* Each parameter in turn, then the weight, then all of them. */
static void make_wild(VariationUse *use, int target, double value)
{
    int count = use->variation->param_count;
    for (int i = 0; i < count; i++)
        if (target == i || target > count)
            use->params[i] = value;
    if (target >= count)
        use->weight = value;
}

TEST(wild_parameters_do_no_harm)
{
    enum { FEW_POINTS = 8 };
    size_t number = 0;
    for (int target = 0; target < rig_variation(*state)->param_count + 2; target++) {
        for (size_t value = 0; value < WILD_COUNT; value++) {
            Probe points[POINTS];
            Trial trial = ordinary_trial(*state, number++ % made_trials(*state), points);
            make_wild(&trial.use, target, WILD[value]);
            assert_ends_and_repeats(&trial, points, FEW_POINTS);
        }
    }
}

static int set_up_rig(void **state)
{
    *state = rig_new(*state);
    return 0;
}

static int tear_down_rig(void **state)
{
    rig_free(*state);
    return 0;
}

typedef struct {
    struct CMUnitTest test;
    unsigned exempt; /* the traits of variations that need not have it */
} Property;

static int run_for_each_variation(Property property)
{
    size_t count = 0;
    struct CMUnitTest *tests = calloc((size_t)variation_count(), sizeof *tests);
    if (!tests)
        return 1;
    for (int i = 0; i < variation_count(); i++) {
        const Variation *variation = variation_at(i);
        if (variation->traits & property.exempt)
            continue;
        tests[count++] = (struct CMUnitTest){.name = variation->name,
                                             .test_func = property.test.test_func,
                                             .setup_func = set_up_rig,
                                             .teardown_func = tear_down_rig,
                                             .initial_state = (void *)variation};
    }
    print_message("%s:\n", property.test.name);
    int failures = _cmocka_run_group_tests(property.test.name, tests, count, NULL, NULL);
    free(tests);
    return failures;
}

int main(void)
{
    const Property properties[] = {
        {cmocka_unit_test(single_precision_agrees_with_double), TRAIT_NEEDS_DOUBLE},
        {cmocka_unit_test(double_on_vectors_agrees_with_the_c_library), 0},
        {cmocka_unit_test(depth_colour_and_marks_are_declared_where_they_matter), 0},
        {cmocka_unit_test(wild_points_do_no_harm), 0},
        {cmocka_unit_test(wild_parameters_do_no_harm), 0},
    };
    int failures = 0;
    for (size_t i = 0; i < sizeof properties / sizeof *properties; i++)
        failures += run_for_each_variation(properties[i]);
    return failures != 0;
}
