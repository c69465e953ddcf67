/* What C leaves to the compiler or to habit. */
#pragma once

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])
#define PRINTF_LIKE(place) __attribute__((format(printf, place, place + 1)))
