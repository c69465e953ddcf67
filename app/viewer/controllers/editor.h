/* The editor: which xform is chosen, and the edits that its panels and keys make. An edit that is
 * refused says why in a toast. */
#pragma once

#include "flame_view.h"
#include "triangle.h"

typedef enum { TAB_XFORMS, TAB_PALETTE, TAB_CAMERA, TAB_TONE, TAB_ALL, TAB_COUNT } EditorTab;

/* Start it from zero, with its view. */
typedef struct {
    FlameView *view;
    bool is_open;
    EditorTab tab;
    FlameId flame;
    MapId chosen; /* the xform, and which of its maps the triangle stands for */
    bool shows_alone;
} Editor;

/* The selected flame, until the next edit. NULL if it cannot be rendered. */
const cuflame_flame *editor_flame(const Editor *editor);
/* Of its version. */
uint64_t editor_serial(const Editor *editor);
/* Keeps the choice within the flame, whoever has changed that. */
void editor_follow(Editor *editor);

void editor_choose(Editor *editor, XformId xform);
void editor_choose_neighbour(Editor *editor, int sign);
void editor_toggle_alone(Editor *editor);
void editor_toggle_post(Editor *editor);

/* Begins a step to undo, to which the next three calls add. False if there is no flame. */
bool editor_begin(Editor *editor);
void editor_set_all(Editor *editor, const PathValue *numbers, int count);
void editor_set(Editor *editor, Path path, double value);
void editor_set_triangle(Editor *editor, Triangle triangle);

/* Each of the rest is a step of its own. What is added gets chosen. */
void editor_type(Editor *editor, Path path, const char *typed);
void editor_rename(Editor *editor, const char *name);
void editor_set_palette(Editor *editor, const cuflame_palettes *palettes, int index);
/* Gives the xforms colours from one end of the palette to the other. */
void editor_spread_colors(Editor *editor);

void editor_add_xform(Editor *editor);
void editor_add_final(Editor *editor);
void editor_copy_xform(Editor *editor);
void editor_remove_xform(Editor *editor);

void editor_add_layer(Editor *editor);
void editor_copy_layer(Editor *editor);
void editor_remove_layer(Editor *editor);

void editor_add_variation(Editor *editor, const char *name, bool replaces);
void editor_remove_variation(Editor *editor, const char *path);
