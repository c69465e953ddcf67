/* The parsers for the common kinds of option. */
#include "allocation.h"
#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

bool read_numbers(const char *text, const char *separators, double *numbers, int count, double low,
                  double high)
{
    for (int i = 0; i < count; i++) {
        size_t length = strcspn(text, separators);
        char *word = allocated(strndup(text, length)), *end;
        numbers[i] = strtod(word, &end);
        bool read = length > 0 && !*end && numbers[i] >= low && numbers[i] <= high;
        free(word);
        if (!read || (text[length] == '\0') != (i == count - 1))
            return false;
        text += length + 1;
    }
    return true;
}

bool read_whole_numbers(const char *text, const char *separators, double *numbers, int count,
                        double low, double high)
{
    bool whole = read_numbers(text, separators, numbers, count, low, high);
    for (int i = 0; whole && i < count; i++)
        whole = numbers[i] == floor(numbers[i]);
    return whole;
}

char *parse_flag(const Option *option, const char *text, void *field)
{
    (void)option;
    (void)text;
    *(bool *)field = true;
    return NULL;
}

char *parse_text(const Option *option, const char *text, void *field)
{
    (void)option;
    *(const char **)field = text;
    return *text ? NULL : format_text("some text");
}

char *parse_number(const Option *option, const char *text, void *field)
{
    Number *number = field;
    number->given = read_numbers(text, "", &number->value, 1, option->low, option->high);
    return number->given ? NULL : format_text("a number from %g to %g", option->low, option->high);
}

char *parse_whole(const Option *option, const char *text, void *field)
{
    Number *number = field;
    number->given = read_whole_numbers(text, "", &number->value, 1, option->low, option->high);
    return number->given
               ? NULL
               : format_text("a whole number from %.0f to %.0f", option->low, option->high);
}

char *parse_int(const Option *option, const char *text, void *field)
{
    Number number;
    char *expected = parse_whole(option, text, &number);
    if (!expected)
        *(int *)field = (int)number.value;
    return expected;
}

char *parse_seed(const Option *option, const char *text, void *field)
{
    (void)option;
    Seed *seed = field;
    char *end;
    errno = 0;
    seed->value = strtoull(text, &end, 10);
    seed->given = isdigit((unsigned char)*text) && !*end && errno == 0;
    return seed->given ? NULL : format_text("a whole number from 0 to 2^64 - 1");
}

char *parse_choice(const Option *option, const char *text, void *field)
{
    int place = 0;
    for (const char *word = option->value; *word; place++) {
        size_t length = strcspn(word, "|");
        if (strlen(text) == length && strncmp(text, word, length) == 0) {
            *(int *)field = place;
            return NULL;
        }
        word += length + (word[length] == '|');
    }
    return copy_text(option->value);
}
