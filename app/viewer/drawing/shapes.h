/* Draws smooth lines, triangles and gradients on the canvas. */
#pragma once

#include "canvas.h"
#include "cuflame.h"

/* The ends may lie far outside the canvas. With `dash` above 0, dashes and gaps are that long. */
void canvas_line(Canvas *canvas, cuflame_point from, cuflame_point to, double width, double dash,
                 SDL_Color color);
void canvas_triangle(Canvas *canvas, const cuflame_point corners[3], SDL_Color color);
void canvas_dot(Canvas *canvas, cuflame_point middle, double radius, SDL_Color color);

/* Red, green and blue are from 0 to 1. */
SDL_Color color_of(const double rgb[3]);
SDL_Color color_faded(SDL_Color color, double opacity);

/* Bands of these colours, from left to right. */
void canvas_gradient(Canvas *canvas, Box box, double (*rgb)[3], int count);
