/* The state of reading one flame's elements into a genome, and the parts that do it. */
#pragma once

#include "flame/xml/dialect.h"
#include "flame/xml/element.h"
#include "flame/xml/palette_library.h"

/* What the flames of one file share. */
typedef struct {
    cuflame_read_options options;
    unsigned replaced; /* the bits of cuflame_replacement */
    PaletteLibrary library;
    /* flam3 stores in a picture the genome that it rendered: with the xforms that its <symmetry>
     * added, and with colours that it never had to read back. */
    bool is_picture;
    int depth;           /* how many subflames it is within */
    int *subflame_count; /* within one: the outermost Reading's */
} Reader;

typedef struct {
    Reader *reader;
    Report *report;
    int line;
    const Dialect *dialect;
    Flame *flame; /* or, within a <layer>, that layer */
    Flame *whole;
    const char *plugins;  /* Apophysis' list of the variations in use; may be empty */
    int new_linear;       /* not zero if no xform is to be flattened unasked */
    int layer_count;      /* so far */
    int subflame_count;   /* so far, with those within them */
    int palette_capacity; /* for <color> elements, which come one at a time */
    bool has_refused;     /* a variation that is known, but needs code or a file */
    NameList unknown;     /* variations */
    NameList ignored;     /* attributes and elements that could change the picture */
} Reading;

/* Reads a <flame> that is at `line` of its file, and leaves it to the caller to validate. After an
 * error it gives what was read so far, which may be NULL. */
Flame *read_flame(Reader *reader, xmlNode *node, int line, const char **dialect, Report *report);

/* An <xform> or a <finalxform> with its <motion> elements, as written. */
void read_xform(Reading *reading, Element *element, Xform *xform);

/* Takes all attributes that are left. A motion has the xform that it moves as `moved`. */
void read_variations(Reading *reading, Element *element, Xform *xform, const Xform *moved);

/* Reports what is wrong with the inner flame of the use called `name`, if it takes one. */
void read_subflame(Reading *reading, Element *element, const char *name, const VariationUse *use);

/* Gives a cause to each attribute of an xform that nothing took. */
void read_xform_leftovers(Reading *reading, Element *element);
void read_flame_leftovers(Reading *reading, Element *element);
void read_unknown_element(Reading *reading, const Element *element);

/* <color>, <colors> and <palette>; then, given the <flame>, whatever they left open. */
void read_color(Reading *reading, Element *element);
void read_colors(Reading *reading, Element *element);
void read_palette(Reading *reading, Element *element);
void read_palette_end(Reading *reading, Element *element);

void read_curves(Reading *reading, Element *element);

/* From the <flame>, and what that leaves open from its latest <edit>, where flam3 puts them. */
void read_credits(Reading *reading, Element *element);
void read_edit(Reading *reading, Element *element);

/* The first goes before the reading of the <flame>'s fields, and the others after all that
 * Apophysis shares with the other programs. */
void read_apophysis_defaults(Flame *flame);
void read_apophysis_settings(Reading *reading, Element *element);
void read_apophysis_xform(Reading *reading, Element *element, Xform *xform);

/* All follow the reading of the fields. The first calls the next two. */
void read_jwildfire_settings(Reading *reading, Element *element);
void read_jwildfire_develop(Reading *reading, Element *element);
void read_jwildfire_layer(Reading *reading, Element *element);
void read_jwildfire_solid(Reading *reading, Element *element);
void read_jwildfire_xform(Reading *reading, Element *element, Xform *xform);
/* This one follows the variations too. */
void read_jwildfire_weighting(Reading *reading, Element *element, Xform *xform);

/* JWildfire writes hundreds of settings, most of them for features that are off. This says whether
 * one that nothing has taken would change its picture. */
bool is_jwildfire_feature(const Attribute *attribute);
