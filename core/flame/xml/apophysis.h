/* What Apophysis makes of the variations of an xform that it reads. */
#pragma once

#include "flame/xml/dialect.h"
#include "flame/xml/element.h"

/* For an xform of the dialect with FORMULAS_APOPHYSIS, read as `element` has it. */
void apophysis_settle_variations(const Dialect *dialect, const Element *element, Xform *xform);
