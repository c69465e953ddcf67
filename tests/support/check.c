#include "support/check.h"

#include <math.h>

void check_near(double actual, double expected, double tolerance, const char *text,
                const char *file, int line)
{
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%s is %.15g, not within %g of %.15g\n", text, actual, tolerance, expected);
    _fail(file, line);
}
