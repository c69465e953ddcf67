/* Prints an analysis, for people and for scripts. */
#pragma once

#include "cuflame.h"
#include "json.h"

void analysis_print_table(const cuflame_analysis *analysis);
/* Adds members to the object that is open. */
void analysis_print_json(Json *json, const cuflame_analysis *analysis);
