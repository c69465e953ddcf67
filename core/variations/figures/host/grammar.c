#include "variations/figures/host/grammar.h"

#include "base/c_locale.h"

#include <ctype.h>

/* In all rounds together, since a long word may grow slowly or not at all. */
enum { MOST_LETTERS = 1 << 26 };

static const char NO_MEMORY[] = "out of memory for its grammar";

bool grammar_open(Grammar *grammar, Table *table, const char *text)
{
    *grammar = (Grammar){.table = table, .text = strdup(text), .word = ""};
    if (grammar->text && (grammar->locale_before = c_locale_enter()))
        return true;
    free(grammar->text);
    table_fail(table, NO_MEMORY);
    return false;
}

void grammar_close(Grammar *grammar)
{
    c_locale_leave(grammar->locale_before);
    free(grammar->text);
    free(grammar->rewritten);
}

char *grammar_squeeze(char *text)
{
    char *end = text;
    for (const char *at = text; *at; at++)
        if (!isspace((unsigned char)*at))
            *end++ = *at;
    *end = '\0';
    return text;
}

void grammar_add_rule(Grammar *grammar, char letter, const char *replacement)
{
    if (!grammar->rules[(unsigned char)letter])
        grammar->rules[(unsigned char)letter] = replacement;
}

int grammar_rewrite(Grammar *grammar, int rounds, size_t longest)
{
    size_t lengths[UCHAR_MAX + 1], letters = 0;
    for (int letter = 0; letter <= UCHAR_MAX; letter++)
        lengths[letter] = grammar->rules[letter] ? strlen(grammar->rules[letter]) : 1;
    for (int round = 0; round < rounds; round++) {
        size_t length = 0;
        for (const char *at = grammar->word; *at; at++)
            length += lengths[(unsigned char)*at];
        if (length > longest)
            return round;
        letters += length;
        if (letters > MOST_LETTERS) {
            table_fail(grammar->table,
                       "its grammar writes over %d letters in all: lower its recursion",
                       MOST_LETTERS);
            return round;
        }
        char *word = calloc(length + 1, 1), *end = word;
        if (!word) {
            table_fail(grammar->table, NO_MEMORY);
            return round;
        }
        for (const char *at = grammar->word; *at; at++) {
            const char *rule = grammar->rules[(unsigned char)*at];
            memcpy(end, rule ? rule : at, lengths[(unsigned char)*at]);
            end += lengths[(unsigned char)*at];
        }
        free(grammar->rewritten);
        grammar->word = grammar->rewritten = word;
    }
    return rounds;
}
