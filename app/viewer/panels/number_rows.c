/* Sliders for a flame's numbers. */
#include "number_rows.h"

#include "field.h"

#include <math.h>
#include <string.h>

/* It does not follow the value, or the bar would change under a drag. */
static Span span_for(const cuflame_number *number)
{
    if (number->high - number->low <= 400)
        return (Span){number->low, number->high, true, false};
    double reach =
        fmax(number->whole || number->is_whole_elsewhere ? 12 : 2, 2 * fabs(number->usual));
    return (Span){fmax(number->low, -reach), fmin(number->high, reach), false, false};
}

void number_slider(Panels *panels, Box box, const char *label, const cuflame_number *number,
                   Span span)
{
    Editor *editor = panels->editor;
    Ui *ui = &panels->ui;
    static const char *const OFF_ON[] = {"off", "on", NULL};
    cuflame_number shown = *number;
    if (shown.whole && shown.low == 0 && shown.high == 1 &&
        (!shown.words || strcmp(shown.words[0], "0") == 0))
        shown.words = OFF_ON;
    shown.whole |= number->is_whole_elsewhere && !ui->shift_held;
    double value;
    Slide slide =
        ui_slider(ui, box, label, &shown, span.low < span.high ? span : span_for(number), &value);
    if (slide == SLIDE_BEGUN || slide == SLIDE_CHOSEN)
        editor_begin(editor);
    if (slide == SLIDE_DRAGGED || slide == SLIDE_CHOSEN)
        editor_set(editor, path_format("%s", number->path), value);
    if (slide == SLIDE_TYPED)
        editor_type(editor, path_format("%s", number->path), ui->typed.text);
}

bool path_slider(Panels *panels, Box box, const char *label, Path path, Span span)
{
    cuflame_number number;
    if (!cuflame_flame_describe(editor_flame(panels->editor), path.text, &number, NULL))
        return false;
    number_slider(panels, box, label, &number, span);
    return true;
}

void number_rows(Panels *panels, Box *column, Path part, const NumberRow *rows, size_t count,
                 int across)
{
    int filled = 0;
    for (const NumberRow *row = rows; row < rows + count; row++) {
        Box line = {column->x, column->y, column->width, UI_ROW};
        filled += path_slider(panels, box_column(line, filled, across, UI_GAP), row->label,
                              path_format("%s%s", part.text, row->name), row->span);
        if (filled == across || (filled > 0 && row == rows + count - 1)) {
            ui_next_row(column);
            filled = 0;
        }
    }
}

bool search_field(Ui *ui, Box *column, Search *search, const char *placeholder)
{
    Typing typing = ui_field(ui, placeholder, ui_next_row(column), search->query, placeholder);
    if (typing != TYPING_CHANGED && typing != TYPING_CANCELLED)
        return false;
    SDL_utf8strlcpy(search->query, typing == TYPING_CHANGED ? ui->typed.text : "", QUERY_SIZE);
    search->pointed = 0;
    search->scroller.offset = 0;
    return true;
}
