/* Brings a number into a range. */
#pragma once

/* NaN gives `low`. */
double clamped(double value, double low, double high);

/* The remainder from 0 to count - 1, of negative numbers too. */
int wrapped(int number, int count);
