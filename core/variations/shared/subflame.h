/* For variations that hold a flame of their own. They draw from a cloud of its points, which
 * core/subflame has put in their table. */
#pragma once

#include "kernel/variation.h"

/* The numbers of a point in a cloud. A float holds half of its marks. */
enum { CLOUD_X, CLOUD_Y, CLOUD_Z, CLOUD_COLOR, CLOUD_LOW_MARKS, CLOUD_HIGH_MARKS, CLOUD_STRIDE };

/* The values of `color_mode`. From the third on, they say what becomes the palette coordinate. */
enum {
    SUBFLAME_PAINT = -2,
    SUBFLAME_NO_COLOR,
    SUBFLAME_COLOR,
    SUBFLAME_RED,
    SUBFLAME_GREEN,
    SUBFLAME_BLUE,
    SUBFLAME_BRIGHTNESS
};

/* clang-format off */

/* For a use that no file has made. It is not JWildfire's default, so a file must give its own. */
#define SUBFLAME_TRIANGLE \
    "<flame name=\"triangle\">\n" \
    "<xform weight=\"1\" color=\"0\" linear=\"1\" coefs=\"0.5 0 0 0.5 -0.5 0.4\"/>\n" \
    "<xform weight=\"1\" color=\"0.5\" linear=\"1\" coefs=\"0.5 0 0 0.5 0.5 0.4\"/>\n" \
    "<xform weight=\"1\" color=\"1\" linear=\"1\" coefs=\"0.5 0 0 0.5 0 -0.4\"/>\n" \
    "<color index=\"0\" rgb=\"255 255 255\"/>\n" \
    "<color index=\"255\" rgb=\"255 255 255\"/>\n" \
    "</flame>\n"

/* The reader counts on the order of the texts. The sequence is one of files, or of the frames of
 * motion curves, and has no effect. */
#define SUBFLAME_ITEMS(usual_color_mode) \
    PARAM(scale, 1) PARAM(angle, 0) PARAM(offset_x, 0) PARAM(offset_y, 0) PARAM(offset_z, 0) \
    PARAM(colorscale_z, 0) PARAM(color_mode, usual_color_mode, WHOLE) \
    PARAM(flame_is_sequence, 0, WHOLE) PARAM(flame_sequence_start, 1, WHOLE) \
    PARAM(flame_sequence_end, 0, WHOLE) PARAM(flame_sequence_repeat, 1, WHOLE) \
    PARAM(flame_sequence_digits, 4, WHOLE) \
    TEXT(flame, SUBFLAME_TRIANGLE, HOLDS_FLAME) TEXT(flame_filename, "") \
    DERIVED(turn_x, turn_y, points, from_color, from_red, from_green, from_blue) \
    DERIVED(coloring_marks, forced_marks) TABLE \
    TRAIT(OF_JWILDFIRE) TRAIT(COLORS) TRAIT(HIDES) TRAIT(PAINTS)

#define SUBFLAME_PREPARE(p) \
    do { \
        real mode = r_clamp(r_round((p)->color_mode), SUBFLAME_PAINT, SUBFLAME_BRIGHTNESS); \
        (p)->turn_x = (p)->scale * r_cos((p)->angle * (PI / 180)); \
        (p)->turn_y = (p)->scale * r_sin((p)->angle * (PI / 180)); \
        (p)->from_color = mode <= SUBFLAME_COLOR; \
        (p)->from_red = subflame_channel_share(mode, SUBFLAME_RED, R(0.299)); \
        (p)->from_green = subflame_channel_share(mode, SUBFLAME_GREEN, R(0.588)); \
        (p)->from_blue = subflame_channel_share(mode, SUBFLAME_BLUE, R(0.113)); \
        (p)->coloring_marks = mode == SUBFLAME_NO_COLOR ? 0 : MARK_PAINTED; \
        (p)->forced_marks = mode == SUBFLAME_PAINT ? MARK_PAINTED : 0; \
    } while (0)

#define SUBFLAME_TABULATE(p, texts, table) \
    do { \
        if (*(texts)[1]) \
            table_fail(table, "flame_filename names a file, and a flame may read none"); \
        const InnerCloud *cloud = table_sample_cloud(table, (texts)[0]); \
        (p)->table_start = cloud ? (double)cloud->start : 0; \
        (p)->points = cloud ? (double)cloud->points : 0; \
    } while (0)

/* clang-format on */

KERNEL_FUNCTION real subflame_channel_share(real mode, int channel, real in_brightness)
{
    return (mode == SUBFLAME_BRIGHTNESS ? in_brightness : mode == (real)channel ? 1 : 0) / 255;
}

typedef struct {
    const float *cloud;
    real points;
    affine2 placing;
    real z_scale, z_offset, z_by_color;
    real from_color;
    vec3 from_paint;
    real coloring_marks, forced_marks; /* MARK_PAINTED in any mode that colours; that paints all */
} Subflame;

/* A point of the inner flame, placed, and what it would make of the walker's colour and marks. */
typedef struct {
    vec3 v;
    real color;
    uint32_t marks;
} InnerPoint;

KERNEL_FUNCTION InnerPoint subflame_draw(Subflame flame, Walker *w)
{
    uint32_t drawn = multiply_high(random_next(&w->random), (uint32_t)(int32_t)flame.points);
    int32_t at = (int32_t)drawn * CLOUD_STRIDE;
    const float *cloud = flame.cloud;
    real color = (real)cloud[at + CLOUD_COLOR];
    uint32_t marks = (uint32_t)(int32_t)cloud[at + CLOUD_LOW_MARKS] |
                     (uint32_t)(int32_t)cloud[at + CLOUD_HIGH_MARKS] << 16;
    real z = flame.z_scale * (real)cloud[at + CLOUD_Z] + flame.z_offset + flame.z_by_color * color;

    uint32_t coloring = marks & MARK_HIDDEN ? 0 : (uint32_t)(int32_t)flame.coloring_marks;
    uint32_t painted = (marks | (uint32_t)(int32_t)flame.forced_marks) & coloring;
    real new_color = flame.from_color * color + dot(flame.from_paint, unpacked_paint(marks));
    InnerPoint point = {affine_apply(flame.placing,
                                     xyz((real)cloud[at + CLOUD_X], (real)cloud[at + CLOUD_Y], z)),
                        coloring ? new_color : w->color,
                        painted ? marks | MARK_PAINTED
                                : (w->marks & ~MARK_HIDDEN) | (marks & MARK_HIDDEN)};
    return point;
}

/* Gives the walker the point's colour and marks, if `wanted`. */
KERNEL_FUNCTION void subflame_dye(Walker *w, InnerPoint point, bool wanted)
{
    w->color = wanted ? point.color : w->color;
    w->marks = wanted ? point.marks : w->marks;
}

/* clang-format off */

/* An initializer of a Subflame. */
#define SUBFLAME_OF(p, w) \
    {TABLE_OF(p, w), (p).points, \
     {(p).turn_x, (p).turn_y, -(p).turn_y, (p).turn_x, (p).offset_x, (p).offset_y}, \
     (p).scale, (p).offset_z, (p).colorscale_z, \
     (p).from_color, {(p).from_red, (p).from_green, (p).from_blue}, \
     (p).coloring_marks, (p).forced_marks}

/* clang-format on */
