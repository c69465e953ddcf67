/* `cuflame merge`: adds saved renders of one flame. */
#include "cuflame.h"
#include "message.h"
#include "options.h"
#include "state_save.h"

#include <stdlib.h>

static const Option MERGE_OPTIONS[] = {{"output", "STATE",
                                        "where the sum goes; it may be one of the states",
                                        .parse = parse_text, .letter = 'o'},
                                       {0}};

static bool merge(Operands states, const char *output, cuflame_error *error)
{
    if (!cuflame_file_check_for(output, CUFLAME_CONTENT_STATE, error))
        return false;
    StateSave save;
    bool written = cuflame_state_merge((const char *const *)states.words, states.count,
                                       state_save_begin(&save, output), error);
    char *warning;
    bool saved = state_save_end(&save, written, &warning, error);
    if (warning)
        message("warning: %s", warning);
    free(warning);
    return saved;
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
