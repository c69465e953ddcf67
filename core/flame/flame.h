/* The genome: a flame with one meaning, whichever program wrote its file. */
#pragma once

#include "cuflame.h"
#include "flame/jwildfire/develop_types.h"
#include "flame/jwildfire/mixer.h"
#include "flame/jwildfire/plot_types.h"
#include "flame/jwildfire/solid_types.h"
#include "flame/jwildfire/track.h"
#include "flame/jwildfire/weighting.h"
#include "flame/leftovers.h"
#include "variations/table.h"

/* In the order of a file's `coefs`: x' = m[0] x + m[2] y + m[4], y' = m[1] x + m[3] y + m[5]. */
typedef struct {
    double m[6];
} Affine;

#define AFFINE_IDENTITY ((Affine){{1, 0, 0, 1, 0, 0}})

typedef struct {
    const Variation *variation;
    Stage stage;        /* as in its name */
    int priority_shift; /* from where that puts it: see use_priority */
    double weight;
    double params[VARIATION_MAX_PARAMS]; /* in the order of variation->params */
    char *texts[VARIATION_MAX_TEXTS];    /* likewise; NULL for the default */
    Tracks tracks;
} VariationUse;

/* JWildfire's number for where a use runs. Without a shift it is its stage's. */
enum { PRIORITY_PRE = -1, PRIORITY_MAIN, PRIORITY_POST, PRIORITY_AROUND };

static inline int use_priority(const VariationUse *use)
{
    bool surrounds = use->variation->traits & TRAIT_SURROUNDS;
    return (surrounds ? PRIORITY_AROUND : (int)use->stage - STAGE_MAIN) + use->priority_shift;
}

typedef enum { MOTION_SINE, MOTION_TRIANGLE, MOTION_HILL } MotionShape;

typedef struct Motion Motion;

/* The rows of the field table declare the plain members of an Xform and of a Flame. */
#define MEMBER(type, name, member, ...) type member;
#define FIELD(...)

typedef struct {
#include "flame/xform_fields.def"
    Pull mods[4]; /* of the gamma, contrast, saturation and hue */
    Pull material;
    Weighting weighting;
    VariationUse *uses; /* applied in this order within each stage */
    int use_count;
    double *xaos; /* factors on the weights of the next xform; those past xaos_count are 1 */
    int xaos_count;
    Motion *motions;
    int motion_count;
    Tracks tracks;
    double map_frame; /* at which its tracks turn and stretch its maps */
    Leftovers *leftovers;
} Xform;

/* A <motion> element: the numbers of `amplitude`, times a wave, are added to its xform's. */
struct Motion {
    double frequency;
    MotionShape shape;
    Xform amplitude;
};

typedef struct {
    double red, green, blue, alpha; /* 0 to 1 */
} Color;

/* What an artist has done to a palette. palette/changes.h applies them. */
typedef struct {
    double rotate, hue;            /* in turns */
    double saturation, brightness; /* factors */
    bool reverse;
} PaletteChanges;

/* A palette's colours as they were before its changes. */
typedef struct {
    PaletteChanges changes;
    int count;
    Color colors[];
} PaletteOrigin;

typedef struct {
    Color *colors; /* with any changes. Call palette_forget_origin before altering them in place */
    int count;
    PaletteOrigin *origin; /* NULL while it has no changes */
    bool linear;           /* blend neighbouring entries; else take the lower one */
    bool ends_on_last;     /* look up at colour * (count - 1), as Fractorium does; else * count */
    bool rounds;           /* unless linear, take the nearest entry, as Apophysis does */
} Palette;

enum { CURVE_ALL, CURVE_RED, CURVE_GREEN, CURVE_BLUE, CURVE_COUNT, CURVE_MAX_POINTS = 64 };

enum { BEZIER_HANDLES = 4 };

/* A tone curve through points of the unit square. Without points it changes nothing.
 * A flame's curves may all be Apophysis' Béziers instead, whose points are weighted handles. */
typedef struct { /* NOLINT(clang-analyzer-optin.performance.Padding): a flame has only four */
    int count;
    double x[CURVE_MAX_POINTS], y[CURVE_MAX_POINTS];
    bool is_bezier;
    double weights[BEZIER_HANDLES];
} Curve;

typedef enum { CREDIT_NICK, CREDIT_URL, CREDIT_NOTES, CREDIT_COUNT } Credit;

typedef enum { BLEND_LOG, BLEND_LINEAR, BLEND_OLD, BLEND_OLDER } AffineBlend;
typedef enum { PALETTE_HSV_CIRCULAR, PALETTE_HSV, PALETTE_RGB, PALETTE_SWEEP } PaletteBlend;
typedef enum { SHUTTER_BOX, SHUTTER_GAUSSIAN, SHUTTER_EXP } ShutterShape;

/* What a flame says about its part as a key of an animation. */
typedef struct {
    double time;
    bool smooth;                /* `interpolation` */
    AffineBlend affine_blend;   /* `interpolation_type` */
    PaletteBlend palette_blend; /* `palette_interpolation` */
    double palette_rgb_share;   /* `hsv_rgb_palette_blend` */
    int temporal_samples;
    ShutterShape shutter; /* `temporal_filter_type` */
    double shutter_width; /* in frames */
    double shutter_exponent;
} Keyframe;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the tables give the order */
typedef struct cuflame_flame {
    char *name;                  /* UTF-8, never NULL */
    char *credits[CREDIT_COUNT]; /* UTF-8, or NULL */
    cuflame_camera camera;
    cuflame_sampling sampling;
    cuflame_tone tone;
#include "flame/flame_fields.def"
#include "flame/layer_fields.def"
    Aperture aperture;
    Lighting lighting;
    Curve *curves; /* NULL, or CURVE_COUNT of them */
    Mixer *mixer;  /* JWildfire's channel mixer, or NULL */
    Xform *xforms;
    int xform_count;
    Xform *final; /* NULL, or the first of those that are applied one after another */
    int final_count;
    Palette palette;
    /* JWildfire's further layers. Only their LAYER_FIELDS, xforms and palettes count: see
     * layers.h. */
    struct cuflame_flame **layers;
    int further_layers;
    Keyframe key;
    Tracks tracks, layer_tracks;
    Leftovers *leftovers, *layer_leftovers;
} Flame;

#undef MEMBER
#undef FIELD

/* The final xforms come after the others. */
static inline const Xform *flame_xform(const Flame *flame, int index)
{
    return index < flame->xform_count ? &flame->xforms[index]
                                      : &flame->final[index - flame->xform_count];
}

/* The same, to be changed. */
static inline Xform *flame_place(Flame *flame, int place)
{
    return (Xform *)flame_xform(flame, place);
}

static inline int flame_xforms_with_final(const Flame *flame)
{
    return flame->xform_count + flame->final_count;
}

/* Functions that return a pointer or a bool fail only for want of memory. */

/* flam3's defaults, with no xforms and an empty palette. Freed by cuflame_flame_free. */
Flame *flame_new(void);
bool flame_set_name(Flame *flame, const char *name);
/* `text` may be NULL. */
bool flame_set_credit(Flame *flame, Credit credit, const char *text);

/* All add an xform_default(), and pointers to earlier xforms do not outlive them. flame_add_final
 * replaces all final xforms. */
Xform *flame_add_xform(Flame *flame);
Xform *flame_add_final(Flame *flame);
Xform *flame_append_final(Flame *flame);
/* Every xform leads to the last as it does to `original`. On failure none does. */
bool flame_copy_xaos_to_last(Flame *flame, int original);
/* Each takes over what it appends, even on failure. */
bool flame_adopt_xform(Flame *flame, Xform *xform, bool is_final);
bool flame_add_layer(Flame *flame, Flame *layer);
/* The others keep their xaos. */
void flame_remove_xform(Flame *flame, int index);
void flame_remove_final(Flame *flame);
double flame_total_weight(const Flame *flame);
/* Of all its parts: for a flame that is no longer the one of its file. */
void flame_forget_leftovers(Flame *flame);

Color color_lerp(Color from, Color to, double share);

/* Replaces the colours by `count` opaque black ones. */
bool palette_resize(Palette *palette, int count);
/* Makes its changes part of its colours for good. */
void palette_forget_origin(Palette *palette);
Color palette_lookup(const Palette *palette, double color);

/* Weight 1, identity maps, no variations. */
Xform xform_default(void);
/* On failure `copy` is still fit for xform_release. */
bool xform_copy(Xform *copy, const Xform *xform);
void xform_release(Xform *xform);

/* Appends a use with default parameters. Earlier pointers to uses do not outlive the call. */
VariationUse *xform_add_use(Xform *xform, const Variation *variation, Stage stage, double weight);
/* The same with a copy of another use. */
VariationUse *xform_add_copy_of(Xform *xform, const VariationUse *use);
/* Keeps the order of the others. */
void xform_remove_use(Xform *xform, int index);
/* A use's texts, with the defaults where it has none. */
void use_list_texts(const VariationUse *use, const char *texts[VARIATION_MAX_TEXTS]);
/* Whether the two are one variation at one place, and differ only in their numbers. */
bool uses_are_alike(const VariationUse *a, const VariationUse *b);
VariationUse *xform_find_use(const Xform *xform, const Variation *variation, Stage stage);
/* How many earlier uses have its variation and its stage. */
int xform_uses_before(const Xform *xform, const VariationUse *use);
double xform_xaos(const Xform *from, int to);
/* Stores at least this many factors. */
bool xform_lengthen_xaos(Xform *xform, int count);
/* Stores none past the last that is not 1. */
void xform_trim_xaos(Xform *xform);

/* flam3's curve from opacity to the weight of a point, and its inverse. */
double flame_visibility(double opacity);
double flame_opacity_for(double visibility);

/* What the flame's own quality asks for. */
double flame_samples(const Flame *flame);

bool camera_is_3d(const cuflame_camera *camera);

/* Two parts of cuflame_flame_validate. */
bool xform_validate(const Xform *xform, cuflame_error *error);
bool tone_validate(const cuflame_tone *tone, cuflame_error *error);
