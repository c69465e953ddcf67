/* Which word a misspelt one was meant to be. */
#include "base/integers.h"

#include "cuflame.h"

#include <string.h>

enum { MAX_WORD = 32 };

/* Letters added, dropped, changed or swapped with their neighbours. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t rows = strnlen(a, MAX_WORD), columns = strnlen(b, MAX_WORD);
    size_t cost[MAX_WORD + 1][MAX_WORD + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0)
                best = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                             cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = least(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

/* A word's beginning counts as one slip. */
static size_t slips(const char *typed, const char *word)
{
    size_t length = strlen(typed), distance = edit_distance(typed, word);
    return length >= 3 && strncmp(typed, word, length) == 0 ? least(distance, 1) : distance;
}

/* Each costs a slip, and counting them is far quicker than the distance. */
static size_t foreign_letters(const char *typed, const char *word)
{
    size_t count = 0;
    for (size_t i = 0; i < MAX_WORD && typed[i]; i++)
        count += !strchr(word, typed[i]);
    return count;
}

const char *cuflame_nearer_word(const char *typed, const char *word, const char *best)
{
    size_t most_slips = (strlen(typed) + 2) / 3;
    if (foreign_letters(typed, word) > most_slips)
        return best;
    size_t distance = slips(typed, word);
    return distance <= most_slips && (!best || distance < slips(typed, best)) ? word : best;
}
