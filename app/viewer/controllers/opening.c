/* Brings flames into the document. */
#include "opening.h"

#include "allocation.h"
#include "examples.h"
#include "making.h"
#include "message.h"

#include <stdlib.h>
#include <string.h>

static FlameId add_pack(Document *document, const ReadTask *task)
{
    const char *path = task->path, *title = path ? basename(path) : "pasted";
    OpenPack pack = {
        .path = path && can_be_read_again(path) ? copy_text(path) : NULL,
        .title = copy_text(strcmp(title, "-") == 0 ? "standard input" : title),
        .stamp = task->stamp,
        .as_read = task->flames,
        .is_only_here = !path,
    };
    return document_add(document, pack);
}

/* ---- At the start ---- */

static bool select_picked(Document *document, const Picking *picking)
{
    for (FlameId id = {0}; id.pack < document->pack_count; id.pack++) {
        const OpenPack *pack = &document->packs[id.pack];
        for (id.entry = 0; id.entry < document_pack_size(document, id.pack); id.entry++) {
            if (is_picked(picking, pack->as_read, id.entry)) {
                document_select(document, id);
                message_about_entry(pack->title, id.entry, document_entry(document, id));
                return true;
            }
        }
    }
    message("no flame has that index or name");
    return false;
}

bool open_at_start(Document *document, const ReadSettings *settings, Operands files, bool is_blank)
{
    Strings paths = files.count > 0 || is_blank ? inputs_list(files) : examples_list();
    for (size_t i = 0; i < paths.count; i++) {
        ReadTask task = {.settings = settings, .path = paths.items[i]};
        if (read_now(&task))
            add_pack(document, &task);
        else
            message("%s: %s", task.path, task.base.error.message);
    }
    strings_free(&paths);
    if (is_blank)
        document_select(document, document_add_blank(document));
    return is_blank || (document->pack_count > 0 && select_picked(document, &settings->picking));
}

/* ---- While the window is open ---- */

static void finish_adding(Task *base)
{
    ReadTask *task = (ReadTask *)base;
    const Browser *browser = base->user;
    if (base->succeeded)
        add_pack(browser->view->document, task);
    else if (!base->cancelled)
        toast_show(browser->view->toast, TOAST_ERROR, "%s: %s",
                   task->path ? task->path : "the pasted text", base->error.message);
    free(task->path);
    free(task->xml);
}

static void finish_and_show(Task *base)
{
    Browser *browser = base->user;
    Document *document = browser->view->document;
    finish_adding(base);
    if (base->succeeded) {
        browser_close(browser);
        document_select(document, (FlameId){document->pack_count - 1, 0});
    }
}

void open_dropped(Browser *browser, const ReadSettings *settings, const char *path)
{
    Strings paths = inputs_list((Operands){(char **)&path, 1});
    for (size_t i = 0; i < paths.count; i++) {
        ReadTask task = {.base.finish = i == 0 ? finish_and_show : finish_adding,
                         .settings = settings,
                         .path = copy_text(paths.items[i]),
                         .base.user = browser};
        read_later(browser->view->background_worker, task);
    }
    strings_free(&paths);
}

void open_pasted(Browser *browser, const ReadSettings *settings)
{
    char *text = allocated(SDL_GetClipboardText());
    ReadTask task = {.base.finish = finish_and_show,
                     .settings = settings,
                     .xml = copy_text(text),
                     .base.user = browser};
    read_later(browser->view->background_worker, task);
    SDL_free(text);
}
