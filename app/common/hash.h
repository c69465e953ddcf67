/* The hash behind seeds and the records in pictures, whose values must therefore never change. */
#pragma once

#include <stdint.h>

/* FNV-1a. */
uint64_t text_hash(const char *text);
