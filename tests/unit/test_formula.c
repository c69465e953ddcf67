/* Formulas: Java's rules, what is refused and how, and the kernels' evaluator against the tree.
 * The expected values of the odd cases are those that JWildfire's compiler gives. */
#define REAL_IS_DOUBLE 1
#define TABULATING
#include "support/check.h"
#include "variations/shared/plot.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define X 0.7
#define Y (-1.3)
#define Z 2.4

static const ExpressionScope SCOPE = {
    .inputs = {"x", "y", "z"}, .params = {1.5, -0.5}, .param_count = 2};
static Expression expression;
static float code[3 * EXPRESSION_MAX_CODE];

static void reads(const char *text)
{
    if (!expression_read(&expression, text, &SCOPE))
        fail_msg("%s: %s", text, expression.fault);
}

static void gives(const char *text, double expected)
{
    reads(text);
    double of_tree = expression_value(&expression, (double[]){X, Y, Z, 0});
    double of_code = evaluate_formula(code, expression_compile(&expression, code), xyz(X, Y, Z));
    double tolerance = 1e-10 * fmax(1, fabs(expected));
    bool is_right = isnan(expected) ? isnan(of_tree) && isnan(of_code)
                                    : fabs(of_tree - expected) <= tolerance &&
                                          fabs(of_code - expected) <= tolerance;
    if (!is_right)
        fail_msg("%s is %.17g as a tree and %.17g as code, not %.17g", text, of_tree, of_code,
                 expected);
}

static void refuses(const char *text, const char *fault)
{
    assert_false(expression_read(&expression, text, &SCOPE));
    assert_string_equal(expression.fault, fault);
}

/* `middle` between `count` of `before` and of `after`. Good until the next call. */
static const char *nested(const char *before, const char *middle, const char *after, int count)
{
    static char text[2 * LIMIT_FORMULA_LENGTH];
    char *end = text;
    for (int i = 0; i <= 2 * count; i++)
        end = stpcpy(end, i < count ? before : i == count ? middle : after);
    return text;
}

/* A sum of 2^levels terms, split in halves, which holds levels + 1 values at once. */
static char *write_balanced(char *end, int levels)
{
    if (levels == 0)
        return stpcpy(end, "-x");
    end = write_balanced(stpcpy(end, "("), levels - 1);
    return stpcpy(write_balanced(stpcpy(end, "+"), levels - 1), ")");
}

TEST(operators_bind_as_in_java)
{
    gives("x + y * z", X + Y * Z);
    gives("x - y - z", X - Y - Z);
    gives("x / y / z", X / Y / Z);
    gives("2 - x * (y - z)", 2 - X * (Y - Z));
    gives("sin(x) / (cos(y) - sin(z) * cos(x))", sin(X) / (cos(Y) - sin(Z) * cos(X)));
    gives("x- -y + -+z", X + Y - Z);
    gives("y % 0.5", -0.3);
    gives(" x /* a note */ +\r\n\t1 ", X + 1);
}

TEST(ints_stay_whole)
{
    gives("1/2", 0);
    gives("-7/2", -3);
    gives("-7%3", -1);
    gives("1/2*x + x*1/2", X / 2);
    gives("1/2. + 1f/2 + (double)1/2", 1.5);
    gives("(x > 0 ? 3 : 1) / 2", 1);
    gives("(x > 0 ? 3 : 1.0) / 2", 1.5);
    gives("(true ? 3 : x) / 2", 1.5);
    gives("7 * sign(y) / 2 + 7 * sign(x) % 4", 0);
    gives("(int)-z + (int)sqrt(y)", -2);
    gives("(int)(x * 1e30)", 2147483647);
    gives("min(1, 2) / 2 + Math.min(1, 2) / 2", 0.5);
    gives("round(z) / 4 + Math.round(z) / 4", 0.5);
    gives("100000 * 100000", 1410065408);
    gives("2147483647 * 2147483647", 1);
    gives("atan2(-0, -1)", M_PI);
}

TEST(numbers_are_written_as_in_java)
{
    gives("1.e2 + .5 + 2d + 25E-2", 102.75);
    gives("010 + 0x1f", 39);
    gives("0.1f", (double)0.1f);
    refuses("09", "at character 1: \"09\" is not an int or a double");
    refuses("1 + 2x", "at character 5: \"2x\" is not an int or a double");
    refuses("1.2.3", "at character 1: \"1.2.3\" is not an int or a double");
    refuses("2147483648", "at character 1: \"2147483648\" is too large for an int");
    refuses("1e999", "at character 1: \"1e999\" is too large for its type");
}

TEST(conditions_choose)
{
    gives("x > y ? 1 : 2", 1);
    gives("x <= y ? 1 : 2", 2);
    gives("x >= x && x != y ? sin(y) : z", sin(Y));
    gives("x < y || !(z == z) ? y : sin(x) + cos(z)", sin(X) + cos(Z));
    gives("x > 0 || y > 0 && z < 0 ? 1 : 2", 1);
    gives("x > 0 == y > 0 ? 1 : 2", 2);
    gives("x > 0 ? y > 0 ? 1 : 2 : 3", 2);
    gives("y > 0 ? sqrt(y) : -y", -Y);
    gives("sqrt(y) >= 0 || sqrt(y) < 0 ? 1 : 2", 2);
    gives(nested("x < 0 ? sin(y) : ", "z", "", 50), Z);
    gives(nested("x > 0 ? ", "z", " : sin(y)", 50), Z);
}

TEST(functions_and_constants_are_jwildfires)
{
    gives("tan(x) + asin(x) + 2*acos(x) + atan(z)", tan(X) + asin(X) + 2 * acos(X) + atan(Z));
    gives("sinh(x) + cosh(y) + tanh(z) + acosh(z)", sinh(X) + cosh(Y) + tanh(Z) + acosh(Z));
    gives("exp(x) + log(z) + log10(x) + sqrt(z)", exp(X) + log(Z) + log10(X) + sqrt(Z));
    gives("pow(y, 3) + pow(y, 2) + pow(2, x) + sqr(z)", pow(Y, 3) + Y * Y + pow(2, X) + Z * Z);
    gives("atan2(y, x) + Math.hypot(x, z) + Math.sin(x)", atan2(Y, X) + hypot(X, Z) + sin(X));
    gives("floor(y) + 10*Math.ceil(y) + 100*trunc(y) + frac(y)", -112.3);
    gives("round(-2.5) + 10*rint(2.5) + round(sqrt(y))", 18);
    gives("fabs(y) + fmod(z, 1) + max(x, y) + iabs(-3) + iMax(1, 2)", 7.4);
    gives("erf(x) + lgamma(x) + lgamma(10*z)", erf(X) + lgamma(X) + lgamma(10 * Z));
    gives("min(sqrt(y), 1)", (double)NAN);
    gives("max(1, pow(y, x))", (double)NAN);
    gives("pi + M_2PI + M_1_2PI + Math.E", 3 * M_PI + 0.5 / M_PI + M_E);
    gives("param_a * x + param_b", 1.5 * X - 0.5);
}

TEST(constants_and_parameters_are_folded)
{
    reads("param_a > 1 ? sin(2 * pi * param_b) + 3 : 4");
    assert_int_equal(expression.node_count, 0);
    reads("sqrt(param_a + 1) * x");
    assert_int_equal(expression_compile(&expression, code), 2 * INSTRUCTION_SIZE);
}

TEST(the_rest_of_java_is_refused_by_name)
{
    refuses("x; y", "at character 2: \";\": a formula has no statements");
    refuses("x = 1", "at character 3: \"=\": a formula has no assignments");
    refuses("--x", "at character 1: \"--\": a formula has no decrements");
    refuses("x^2", "at character 2: \"^\": a formula has no bit operators; a power is pow(a, b)");
    refuses("1 << 2", "at character 3: \"<<\": a formula has no bit operators");
    refuses("x[0]", "at character 2: \"[\": a formula has no arrays");
    refuses("2 * Math.random()",
            "at character 5: \"Math.random\": a formula cannot call this method");
    refuses("abs(x)", "at character 1: \"abs\": there is no such function");
    refuses("new Object()", "at character 1: \"new\": there is no such variable or constant");
    refuses("param_c", "at character 1: \"param_c\": there is no such variable or constant");
}

TEST(a_mistake_is_refused_with_its_place)
{
    refuses("", "at character 1: expected a value, but the formula ends");
    refuses("(x + 1", "at character 7: expected \")\", but the formula ends");
    refuses("x + * y", "at character 5: expected a value, not \"*\"");
    refuses("x sin(y)", "at character 3: expected an operator or the end, not \"sin\"");
    refuses("x\xc2\xb2", "at character 2: expected an operator or the end, not the byte 0xC2");
    refuses("x /* y", "at character 3: this comment does not end");
    refuses("pow(x)", "at character 1: pow takes two arguments");
    refuses("sin(x, y)", "at character 1: sin takes one argument");
    refuses("iabs(x)", "at character 1: iabs takes only ints");
    refuses("x + 1/0", "at character 6: an int is divided by zero");
    refuses("x > 0", "at character 1: the formula is a condition, not a number");
    refuses("(x > 0) * 2", "at character 9: this needs a number, not a condition");
    refuses("x ? 1 : 2", "at character 3: this needs a condition, not a number");
}

TEST(each_limit_is_reached_and_not_passed)
{
    gives(nested("", "x", " ", LIMIT_FORMULA_LENGTH - 1), X);
    refuses(nested("", "x", " ", LIMIT_FORMULA_LENGTH),
            "at character 4097: over the limit of 4096 characters");
    gives(nested("(", "x", ")", LIMIT_FORMULA_DEPTH), X);
    refuses(nested("(", "x", ")", LIMIT_FORMULA_DEPTH + 1),
            "at character 66: nested over the limit of 64 levels");
    refuses(nested("!", "x", "", 1000), "at character 66: nested over the limit of 64 levels");
    gives(nested("", "x", "+1", LIMIT_FORMULA_OPERATIONS), X + LIMIT_FORMULA_OPERATIONS);
    refuses(nested("", "x", "+1", LIMIT_FORMULA_OPERATIONS + 1),
            "at character 1002: over the limit of 500 operations");
    char text[512];
    write_balanced(text, LIMIT_FORMULA_VALUES);
    refuses(text, "at character 159: over the limit of 6 partial results at once");
}

TEST(three_formulas_share_the_stack_at_its_fullest)
{
    char fullest[512];
    write_balanced(fullest, LIMIT_FORMULA_VALUES - 1);
    const char *texts[] = {"y", "z", fullest};
    int size = 0;
    for (int i = 0; i < 3; i++) {
        reads(texts[i]);
        size += expression_compile(&expression, code + size);
    }
    vec3 values = evaluate_formulas(code, size, xyz(X, Y, Z));
    assert_near(values.x, Y, 0);
    assert_near(values.y, Z, 0);
    assert_near(values.z, -32 * X, 0);
}

/* At z = 1 + 2i, c = 3 - 4i and n = 3. */
static void gives_complex(const char *text, double re, double im)
{
    if (!expression_read_complex(&expression, text, 3))
        fail_msg("%s: %s", text, expression.fault);
    vec3 value = evaluate_complex_formula(code, expression_compile(&expression, code),
                                          c_number(1, 2), c_number(3, -4));
    assert_near(value.x, re, 1e-12);
    assert_near(value.y, im, 1e-12);
}

TEST(complex_formulas_have_their_own_rules)
{
    gives_complex("((z^n)+c)", -8, -6);
    gives_complex("( (z*z) - (c/i) )", 1, 7);
    gives_complex("((x+b)*(a-y))", -5, -14);
    gives_complex("((c^0.5)*1.25)", 2.5, -1.25);
    gives_complex("(z\xc2\xb2+z\xb3)", -14, 2);
    gives_complex("(z^(n+2))", 41, -38);
    gives_complex("(z^1)", -7, -24);

    assert_false(expression_read_complex(&expression, "(z*z+c)", 2));
    assert_string_equal(expression.fault,
                        "at character 5: expected \")\" after one operation, not \"+\"");
    assert_false(expression_read_complex(&expression, "z^2", 2));
    assert_false(expression_read_complex(&expression, "(sin(z)+c)", 2));
    assert_false(expression_read_complex(&expression, nested("(", "z", "+c)", 65), 2));
}

static void plot_fails(const char *text, double preset, double runs, const char *fault)
{
    Table table = {0};
    add_plot_formula(&table, "formula", text, preset, SCOPE, runs);
    free(table.numbers);
    if (*fault ? !strstr(table.fault, fault) : *table.fault)
        fail_msg("the fault of \"%s\" is \"%s\"", text, table.fault);
}

TEST(a_preset_needs_its_text)
{
    plot_fails("x", 5, 1, "");
    plot_fails("", -1, 1, "");
    plot_fails(EXAMPLE_MARK "x", -1, 1, "");
    plot_fails("", 5, 1, "preset 5 but gives no formula");
    plot_fails(EXAMPLE_MARK "x", 0, 1, "preset 0 but gives no formula");
}

TEST(a_plot_says_what_it_cannot_take)
{
    plot_fails("w", -1, 1, "its formula, at character 1: \"w\"");
    plot_fails(nested("", "x", "+1", 200), -1, 10000, "lower max_iter");
    Table table = {0};
    refuse_plot_picture(&table, "colormap_filename", "map.png", false);
    assert_string_equal(table.fault, "");
    refuse_plot_picture(&table, "colormap_filename", "map.png", true);
    assert_non_null(strstr(table.fault, "colormap_filename"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(operators_bind_as_in_java),
        cmocka_unit_test(ints_stay_whole),
        cmocka_unit_test(numbers_are_written_as_in_java),
        cmocka_unit_test(conditions_choose),
        cmocka_unit_test(functions_and_constants_are_jwildfires),
        cmocka_unit_test(constants_and_parameters_are_folded),
        cmocka_unit_test(the_rest_of_java_is_refused_by_name),
        cmocka_unit_test(a_mistake_is_refused_with_its_place),
        cmocka_unit_test(each_limit_is_reached_and_not_passed),
        cmocka_unit_test(three_formulas_share_the_stack_at_its_fullest),
        cmocka_unit_test(complex_formulas_have_their_own_rules),
        cmocka_unit_test(a_preset_needs_its_text),
        cmocka_unit_test(a_plot_says_what_it_cannot_take),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
