/* Whether a GPU gives the CPU's pictures of the examples. */
#pragma once

#include "cuflame.h"
#include "string_list.h"

/* The examples, made small, with the CPU's pictures of them. */
typedef struct CardTest CardTest;

/* NULL after a message, if an example cannot be read or rendered. */
CardTest *card_test_new(void);
void card_test_free(CardTest *test);

size_t card_test_example_count(const CardTest *test);

/* Renders them in one mode. Returns a line for each example that failed or differs. */
Strings card_test_run(const CardTest *test, cuflame_device_choice *card, cuflame_dispatch dispatch,
                      cuflame_precision precision);
