/* Sliders for a flame's numbers, by their paths. */
#pragma once

#include "panel_state.h"
#include "slider.h"

/* An empty span is chosen from the number's range and default. */
void number_slider(Panels *panels, Box box, const char *label, const cuflame_number *number,
                   Span span);

/* Returns false, and shows nothing, if the flame has no such number. */
bool path_slider(Panels *panels, Box box, const char *label, Path path, Span span);

typedef struct {
    const char *label, *name;
    Span span;
} NumberRow;

/* Takes rows from a column, `across` sliders to each. `part` is "" or ends in a full stop. */
void number_rows(Panels *panels, Box *column, Path part, const NumberRow *rows, size_t count,
                 int across);

/* A field at the top of a column. Returns whether the query has changed. */
bool search_field(Ui *ui, Box *column, Search *search, const char *placeholder);
