#include "number_report.h"

#include "number_text.h"

#include <stdio.h>
#include <stdlib.h>

static bool print_line(void *user, const cuflame_number *number)
{
    (void)user;
    char *value = number_spelt(number->value, 0, number->words);
    printf("%s=%s\n", number->path, value);
    free(value);
    return true;
}

bool numbers_print(const cuflame_flame *flame, cuflame_error *error)
{
    return cuflame_flame_list(flame, NULL, print_line, NULL, error);
}

static bool print_member(void *json, const cuflame_number *number)
{
    json_number(json, number->path, number->value);
    return true;
}

bool numbers_print_json(Json *json, const cuflame_flame *flame, cuflame_error *error)
{
    json_begin_object(json, "values");
    bool listed = cuflame_flame_list(flame, NULL, print_member, json, error);
    json_end_object(json);
    return listed;
}
