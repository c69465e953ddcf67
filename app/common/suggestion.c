#include "suggestion.h"

#include "cuflame.h"

void suggestion_consider(Suggestion *suggestion, const char *word)
{
    suggestion->word = cuflame_nearer_word(suggestion->typed, word, suggestion->word);
}
