/* The flames that are open, and the one that is selected. */
#include "document.h"

#include "allocation.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

/* ---- Packs ---- */

static void give_flames(Document *document, OpenPack *pack, cuflame_pack *flames)
{
    int count = cuflame_pack_count(flames);
    pack->as_read = flames;
    pack->versions = allocated(calloc((size_t)count, sizeof(FlameVersion)));
    pack->homes = allocated(calloc((size_t)count, sizeof(Home)));
    for (int i = 0; i < count; i++)
        pack->versions[i].serial = ++document->revision;
}

static void release_flames(OpenPack *pack)
{
    for (int i = 0; i < cuflame_pack_count(pack->as_read); i++) {
        cuflame_flame_free(pack->versions[i].edited);
        free(pack->homes[i].path);
        free(pack->homes[i].xml);
    }
    free(pack->versions);
    free(pack->homes);
    cuflame_pack_free(pack->as_read);
}

void document_release(Document *document)
{
    for (int i = 0; i < document->pack_count; i++) {
        release_flames(&document->packs[i]);
        free(document->packs[i].path);
        free(document->packs[i].title);
    }
    free(document->packs);
    history_clear(&document->history);
    tdestroy(document->saved, free);
}

FlameId document_add(Document *document, OpenPack pack)
{
    give_flames(document, &pack, pack.as_read);
    pack.opened_from = document->selected;
    document->packs = grown(document->packs, (size_t)document->pack_count, sizeof pack);
    document->packs[document->pack_count] = pack;
    return (FlameId){document->pack_count++, 0};
}

bool document_add_flame(Document *document, const cuflame_flame *flame, const char *title,
                        FlameId *id, cuflame_error *error)
{
    char *xml = cuflame_flame_to_xml(flame, error);
    cuflame_pack *flames = xml ? cuflame_pack_parse(xml, strlen(xml), NULL, error) : NULL;
    free(xml);
    if (!flames)
        return false;
    OpenPack pack = {.title = copy_text(title), .as_read = flames, .is_only_here = true};
    *id = document_add(document, pack);
    return true;
}

void document_replace_pack(Document *document, int pack, cuflame_pack *flames)
{
    history_clear(&document->history); /* its ids may now mean other flames */
    release_flames(&document->packs[pack]);
    give_flames(document, &document->packs[pack], flames);
    document->packs[pack].is_only_here = false;
}

/* ---- Changes ---- */

void document_notify(const Document *document, Change change)
{
    if (document->listener)
        document->listener(document->listener_user, change);
}

void document_select(Document *document, FlameId id)
{
    if (!is_same_flame(id, document->selected))
        document->previous = document->selected;
    document->selected = id;
    history_end_gesture(&document->history);
    document_notify(document, CHANGE_SELECTION);
}

FlameId document_nearest(const Document *document, FlameId id)
{
    int last = document_pack_size(document, id.pack) - 1;
    return (FlameId){id.pack, id.entry < last ? id.entry : last};
}

void document_select_origin(Document *document)
{
    FlameId origin = document->packs[document->selected.pack].opened_from;
    document_select(document, document_nearest(document, origin));
}

FlameVersion document_swap_version(Document *document, FlameId id, FlameVersion version)
{
    FlameVersion *place = &document->packs[id.pack].versions[id.entry], replaced = *place;
    *place = version;
    place->serial = ++document->revision;
    return replaced;
}

/* ---- Finding a flame ---- */

int document_pack_size(const Document *document, int pack)
{
    return cuflame_pack_count(document->packs[pack].as_read);
}

int document_number(const Document *document, FlameId id)
{
    int number = id.entry;
    for (int pack = 0; pack < id.pack; pack++)
        number += document_pack_size(document, pack);
    return number;
}

int document_count(const Document *document)
{
    return document_number(document, (FlameId){document->pack_count, 0});
}

FlameId document_id(const Document *document, int number)
{
    FlameId id = {0, number};
    while (id.entry >= document_pack_size(document, id.pack))
        id.entry -= document_pack_size(document, id.pack++);
    return id;
}

const cuflame_entry *document_entry(const Document *document, FlameId id)
{
    return cuflame_pack_entry(document->packs[id.pack].as_read, id.entry);
}

const FlameVersion *document_version(const Document *document, FlameId id)
{
    return &document->packs[id.pack].versions[id.entry];
}

const cuflame_flame *document_flame(const Document *document, FlameId id)
{
    const cuflame_flame *edited = document_version(document, id)->edited;
    return edited ? edited : document_entry(document, id)->flame;
}

const char *document_own_name(const Document *document, FlameId id)
{
    const cuflame_flame *edited = document_version(document, id)->edited;
    return edited ? cuflame_flame_name(edited) : document_entry(document, id)->name;
}

const char *document_name(const Document *document, FlameId id)
{
    const char *name = document_own_name(document, id);
    return *name ? name : document->packs[id.pack].title;
}
