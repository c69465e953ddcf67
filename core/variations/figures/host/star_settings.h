/* What decides a star pattern. */
#pragma once

enum { STAR_TILINGS = 49 };

typedef enum {
    STAR_PLAIN,
    STAR_OUTLINED,
    STAR_INTERLACED,
    STAR_EMBOSSED,
    STAR_CHEQUERED,
    STAR_SKETCHED
} StarStyle;

/* Doubles alone, so that table_add_grown can compare them. */
typedef struct {
    double tiling, style;
    double width, gap; /* half of a band, and how far short of a crossing the lower one ends */
    double is_filled;
    double has_rosettes; /* or else stars */
    double flare;        /* of a rosette's petals, from -1 to 1 */
    double stride;       /* how many sides of its tile a star's line spans */
    double crossings;    /* after which a line of a motif ends */
    double infers;       /* motifs for the tiles that are small or irregular */
} StarPattern;
