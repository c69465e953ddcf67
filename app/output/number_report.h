/* Prints every path of a flame with its value. */
#pragma once

#include "cuflame.h"
#include "json.h"

/* A line for each, as --set takes it. */
bool numbers_print(const cuflame_flame *flame, cuflame_error *error);

/* The member "values". */
bool numbers_print_json(Json *json, const cuflame_flame *flame, cuflame_error *error);
