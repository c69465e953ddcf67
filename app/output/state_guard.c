#include "state_guard.h"

#include "allocation.h"
#include "draft.h"

#include <stdlib.h>
#include <string.h>

/* As a flame has after an edit, or at another size. */
static bool have_one_name(const cuflame_flame *a, const cuflame_flame *b)
{
    return *cuflame_flame_name(a) && strcmp(cuflame_flame_name(a), cuflame_flame_name(b)) == 0;
}

/* NULL if the new state can take the old one's place. */
static const char *compare_states(const cuflame_state *old_state, const cuflame_state_info *after)
{
    if (!old_state || !after)
        return "a state that cannot be opened";
    cuflame_state_info before = cuflame_state_describe(old_state);
    if (!have_one_name(before.flame, after->flame) &&
        !cuflame_flames_share_histogram(before.flame, after->flame, NULL))
        return "the state of another flame, size or view";
    return before.samples > after->samples ? "a fuller state" : NULL;
}

bool state_make_way(const char *path, const cuflame_state_info *state, char **warning,
                    cuflame_error *error)
{
    *warning = NULL;
    if (!cuflame_file_is_state(path))
        return true;
    cuflame_state *old_state = cuflame_state_open(path, NULL);
    const char *reason = compare_states(old_state, state);
    cuflame_state_free(old_state);
    if (!reason)
        return true;
    char *kept = move_aside(path, error);
    if (kept)
        *warning = format_text("%s held %s, which is kept as %s", path, reason, kept);
    free(kept);
    return *warning != NULL;
}
