/* Numbers as a person would write them. */
#pragma once

/* With the fewest digits that come within `tolerance` of it. Release it with free(). */
char *number_text(double number, double tolerance);

/* The same, or its word. `words` is NULL, or names 0, 1 and on, and ends in NULL. */
char *number_spelt(double number, double tolerance, const char *const *words);
