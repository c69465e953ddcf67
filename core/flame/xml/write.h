/* A genome as XML. */
#pragma once

#include "flame/flame.h"

/* cuflame_flame_to_xml for a flame whose numbers may be out of range, though not its enums. */
char *flame_write_xml(const Flame *flame, cuflame_error *error);
