#include "edit/sources.h"

Finding sources_find(const Query *query, Number *number)
{
    /* A map's turn looks like a wrong item of its field. The variations take longest. */
    static const Source *const ASKED[] = {
        &MAP_NUMBERS,   &FIELD_NUMBERS, &XAOS_NUMBERS, &PALETTE_NUMBERS,
        &CURVE_NUMBERS, &USE_NUMBERS,   NULL};
    Finding finding = NUMBER_UNKNOWN;
    for (int i = 0; ASKED[i] && finding == NUMBER_UNKNOWN; i++)
        finding = ASKED[i]->find(query, number);
    return finding;
}

bool sources_list(const Part *part, Visitor visitor)
{
    static const Source *const LISTED[] = {
        &FIELD_NUMBERS, &MAP_NUMBERS, &XAOS_NUMBERS, &PALETTE_NUMBERS,
        &CURVE_NUMBERS, &USE_NUMBERS, NULL};
    for (int i = 0; LISTED[i]; i++)
        if (!LISTED[i]->list(part, visitor))
            return false;
    return true;
}
