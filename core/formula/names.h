/* The functions and constants that JWildfire's formulas have: its own, and those of Java's Math. */
#pragma once

#include "formula/parser.h"

typedef enum {
    GIVES_REAL,
    GIVES_WHOLE,
    KEEPS_WHOLE, /* whole if its arguments are */
    TAKES_WHOLE, /* and gives whole */
} Signature;

typedef struct {
    const char *name;
    Operation operation;
    Signature signature;
} Function;

/* A name is the `length` bytes at `word`. NULL if there is none. */
const Function *find_function(const char *word, int length);

/* An input, a parameter or a constant. Returns false if there is none. */
bool find_value(const char *word, int length, const ExpressionScope *scope, Term *value);
