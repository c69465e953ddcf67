/* UTF-8 that may be damaged. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { REPLACEMENT_CHARACTER = 0xfffd };

/* Returns the next character and steps over it. A byte that is not UTF-8 comes back as the
 * replacement character. At the end it returns 0 and stays there. */
uint32_t utf8_next(const char **text);

/* Whether a terminal could take it as an order. */
bool is_control(uint32_t character);

/* A copy with `stand_in` for each control character, damaged byte and byte of `unwanted`, cut
 * between characters to at most `max_size` bytes. Release it with free(). */
char *text_cleaned(const char *text, const char *unwanted, char stand_in, size_t max_size);
