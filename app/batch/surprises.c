#include "surprises.h"

#include "allocation.h"
#include "message.h"

#include <stdlib.h>

enum { MAX_LOOPS_TRIED = 4 };

void warn_of_film(FlameList *list, const char *text)
{
    message_about_entry(list->first.file, -1,
                        &(cuflame_entry){.warnings = &text, .warning_count = 1});
    strings_add(&list->warnings, copy_text(text));
}

static const char *find_surprise(const FlameList *list, const Direction *direction)
{
    bool takes_keys = direction_takes_keys(direction);
    if (has_motion_curves(list))
        return takes_keys && list->count == 1
                   ? NULL
                   : "motion curves stand at each flame's own frame; only a lone flame without "
                     "--loop follows them";
    if (!takes_keys)
        return list->passed_over > 0 ? "only the first flame loops; pick another, or add --morph"
                                     : NULL;
    if (list->count == 1)
        return direction->sweeps.count == 0 ? "a single key holds still; --loop would turn it"
                                            : NULL;
    return has_motion_elements(list)
               ? "as in flam3-animate, <motion> does nothing between keys; it acts "
                 "with --loop and --morph"
               : NULL;
}

/* Each takes a few small renders, so of a long show only the first are tried. */
static void check_loops(FlameList *list)
{
    for (size_t i = 0; i < list->count && i < MAX_LOOPS_TRIED; i++) {
        cuflame_stillness stillness;
        if (!cuflame_flame_explain_still_loop(list->flames[i], &stillness, NULL) ||
            !stillness.is_still)
            continue;
        char *text = list->count == 1 ? copy_text(stillness.message)
                                      : format_text("flame %zu of %zu: %s", i + 1, list->count,
                                                    stillness.message);
        warn_of_film(list, text);
        free(text);
    }
}

void warn_of_surprises(FlameList *list, const Direction *direction)
{
    const char *surprise = find_surprise(list, direction);
    if (surprise)
        warn_of_film(list, surprise);
    if (direction->loop && !direction->fly && direction->sweeps.count == 0)
        check_loops(list);
}
