/* A point of another flame, whatever the input and the weight. */
#include "variations/shared/subflame.h"

VARIATION(subflame_wf, SUBFLAME_ITEMS(SUBFLAME_NO_COLOR))

PREPARE(subflame_wf)
{
    SUBFLAME_PREPARE(p);
}

#ifdef TABULATING
TABULATE(subflame_wf)
{
    SUBFLAME_TABULATE(p, texts, table);
}
#endif

APPLY(subflame_wf)
{
    Subflame flame = SUBFLAME_OF(p, w);
    InnerPoint inner = subflame_draw(flame, w);
    subflame_dye(w, inner, true);
    return inner.v;
}
