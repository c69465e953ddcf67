/* Makes new flames: blank, random or crossed. */
#include "making.h"

#include "allocation.h"
#include "ranges.h"
#include "unsaved.h"

#include <stdlib.h>

/* Until it is edited there is nothing to lose, so it counts as saved. */
FlameId document_add_blank(Document *document)
{
    cuflame_flame *flame = allocated(cuflame_flame_blank(NULL));
    FlameId id = {0};
    if (!document_add_flame(document, flame, "new", &id, NULL))
        allocated(NULL);
    char *xml = allocated(cuflame_flame_to_xml(document_flame(document, id), NULL));
    document_mark_saved(document, xml);
    free(xml);
    cuflame_flame_free(flame);
    return id;
}

void make_blank(Browser *browser)
{
    browser_close(browser);
    document_select(browser->view->document, document_add_blank(browser->view->document));
}

typedef struct {
    Task base;
    cuflame_breeding_options options;
    const char *recipe;
    cuflame_flame *mother, *father; /* both NULL for a random flame */
    cuflame_flame *child;
} BreedingTask;

static bool run_task(Task *base)
{
    BreedingTask *task = (BreedingTask *)base;
    if (!task->father && !base->cancelled)
        task->father = cuflame_flame_from_recipe(task->recipe, CUFLAME_BACKDROP_ANY, &task->options,
                                                 &base->error);
    if (task->father && !base->cancelled)
        task->child = task->mother ? cuflame_flame_cross(task->mother, task->father, &task->options,
                                                         &base->error)
                                   : copy_flame(task->father);
    return task->child != NULL;
}

static void finish_task(Task *base)
{
    BreedingTask *task = (BreedingTask *)base;
    Browser *browser = base->user;
    if (base->succeeded && !base->cancelled) {
        browser_close(browser);
        flame_view_adopt(browser->view, task->child, task->mother ? "cross" : "random");
    } else if (!base->cancelled) {
        toast_show(browser->view->toast, TOAST_ERROR, "%s", base->error.message);
    }
    cuflame_flame_free(task->mother);
    cuflame_flame_free(task->father);
    cuflame_flame_free(task->child);
}

static void breed_later(Browser *browser, BreedingTask plan)
{
    BreedingTask *task = allocated(malloc(sizeof *task));
    *task = plan;
    task->base = (Task){.run = run_task, .finish = finish_task, .user = browser};
    task->options.seed = browser->thumbnails.next_seed++;
    worker_submit(browser->view->background_worker, &task->base);
}

void make_random(Browser *browser, const char *recipe)
{
    breed_later(browser, (BreedingTask){.recipe = recipe});
}

static FlameId partner_of_selected(const Document *document)
{
    FlameId previous = document_nearest(document, document->previous);
    int next = document_number(document, document->selected) + 1;
    return is_same_flame(previous, document->selected)
               ? document_id(document, wrapped(next, document_count(document)))
               : previous;
}

void make_cross(Browser *browser)
{
    const Document *document = browser->view->document;
    FlameId partner = partner_of_selected(document);
    const cuflame_flame *father =
        is_same_flame(partner, document->selected) ? NULL : document_flame(document, partner);
    cuflame_flame *mother = flame_view_copy(browser->view);
    if (!mother)
        return;
    toast_show(browser->view->toast, TOAST_HINT, "Crossing with %s",
               father ? document_name(document, partner) : "a random flame");
    breed_later(browser,
                (BreedingTask){.mother = mother, .father = father ? copy_flame(father) : NULL});
}
