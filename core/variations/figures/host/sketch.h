/* Writes the rows that variations/shared/figure.h draws. Host C, in double. */
#pragma once

#ifndef REAL_IS_DOUBLE
#define REAL_IS_DOUBLE 1
#endif

#include "variations/resource.h"
#include "variations/shared/figure.h"

#include <stdlib.h>
#include <string.h>

#define SKETCH_DEGREE (PI / 180)

static inline void sketch_numbers(Table *table, const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        table_add(table, numbers[i]);
}

#define SKETCH_ROW(table, ...)                           \
    sketch_numbers(table, (const double[]){__VA_ARGS__}, \
                   sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

static inline void sketch_line(Table *table, vec3 from, vec3 to, double color)
{
    SKETCH_ROW(table, from.x, from.y, to.x, to.y, color);
}

/* Levels from 0 to 255, as the one number that figure_paint takes. */
static inline double sketch_paint(vec3 levels)
{
    return 65536 * r_floor(r_clamp(levels.x, 0, 255)) + 256 * r_floor(r_clamp(levels.y, 0, 255)) +
           r_floor(r_clamp(levels.z, 0, 255));
}

/* Refuses a count outside its range, by the parameter's name. */
static inline bool sketch_within(Table *table, const char *name, double count, int least, int most)
{
    return (count >= least && count <= most) ||
           table_fail(table, "%s must be from %d to %d", name, least, most);
}

typedef struct {
    Table *table;
    vec3 place, step;
    double color;
} Turtle;

static inline Turtle turtle_at(Table *table, double x, double y, double step)
{
    return (Turtle){table, xyz(x, y, 0), xyz(step, 0, 0), 0};
}

KERNEL_FUNCTION void turtle_left(Turtle *turtle, double degrees)
{
    turtle->step = turned(turtle->step, degrees * SKETCH_DEGREE);
}

static inline void turtle_draw(Turtle *turtle)
{
    vec3 from = turtle->place;
    turtle->place = plus(from, turtle->step);
    sketch_line(turtle->table, from, turtle->place, turtle->color);
}
