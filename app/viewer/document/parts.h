/* The xforms of a flame by their places, and the paths of their numbers. */
#pragma once

#include "cuflame.h"
#include "macros.h"

/* A text that can be handed around by value. */
typedef struct {
    char text[sizeof((cuflame_number){0}).path];
} Path;

PRINTF_LIKE(1) Path path_format(const char *format, ...);

typedef struct {
    int layer;
    bool is_final;
    int index;
} XformId;

static inline bool is_same_xform(XformId a, XformId b)
{
    return a.layer == b.layer && a.is_final == b.is_final && a.index == b.index;
}

/* As a user would type them, such as "xform.2.weight" or "layer.1.palette.hue". */
Path layer_path(int layer, const char *name);
Path xform_path(XformId xform, const char *name);
/* Likewise "xform" and "xform.2". */
Path xform_row(XformId xform);
Path xform_part(XformId xform);

/* NaN if the flame has no such number. */
double number_at(const cuflame_flame *flame, Path path);

/* A layer's xforms in one list, with the finals last. */
int xforms_listed(const cuflame_flame *flame, int layer);
XformId xform_listed_at(const cuflame_flame *flame, int layer, int place);
int xform_place(const cuflame_flame *flame, XformId xform);

/* The nearest that the flame has. */
XformId xform_within(const cuflame_flame *flame, XformId xform);

/* A copy that has only this layer. */
cuflame_flame *copy_layer_alone(const cuflame_flame *flame, int layer);
/* Removes the other layers, and hides the points of the other xforms, which still move the orbit.
 */
void show_xform_alone(cuflame_flame *flame, XformId xform);
