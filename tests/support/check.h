/* cmocka, with the headers it needs, a comparison of doubles, and skips that are counted. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* cmocka's macro would hide the library's function of this name. Tests use fail_msg. */
#undef fail
#undef fail_msg
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__))

/* Ends a case that cannot run here, and prints why. With CUFLAME_NO_SKIPS set, the case fails. */
#define skip_because(reason) check_skip(reason, __FILE__, __LINE__)
#undef skip
#define skip() skip_because("see " __FILE__)

#undef cmocka_run_group_tests
#define cmocka_run_group_tests(tests, set_up, tear_down) \
    run_cases(#tests, tests, sizeof(tests) / sizeof *(tests), set_up, tear_down)

#define TEST(name) static void name(__attribute__((unused)) void **state)

/* NaN is near nothing. */
#define assert_near(actual, expected, tolerance) \
    check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)

void check_near(double actual, double expected, double tolerance, const char *text,
                const char *file, int line);
void check_skip(const char *reason, const char *file, int line);

/* Returns the exit status: 1 if a case failed, or else 77 if one was skipped. CUFLAME_CASES=gpu
 * keeps to the cases whose names end in _on_cuda, and CUFLAME_CASES=cpu to the others. */
int run_cases(const char *group, const struct CMUnitTest *tests, size_t count,
              CMFixtureFunction set_up, CMFixtureFunction tear_down);
