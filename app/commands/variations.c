/* `cuflame variations`: the variation table. */
#include "cuflame.h"
#include "json.h"
#include "message.h"
#include "options.h"
#include "suggestion.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

static void print_row(int index, const cuflame_variation_info *variation)
{
    printf("%-24s %-*s", variation->name, variation->parameter_count ? 12 : 0, variation->family);
    cuflame_parameter_info parameter;
    for (int i = 0; cuflame_parameter_describe(index, i, &parameter); i++)
        printf(" %s=%g", parameter.attribute, parameter.default_value);
    putchar('\n');
}

static void print_json(int index, const cuflame_variation_info *variation)
{
    Json json = {0};
    json_begin_object(&json, NULL);
    json_text(&json, "name", variation->name);
    json_text(&json, "family", variation->family);
    json_begin_array(&json, "parameters");
    cuflame_parameter_info parameter;
    for (int i = 0; cuflame_parameter_describe(index, i, &parameter); i++) {
        json_begin_object(&json, NULL);
        json_text(&json, "name", parameter.attribute);
        json_number(&json, "default", parameter.default_value);
        json_flag(&json, "whole", parameter.whole);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_end_object(&json);
}

/* Those with this name or of this family; all if `wanted` is NULL. */
static bool print_matches(const char *wanted, bool json)
{
    Suggestion suggestion = {.typed = wanted};
    bool found = false;
    cuflame_variation_info variation;
    for (int i = 0; cuflame_variation_describe(i, &variation); i++) {
        if (!wanted || strcasecmp(wanted, variation.name) == 0 ||
            strcasecmp(wanted, variation.family) == 0) {
            (json ? print_json : print_row)(i, &variation);
            found = true;
        } else {
            suggestion_consider(&suggestion, variation.name);
        }
    }
    if (!found && suggestion.word)
        message("no variation is called '%s'; did you mean '%s'?", wanted, suggestion.word);
    else if (!found)
        message("no variation is called '%s'", wanted);
    return found;
}

static int run(const Command *command, int argc, char **argv)
{
    bool json = false;
    const OptionGroup groups[] = {{"Options", JSON_OPTION, &json}, {0}};
    Operands names = options_parse(command, groups, argc, argv);
    bool found = names.count > 0 || print_matches(NULL, json);
    for (int i = 0; i < names.count; i++)
        found &= print_matches(names.words[i], json);
    return found ? EXIT_SUCCESS : EXIT_FAILURE;
}

const Command command_variations = {
    .name = "variations",
    .usage = "[--json] [NAME|FAMILY]...",
    .summary = "List the variations, with their families, parameters and defaults",
    .details = "A flame may use each of them also with pre_ or post_ before its name.\n",
    .run = run};
