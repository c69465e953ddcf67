/* What JWildfire calls variations and their parameters. It reads them only to the letter. */
#pragma once

#include "flame/xml/names.h"

UseName jwildfire_parse_use(const char *name, const Element *xform);
void jwildfire_spell_use(const VariationUse *use, int repeat, char name[NAME_SIZE]);

/* For a variation of its that needs what a flame may not have, the rest of a sentence that begins
 * with its name and says so. Otherwise NULL. */
const char *jwildfire_refusal(const char *attribute);

/* An attribute is the use's name, "_", and one of these. */
const char *jwildfire_param_name(const Variation *variation, int param);
const char *jwildfire_text_name(const Variation *variation, int text);

/* The attribute for such a name, after the reader has mended its odd characters; or NULL. */
Attribute *jwildfire_find_part(const Element *xform, const char *use_name, const char *part);
/* Whether the attribute that it has found has the part in just this letter case. */
bool jwildfire_spells_part(const Attribute *attribute, const char *use_name, const char *part);
