/* The flames that are open, in one numbered row, and the one that is selected. The document knows
 * nothing of windows, threads or the clock; edits.h, unsaved.h and reload.h do the rest on it. */
#pragma once

#include "history.h"
#include "stamp.h"

/* See home_file.h. */
typedef struct {
    char *path;        /* or NULL */
    char *xml;         /* what was written there */
    struct stat stamp; /* of the file as it was written */
} Home;

/* The flames of a file, or those that were pasted or made here. */
typedef struct {
    char *path;        /* NULL if there is no file to watch */
    char *title;       /* for the screen */
    struct stat stamp; /* of the file when it was read */
    cuflame_pack *as_read;
    bool is_only_here; /* its flames were bred, pasted or recovered, or a save has replaced them */

    FlameVersion *versions; /* one for each entry */
    Home *homes;            /* likewise */
    FlameId opened_from;    /* what was selected when it came */
} OpenPack;

/* Start it from zero, with its palettes. Nothing is selected until it has a pack. */
typedef struct {
    const cuflame_palettes *palettes; /* for edits to choose from */
    OpenPack *packs;
    int pack_count;
    FlameId selected;
    FlameId previous; /* the latest other one that was selected; its file may have shrunk since */
    History history;
    void *saved;       /* a tree of tsearch(), with the XML of each flame that was saved */
    uint64_t revision; /* rises whenever a flame comes, changes or is saved */

    /* Unless it is NULL, it hears of each selection and of each edit of the selected flame. */
    void (*listener)(void *user, Change change);
    void *listener_user;
} Document;

void document_release(Document *document);

/* Takes over the flames and the strings, and fills in the last three members. Returns the id of the
 * pack's first flame. */
FlameId document_add(Document *document, OpenPack pack);
/* Adds a copy of a flame that no file holds. Fails if the flame is not valid. */
bool document_add_flame(Document *document, const cuflame_flame *flame, const char *title,
                        FlameId *id, cuflame_error *error);
/* Puts other flames, without edits, in the place of a pack's own, and takes them over. */
void document_replace_pack(Document *document, int pack, cuflame_pack *flames);

void document_select(Document *document, FlameId id);
/* Selects the flame that was selected when this one was made or opened. */
void document_select_origin(Document *document);

/* Takes over a version, which gets its serial here, and hands back the one that it replaces. */
FlameVersion document_swap_version(Document *document, FlameId id, FlameVersion version);
void document_notify(const Document *document, Change change);

/* The row of all flames, counted from 0. */
int document_count(const Document *document);
int document_number(const Document *document, FlameId id);
FlameId document_id(const Document *document, int number);

/* For an id whose file may have shrunk since. */
FlameId document_nearest(const Document *document, FlameId id);

int document_pack_size(const Document *document, int pack);
/* The flame as it was read. */
const cuflame_entry *document_entry(const Document *document, FlameId id);
const FlameVersion *document_version(const Document *document, FlameId id);
/* With its edits. NULL if it cannot be rendered. */
const cuflame_flame *document_flame(const Document *document, FlameId id);
const char *document_own_name(const Document *document, FlameId id);
/* That, or else its file's. */
const char *document_name(const Document *document, FlameId id);
