/* Small helps for reading text. */
#pragma once

#include <stdbool.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t\r\n"

static inline bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* What follows the prefix, which matches in any letter case; NULL if the text lacks it. */
static inline const char *after_prefix(const char *text, const char *prefix)
{
    size_t length = strlen(prefix);
    return strncasecmp(text, prefix, length) == 0 ? text + length : NULL;
}

/* Copies what follows `key`, and any colon, on the first line that begins so. For the short lines
 * of the kernel's files. */
bool text_file_field(const char *path, const char *key, char *value, size_t size);
