/* The window itself: opening it, and following its size. */
#pragma once

#include "canvas.h"
#include "cuflame.h"

enum { MIN_WINDOW_SIDE = 160 };

/* What panels take of the window, in points. */
typedef struct {
    double top, right, bottom;
    double least_width, least_height; /* in a smaller window all is drawn smaller */
} Panelling;

typedef struct {
    SDL_Window *handle;
    Canvas canvas;
    bool is_accelerated;
    double chosen_scale;   /* of the canvas; 0 to follow the screen's density */
    SDL_Point size;        /* pixels */
    cuflame_point pointer; /* likewise */
    Panelling panelling;
    SDL_Rect stage; /* the pixels that the panels leave to the picture */
    /* As of the event in hand, which SDL's own state may be ahead of. */
    bool ctrl_held, shift_held;
    bool needs_drawing;   /* once it can show the change */
    bool has_new_picture; /* from the live render, which is always worth drawing */
} Window;

/* Says why if it fails. */
bool window_open(Window *window, SDL_Point size, bool full_screen, double chosen_scale);
void window_close(Window *window);

/* Takes the size and the screen's density anew. Returns whether the stage's size changed. */
bool window_measure(Window *window);
/* The pixel at the position of a mouse event. */
cuflame_point window_pixel_at(const Window *window, int x, int y);
cuflame_point window_in_points(const Window *window, cuflame_point pixel);

/* From the stage's corner, in pixels. */
cuflame_point window_pointer_on_stage(const Window *window);
bool window_points_at_stage(const Window *window);
/* Between these two the canvas is the stage. */
void window_enter_stage(Window *window);
void window_leave_stage(Window *window);

/* Puts a flame's name into the title. */
void window_show_name(Window *window, const char *name);
bool window_is_full_screen(const Window *window);
/* If it fails, SDL_GetError says why. */
bool window_toggle_full_screen(Window *window);
