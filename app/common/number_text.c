#include "number_text.h"

#include "allocation.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

char *number_text(double number, double tolerance)
{
    if (fabs(number) <= tolerance)
        return copy_text("0");
    /* With fewer digits than stand before its point, 200 would come out as 2e+02. */
    int digits = fabs(number) >= 1 && fabs(number) < 1e15 ? (int)log10(fabs(number)) + 1 : 1;
    char text[32];
    do
        snprintf(text, sizeof text, "%.*g", digits, number);
    while (fabs(strtod(text, NULL) - number) > tolerance && digits++ < DBL_DECIMAL_DIG);
    return copy_text(text);
}

char *number_spelt(double number, double tolerance, const char *const *words)
{
    for (int i = 0; words && words[i]; i++)
        if (i == number)
            return copy_text(words[i]);
    return number_text(number, tolerance);
}
