/* Rectangles of bins or pixels, and arrays that hold them row by row. */
#pragma once

#include "kernel/compiler.h"

typedef struct {
    int32_t left, top, right, bottom; /* the last two lie outside */
} Area;

KERNEL_FUNCTION bool area_has(Area area, int32_t x, int32_t y)
{
    return x >= area.left && x < area.right && y >= area.top && y < area.bottom;
}

KERNEL_FUNCTION int64_t area_index(Area area, int32_t x, int32_t y)
{
    return (int64_t)(y - area.top) * (area.right - area.left) + (x - area.left);
}

KERNEL_FUNCTION int32_t within_span(int32_t at, int32_t first, int32_t last)
{
    return at < first ? first : at > last ? last : at;
}

/* The part of `area` that lies in `bounds`. */
KERNEL_FUNCTION Area area_within(Area area, Area bounds)
{
    Area part = {within_span(area.left, bounds.left, bounds.right),
                 within_span(area.top, bounds.top, bounds.bottom),
                 within_span(area.right, bounds.left, bounds.right),
                 within_span(area.bottom, bounds.top, bounds.bottom)};
    return part;
}

KERNEL_FUNCTION Area area_around(int32_t x, int32_t y, int32_t reach)
{
    Area area = {x - reach, y - reach, x + reach + 1, y + reach + 1};
    return area;
}
