/* Stands in for a test program that cannot be built without CUDA, and skips each of its cases.
 *
 *   without_cuda SOURCE */
#include "support/check.h"

#include <stdio.h>

enum { MOST_CASES = 256 };

TEST(skip_the_case)
{
    skip_because("this build has no CUDA");
}

int main(int argc, char **argv)
{
    FILE *source = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!source)
        return 1;
    static char names[MOST_CASES][128];
    static struct CMUnitTest tests[MOST_CASES];
    size_t count = 0;
    for (char line[256]; count < MOST_CASES && fgets(line, sizeof line, source);)
        if (sscanf(line, "TEST(%127[^)]", names[count]) == 1) {
            tests[count] = (struct CMUnitTest){.name = names[count], .test_func = skip_the_case};
            count++;
        }
    fclose(source);
    return count == 0 ? 1 : run_cases(argv[1], tests, count, NULL, NULL);
}
