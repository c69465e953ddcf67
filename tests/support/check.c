#include "support/check.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_SKIPPED = 77 };

static const char GPU_CASES[] = "*_on_cuda";
static bool has_skipped;

void check_near(double actual, double expected, double tolerance, const char *text,
                const char *file, int line)
{
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%s is %.15g, not within %g of %.15g\n", text, actual, tolerance, expected);
    _fail(file, line);
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

void check_skip(const char *reason, const char *file, int line)
{
    print_message("skipped: %s\n", reason);
    if (*variable("CUFLAME_NO_SKIPS")) {
        print_error("CUFLAME_NO_SKIPS makes a skip a failure\n");
        _fail(file, line);
    }
    has_skipped = true;
    _skip(file, line);
}

int run_cases(const char *group, const struct CMUnitTest *tests, size_t count,
              CMFixtureFunction set_up, CMFixtureFunction tear_down)
{
    if (strcmp(variable("CUFLAME_CASES"), "gpu") == 0)
        cmocka_set_test_filter(GPU_CASES);
    if (strcmp(variable("CUFLAME_CASES"), "cpu") == 0)
        cmocka_set_skip_filter(GPU_CASES);
    if (_cmocka_run_group_tests(group, tests, count, set_up, tear_down) != 0)
        return EXIT_FAILURE;
    return has_skipped ? EXIT_SKIPPED : EXIT_SUCCESS;
}
