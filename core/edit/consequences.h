/* The few fields that cannot change alone, if the picture and the written file are to follow. */
#pragma once

#include "edit/number.h"

/* field_get, but a solid's standard lights are as if they were spelt out. `fields` is its table. */
double field_in_effect(const Field *field, const void *record, int item, const Field *fields);

/* The Setter of any field. */
bool field_number_set(const Number *number, double value, cuflame_error *error);
