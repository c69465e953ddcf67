/* Picks the flame to view. */
#include "browser.h"

#include "ranges.h"

void browser_start(Browser *browser, FlameView *view, uint64_t seed)
{
    *browser =
        (Browser){.view = view,
                  .thumbnails = {view->document, &view->depth, view->background_worker, seed},
                  .flames = {.kind = GRID_OF_FLAMES, .window = view->window},
                  .mutations = {.kind = GRID_OF_MUTATIONS, .window = view->window}};
}

void browser_stop(Browser *browser)
{
    grid_reset(&browser->flames, 0);
    grid_reset(&browser->mutations, 0);
}

static void select_number(Document *document, int number)
{
    document_select(document, document_id(document, wrapped(number, document_count(document))));
}

void browse_to_neighbour(FlameView *view, int sign)
{
    Document *document = view->document;
    select_number(document, document_number(document, document->selected) + sign);
}

void browse_to_end(FlameView *view, int sign)
{
    select_number(view->document, sign > 0 ? -1 : 0);
}

static void follow_count(Browser *browser)
{
    int count = document_count(browser->view->document);
    if (browser->flames.count != count)
        grid_reset(&browser->flames, count);
}

void browser_toggle_flames(Browser *browser)
{
    ThumbnailGrid *grid = &browser->flames;
    const Document *document = browser->view->document;
    browser->open = browser->open == grid ? NULL : grid;
    if (browser->open) {
        follow_count(browser);
        grid_select(grid, document_number(document, document->selected));
        grid->scroll = grid->scroll_target;
    }
}

void browser_breed(Browser *browser)
{
    cuflame_flame *parent = flame_view_copy(browser->view);
    if (!parent)
        return;
    ThumbnailGrid *grid = browser->open = &browser->mutations;
    grid_reset(grid, MUTATION_CELLS);
    grid->cells[MUTATION_PARENT].flame = parent;
    grid->selected = MUTATION_PARENT;
}

void browser_go_back(Browser *browser)
{
    document_select_origin(browser->view->document);
    if (browser->open == &browser->mutations)
        browser_breed(browser);
}

void browser_close(Browser *browser)
{
    browser->open = NULL;
}

void browser_choose(Browser *browser)
{
    const ThumbnailGrid *grid = browser->open;
    const cuflame_flame *mutation = grid->cells[grid->selected].flame;
    if (grid->kind == GRID_OF_FLAMES) {
        select_number(browser->view->document, grid->selected);
        browser_close(browser);
    } else if (grid->selected == MUTATION_PARENT) {
        browser_close(browser);
    } else if (mutation && flame_view_adopt(browser->view, mutation, "mutation")) {
        browser_breed(browser);
    }
}

bool browser_update(Browser *browser)
{
    follow_count(browser);
    bool scrolling = grid_glide(browser->open);
    thumbnails_update(&browser->thumbnails, browser->open);
    return scrolling;
}
