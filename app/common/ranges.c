#include "ranges.h"

#include <math.h>

double clamped(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

int wrapped(int number, int count)
{
    return (number % count + count) % count;
}
