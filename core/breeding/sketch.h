/* A random flame while its recipe draws it. No step fails: the sketch remembers what went wrong. */
#pragma once

#include "breeding/evaluate.h"
#include "breeding/generate.h"

typedef struct {
    Flame *flame;
    BreedContext *context;
    Random *random; /* the context's */
    bool on_paper;
    /* A recipe may set these two. */
    ViewOrigin view;
    double symmetry_chance;

    const char *lacking; /* NULL, or variations that it needed one of and may not use */
    bool out_of_memory;
    Xform scrap; /* stands in for an xform that could not be added */
} Sketch;

/* Begins a 1080p flame without xforms or palette. False for want of memory. */
bool sketch_begin(Sketch *sketch, BreedContext *context, bool on_paper);

/* What these return lasts until the next xform is added. */
Xform *sketch_add(Sketch *sketch, const XformRecipe *recipe);
Xform *sketch_final(Sketch *sketch, const XformRecipe *recipe);

#define ADD_XFORM(sketch, ...) sketch_add(sketch, &(XformRecipe){__VA_ARGS__})
#define ADD_FINAL(sketch, ...) sketch_final(sketch, &(XformRecipe){__VA_ARGS__})

/* `reach` is from the centre of the picture to its top. */
void sketch_view(Sketch *sketch, ViewOrigin view, double reach);

/* One of the ways to build a flame of a family. */
typedef void Construction(Sketch *sketch);

#define SKETCH_ONE_OF(sketch, ...)                                                \
    do {                                                                          \
        static Construction *const WAYS[] = {__VA_ARGS__};                        \
        WAYS[choose_index((sketch)->random, sizeof WAYS / sizeof *WAYS)](sketch); \
    } while (0)

#define RECIPE(construction, ...) Construction construction;
#include "breeding/recipes.def"
#undef RECIPE
