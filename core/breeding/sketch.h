/* A random flame while its recipe draws it. No step fails: the sketch remembers what went wrong. */
#pragma once

#include "base/array.h"
#include "breeding/evaluate.h"
#include "breeding/generate.h"

#include <complex.h>

typedef struct {
    Flame *flame;
    BreedContext *context;
    Random *random; /* the context's */
    uint64_t way;   /* picks the construction, where a recipe has several */
    /* A recipe may set these two. */
    ViewOrigin view;
    double symmetry_chance;

    const char *lacking; /* NULL, or variations that it needed one of and may not use */
    bool out_of_memory;
    Xform scrap; /* stands in for an xform that could not be added */
} Sketch;

/* Begins a 1080p flame without xforms or palette. False for want of memory. */
bool sketch_begin(Sketch *sketch, BreedContext *context, uint64_t way);

/* What these return lasts until the next xform is added. */
Xform *sketch_add(Sketch *sketch, const XformRecipe *recipe);
Xform *sketch_final(Sketch *sketch, const XformRecipe *recipe);

#define ADD_XFORM(sketch, ...) sketch_add(sketch, &(XformRecipe){__VA_ARGS__})
#define ADD_FINAL(sketch, ...) sketch_final(sketch, &(XformRecipe){__VA_ARGS__})

/* A linear xform that keeps the colours. It belongs to a group of motions, and so holds still. */
Xform *sketch_motion(Sketch *sketch, double weight, MapRecipe map);

/* Scales the chance that the xform at `from` is followed by the one at `to`. */
void sketch_xaos(Sketch *sketch, int from, int to, double factor);

/* Shows copies of all that was sketched so far, which do not become parts of it: each has an xform
 * that goes there, and one that comes back. */
void sketch_echoes(Sketch *sketch, const MapRecipe *maps, int count);

/* `reach` is from the centre of the picture to its top. */
void sketch_view(Sketch *sketch, ViewOrigin view, double reach);

/* The map from z to factor * z + shift. */
MapRecipe similarity(double complex factor, double complex shift);

/* The map from z to (a z + b) / (c z + d). */
UseRecipe mobius(double complex a, double complex b, double complex c, double complex d);

/* Turns the point by a random multiple of a turn over `count`: a ring of copies from one xform. */
UseRecipe any_of_turns(int count);

/* Of length 1. */
double complex heading(double degrees);

/* One of the ways to build a flame of a family. */
typedef void Construction(Sketch *sketch);

/* One that is listed twice comes up twice as often. */
#define SKETCH_ONE_OF(sketch, ...)                         \
    do {                                                   \
        static Construction *const WAYS[] = {__VA_ARGS__}; \
        WAYS[(sketch)->way % COUNT_OF(WAYS)](sketch);      \
    } while (0)

#define RECIPE(construction, ...) Construction construction;
#include "breeding/recipes.def"
#undef RECIPE
