/* What the two dialects of L-systems share. */
#pragma once

#include "variations/figures/host/sketch.h"

#include <limits.h>
#include <locale.h>

enum { GRAMMAR_MOST_ROUNDS = 1000 };

/* While one is open, this thread reads numbers and letters as in the C locale. */
typedef struct {
    Table *table;
    char *text; /* a copy, which the reader cuts up and the rules point into */
    const char *rules[UCHAR_MAX + 1]; /* NULL leaves a letter alone */
    const char *word;
    char *rewritten;
    locale_t locale_before;
} Grammar;

/* Needs grammar_close, unless it fails. */
bool grammar_open(Grammar *grammar, Table *table, const char *text);
void grammar_close(Grammar *grammar);

/* Takes the blanks out, in place. */
char *grammar_squeeze(char *text);

/* The first rule for a letter is the one that holds. */
void grammar_add_rule(Grammar *grammar, char letter, const char *replacement);

/* Rewrites the word so many times, but stops before it gets longer than `longest`. Returns the
 * rounds done. */
int grammar_rewrite(Grammar *grammar, int rounds, size_t longest);
