/* `cuflame merge`: adds saved renders of one flame. */
#include "cuflame.h"
#include "draft.h"
#include "failure.h"
#include "message.h"
#include "options.h"
#include "state_guard.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const Option MERGE_OPTIONS[] = {{"output", "STATE",
                                        "where the sum goes; it may be one of the states",
                                        .parse = parse_text, .letter = 'o'},
                                       {0}};

static bool put_in_place(const char *draft, const char *output, cuflame_error *error)
{
    cuflame_state *sum = cuflame_state_open(draft, NULL);
    cuflame_state_info info = sum ? cuflame_state_describe(sum) : (cuflame_state_info){0};
    char *warning;
    bool has_way = state_make_way(output, sum ? &info : NULL, &warning, error);
    cuflame_state_free(sum);
    if (warning)
        message("warning: %s", warning);
    free(warning);
    return has_way && cuflame_draft_keep(draft, output, error);
}

static void name_output_for_draft(const char *draft, const char *output, cuflame_error *error)
{
    cuflame_error cause = *error;
    const char *found = strstr(cause.message, draft);
    if (found)
        set_error(error, cause.status, "%.*s%s%s", (int)(found - cause.message), cause.message,
                  output, found + strlen(draft));
}

/* A state that is in the way can be judged only against the finished sum, so that is a draft. */
static bool merge(Operands states, const char *output, cuflame_error *error)
{
    const char *const *paths = (const char *const *)states.words;
    if (!cuflame_file_check_for(output, CUFLAME_CONTENT_STATE, error))
        return false;
    if (!cuflame_file_is_state(output))
        return cuflame_state_merge(paths, states.count, output, error);
    char *draft = draft_path(output);
    bool merged = cuflame_state_merge(paths, states.count, draft, error) &&
                  put_in_place(draft, output, error);
    if (!merged) {
        name_output_for_draft(draft, output, error);
        unlink(draft);
    }
    free(draft);
    return merged;
}

static int run(const Command *command, int argc, char **argv)
{
    const char *output = NULL;
    const OptionGroup groups[] = {{"Options", MERGE_OPTIONS, &output}, {0}};
    Operands states = options_parse(command, groups, argc, argv);
    if (states.count == 0 || !output)
        usage_error(command, "name the states to add, and with -o the state that they make");
    if (cuflame_file_format_of(output) != CUFLAME_FILE_UNKNOWN)
        usage_error(command, "merge writes a state; 'cuflame render STATE' makes the picture");

    cuflame_error error;
    if (merge(states, output, &error))
        return EXIT_SUCCESS;
    message("%s", error.message);
    return EXIT_FAILURE;
}

const Command command_merge = {
    .name = "merge",
    .usage = "STATE... -o STATE",
    .summary = "Add saved renders of one flame",
    .details = "The states must be of the same flame at the same size, from different seeds. The\n"
               "sum has the first one's tone, and the quality of all together.\n\n"
               "Example:\n"
               "  cuflame render big.flame --seed 1 --save-state 1.state -o /dev/null\n"
               "  cuflame render big.flame --seed 2 --save-state 2.state -o /dev/null\n"
               "  cuflame merge 1.state 2.state -o all.state\n"
               "  cuflame render all.state -o big.png\n",
    .run = run};
