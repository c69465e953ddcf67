/* What a misspelt word should have been. */
#pragma once

/* The best guess so far at what `typed` should have been. Start it from {typed}. */
typedef struct {
    const char *typed;
    const char *word; /* NULL while nothing was near enough */
} Suggestion;

void suggestion_consider(Suggestion *suggestion, const char *word);
