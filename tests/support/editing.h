/* Paths and XML for the tests of editing. Each call fails the test if the library's does. */
#pragma once

#include "flame/flame.h"

double path_get(const Flame *flame, const char *path);
void path_set(Flame *flame, const char *path, double value);

/* Release it with free(). */
char *xml_of(const Flame *flame);

/* Written and read again. It lasts as the flames of support/parse.h do. */
const Flame *read_back(const Flame *flame);
