/* The chosen xform's variations with their parameters, and the search for another. */
#include "variations_page.h"

#include "allocation.h"
#include "field.h"
#include "number_rows.h"
#include "ranges.h"
#include "variation_search.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

static const char SEARCH_NAME[] = "Add a variation\u2026";
static const double INDENT = 16;

/* ---- Those in use ---- */

/* A copy, since an edit replaces the flame that is being listed. */
typedef struct {
    cuflame_number *items;
    size_t count;
} Numbers;

static bool gather(void *user, const cuflame_number *number)
{
    Numbers *numbers = user;
    if (number->kind == CUFLAME_NUMBER_VARIATION || number->kind == CUFLAME_NUMBER_PARAMETER) {
        numbers->items = grown(numbers->items, numbers->count, sizeof *number);
        numbers->items[numbers->count++] = *number;
    }
    return true;
}

static const char *without_variation(const char *parameter, const char *variation)
{
    size_t length = strlen(variation);
    bool follows = strncmp(parameter, variation, length) == 0 && parameter[length] == '_';
    return follows ? parameter + length + 1 : parameter;
}

static Numbers numbers_of_chosen(const Editor *editor)
{
    Numbers numbers = {0};
    cuflame_flame_list(editor_flame(editor), xform_part(editor->chosen.xform).text, gather,
                       &numbers, NULL);
    return numbers;
}

static void uses(Panels *panels, Box box)
{
    Ui *ui = &panels->ui;
    Path part = xform_part(panels->editor->chosen.xform);
    Numbers numbers = numbers_of_chosen(panels->editor);
    Box column = ui_scroll_begin(ui, &panels->pages[PAGE_VARIATIONS], box);
    const char *variation = "";
    for (size_t i = 0; i < numbers.count; i++) {
        const cuflame_number *number = &numbers.items[i];
        const char *name = number->path + strlen(part.text) + 1;
        Box row = ui_next_row(&column), cross = box_cut_right(&row, UI_ROW);
        box_cut_right(&row, UI_GAP);
        if (number->kind == CUFLAME_NUMBER_PARAMETER) {
            box_cut_left(&row, INDENT);
            number_slider(panels, row, without_variation(name, variation), number, (Span){0});
            continue;
        }
        variation = name;
        number_slider(panels, row, name, number, (Span){.low = -2, .high = 2});
        if (ui_button(ui, cross, (Button){"\u00d7", .hint = "Remove this variation"}))
            editor_remove_variation(panels->editor, number->path);
    }
    ui_scroll_end(ui, &panels->pages[PAGE_VARIATIONS], column);
    free(numbers.items);
}

/* ---- The search ---- */

static void search_for(Search *search, const char *query)
{
    strings_free(&search->found);
    *search = (Search){.found = variations_matching(query)};
}

void variations_begin_search(Panels *panels)
{
    panels->editor->tab = TAB_XFORMS;
    panels->page = PAGE_VARIATIONS;
    search_for(&panels->variations, "");
    ui_focus(&panels->ui, widget_id(SEARCH_NAME), "");
}

/* A new xform's `linear` only holds the place: beside another variation it would mostly diverge.
 * One that runs before or after the main ones needs it, though. */
static bool replaces_by_default(const Editor *editor, const char *name)
{
    Numbers numbers = numbers_of_chosen(editor);
    bool is_fresh = numbers.count == 1 && numbers.items[0].value == 1 &&
                    fnmatch("*.linear?(3D)", numbers.items[0].path, FNM_EXTMATCH) == 0;
    free(numbers.items);
    return is_fresh && !*variation_stage(name);
}

static const char *advice(const Panels *panels)
{
    const Search *search = &panels->variations;
    if (search->found.count == 0)
        return "No such variation";
    return replaces_by_default(panels->editor, search->found.items[search->pointed])
               ? "It replaces linear; with Shift it is added"
               : "It is added; with Shift it replaces the others";
}

static void add_found(Panels *panels, int index)
{
    const Strings *found = &panels->variations.found;
    ui_focus(&panels->ui, 0, "");
    if (index >= (int)found->count)
        return;
    const char *name = found->items[index];
    editor_add_variation(panels->editor, name,
                         replaces_by_default(panels->editor, name) != panels->ui.shift_held);
}

static void results(Panels *panels, Box box)
{
    Ui *ui = &panels->ui;
    Search *search = &panels->variations;
    int count = (int)search->found.count;
    int step = ui_takes_key(ui, SDLK_DOWN) - ui_takes_key(ui, SDLK_UP);
    if (step != 0) {
        search->pointed = (int)clamped(search->pointed + step, 0, SDL_max(count - 1, 0));
        scroller_show_row(&search->scroller, search->pointed, UI_ROW);
    }
    canvas_box(ui->canvas, box, UI_RADIUS, COLOR_WELL);
    ui_label(ui, box_cut_bottom(&box, UI_ROW), 0.5, COLOR_DIM, advice(panels));
    Box column = ui_scroll_begin(ui, &search->scroller, box_grown(box, -2));
    for (int i = 0; i < count; i++) {
        Box row = box_cut_top(&column, UI_ROW);
        if (ui_list_row(ui, row, i == search->pointed))
            add_found(panels, i);
        if (ui->event.kind != UI_DRAW || !ui_shows(ui, row))
            continue;
        row = ui_text_room(row);
        ui_label(ui, box_cut_right(&row, 90), 1, COLOR_DIM,
                 variation_family(search->found.items[i]));
        ui_label(ui, row, 0, COLOR_TEXT, search->found.items[i]);
    }
    ui_scroll_end(ui, &search->scroller, column);
}

void variations_page(Panels *panels, Box box)
{
    Ui *ui = &panels->ui;
    Box whole = box;
    Typing typing = ui_field(ui, SEARCH_NAME, ui_next_row(&box), "", SEARCH_NAME);
    if (typing == TYPING_CHANGED)
        search_for(&panels->variations, ui->typed.text);
    if (typing == TYPING_ENTERED)
        add_found(panels, panels->variations.pointed);
    if (ui->focus == widget_id(SEARCH_NAME)) {
        ui->focus_box = whole; /* a click on a result does not end the search before it */
        results(panels, box);
    } else {
        uses(panels, box);
    }
}
