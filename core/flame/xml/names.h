/* What files call variations and their parameters, by rule and by each one's IN_FILES. */
#pragma once

#include "flame/flame.h"
#include "flame/xml/element.h"

enum { NAME_SIZE = 320 };

/* An attribute that holds a variation's weight. */
typedef struct {
    const Variation *variation; /* NULL if the attribute is something else */
    Stage stage;
    bool is_repeat; /* it ends in ".1.", which is JWildfire's "#1#" for a second use */
} UseName;

/* "pre_", "" and "post_". */
extern const char *const STAGE_PREFIXES[];

/* The rest of a name after any "pre_" or "post_". */
const char *names_after_stage(const char *name, Stage *stage);

/* `has_disc_pre_blur` is the dialect's. */
UseName names_parse_use(const char *name, const Element *xform, bool has_disc_pre_blur);

/* The attribute that holds a parameter of the use written as `name`, in any known spelling. */
Attribute *names_find_param(const Element *xform, const char *name, UseName use, int param);

/* Whether this is a parameter of some variation in the table. */
bool names_is_param(const char *name);

/* Whether it ends in a number between full stops, as a further use of a variation does. */
bool names_is_repeat(const char *name);

/* How we write a use, after `repeat` others like it, and one of its parameters. */
void names_spell_use(const VariationUse *use, int repeat, char name[NAME_SIZE]);
void names_spell_param(const VariationUse *use, int repeat, int param, char name[NAME_SIZE]);

/* flam3's variation of this number, as `var1` and `var` count them; NULL if there is none. */
const char *names_flam3_variation(int number);
bool names_is_flam3s(const VariationUse *use);

/* Whether a name matches one of these shell patterns, which end in NULL, in any letter case. */
bool names_match(const char *name, const char *const *patterns);
