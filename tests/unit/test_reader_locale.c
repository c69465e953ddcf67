/* The reader and the writer under a locale with decimal commas. */
#include "support/check.h"
#include "support/parse.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

/* Few machines have such a locale installed, so the test compiles one that has only numbers.
 * localedef warns of the missing parts, and its status says nothing. */
static bool enter_comma_locale(void)
{
    char folder[] = "/tmp/cuflame-locale-XXXXXX";
    if (!mkdtemp(folder) || setenv("LOCPATH", folder, 1) != 0)
        return false;
    bool entered = system("printf 'LC_NUMERIC\\ndecimal_point \",\"\\nthousands_sep \"\"\\n"
                          "grouping -1\\nEND LC_NUMERIC\\n' | "
                          "localedef -c \"$LOCPATH/comma\" 2>/dev/null") != -1 &&
                   setlocale(LC_NUMERIC, "comma");
    return system("rm -r \"$LOCPATH\"") == 0 && entered;
}

TEST(numbers_keep_their_points_and_the_caller_its_commas)
{
    if (!enter_comma_locale())
        skip_because("localedef cannot make a locale with decimal commas");
    const Flame *flame = parse_flame("scale='1.5'", PLAIN_XFORM);
    assert_near(flame->camera.scale, 1.5, 0);
    char *xml = cuflame_flame_to_xml(flame, NULL);
    assert_has(xml, "scale=\"1.5\"");
    free(xml);
    char text[8];
    snprintf(text, sizeof text, "%g", 1.5);
    assert_string_equal(text, "1,5");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_keep_their_points_and_the_caller_its_commas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
