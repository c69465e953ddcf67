/* Assignments as text: "PATH=V", "PATH+=V" and "PATH*=V". */
#include "base/c_locale.h"
#include "base/error.h"
#include "base/text.h"
#include "edit/access.h"
#include "edit/quote.h"
#include "flame/xml/element.h"

#include <stdlib.h>

typedef struct {
    const char *path, *value;
    char operation; /* '=', '+' or '*' */
} Assignment;

static char *trim(char *text)
{
    text += strspn(text, BLANKS);
    for (char *end = text + strlen(text); end > text && strchr(BLANKS, end[-1]);)
        *--end = '\0';
    return text;
}

/* Cuts `text` into its pieces. */
static bool split(char *text, Assignment *assignment)
{
    char *equals = strchr(text, '=');
    if (!equals || equals == text || strchr("-/", equals[-1]))
        return false;
    char *sign = strchr("+*", equals[-1]) ? equals - 1 : equals;
    assignment->operation = *sign;
    *sign = '\0';
    assignment->path = trim(text);
    assignment->value = trim(equals + 1);
    return *assignment->path && *assignment->value;
}

static bool fail_for_word(const Assignment *assignment, const char *const *words,
                          cuflame_error *error)
{
    char all[sizeof error->message / 2] = "";
    const char *nearest = NULL;
    for (const char *const *word = words; *word; word++) {
        nearest = cuflame_nearer_word(assignment->value, *word, nearest);
        snprintf(all + strlen(all), sizeof all - strlen(all), "%s%s",
                 word == words ? ""
                 : word[1]     ? ", "
                               : " or ",
                 *word);
    }
    if (nearest && strlen(nearest) > 1)
        return fail(error, CUFLAME_BAD_INPUT, "%s cannot be %s (did you mean %s?)",
                    quote(assignment->path).text, quote(assignment->value).text, nearest);
    return fail(error, CUFLAME_BAD_INPUT, "%s cannot be %s, but only %s",
                quote(assignment->path).text, quote(assignment->value).text, all);
}

/* A comma could be a decimal one or part two numbers, and so is neither. */
static bool parse_value(const Assignment *assignment, const char *const *words, double *value,
                        cuflame_error *error)
{
    const char *text = assignment->value;
    words = assignment->operation == '=' ? words : NULL;
    for (int i = 0; words && words[i]; i++)
        if (strcasecmp(text, words[i]) == 0) {
            *value = i;
            return true;
        }
    bool has_comma = false;
    if (number_from_word(text, strlen(text), value, &has_comma) && !has_comma)
        return true;
    if (words)
        return fail_for_word(assignment, words, error);
    return fail(error, CUFLAME_BAD_INPUT, "%s takes a number%s, and %s is not one",
                quote(assignment->path).text, has_comma ? " with a decimal point" : "",
                quote(text).text);
}

/* 1920 times 1.1 is a whole number in all but its last bit. */
static double product(const cuflame_number *number, double factor)
{
    double exact = number->value * factor;
    return number->whole && fabs(exact - round(exact)) < 1e-12 * fabs(exact) ? round(exact) : exact;
}

static bool carry_out(Flame *flame, const Assignment *assignment, cuflame_error *error)
{
    Number number;
    double value = 0;
    if (!number_find(flame, assignment->path, &number, error) ||
        !parse_value(assignment, number.told.words, &value, error))
        return false;
    value = assignment->operation == '+'   ? number.told.value + value
            : assignment->operation == '*' ? product(&number.told, value)
                                           : value;
    return number_set(&number, assignment->path, value, error);
}

bool cuflame_flame_assign(cuflame_flame *flame, const char *text, cuflame_error *error)
{
    text = text ? text : "";
    char *pieces = strdup(text);
    locale_t before = pieces ? c_locale_enter() : (locale_t)0;
    Assignment assignment;
    bool done = !before ? fail_out_of_memory(error)
                : split(pieces, &assignment)
                    ? carry_out(flame, &assignment, error)
                    : fail(error, CUFLAME_BAD_INPUT,
                           "%s is not of the form PATH=V, PATH+=V or PATH*=V", quote(text).text);
    if (before)
        c_locale_leave(before);
    free(pieces);
    return done;
}
