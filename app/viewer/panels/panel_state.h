/* What the editor's panels work on, and what they remember from one pass to the next. */
#pragma once

#include "browser.h"
#include "controls.h"
#include "diagnosis.h"
#include "handles.h"
#include "palette_shelf.h"
#include "saver.h"
#include "string_list.h"

typedef enum { PAGE_VARIATIONS, PAGE_AFFINE, PAGE_XAOS, PAGE_COUNT } XformPage;

enum { QUERY_SIZE = 96 };

typedef struct {
    char query[QUERY_SIZE];
    Strings found;
    int pointed;
    Scroller scroller;
} Search;

typedef enum { PROMPT_NONE, PROMPT_SAVE_AS, PROMPT_PALETTE } PromptKind;

typedef struct {
    PromptKind kind;
    cuflame_error objection; /* to what was entered last */
    bool may_replace;        /* entering it again overrules the objection */
} Prompt;

/* Start it from zero, with the canvas and what it borrows. */
typedef struct {
    Ui ui;
    Editor *editor;
    Handles *handles;
    const Diagnosis *diagnosis;
    PaletteShelf *shelf;
    Browser *browser;
    Saver *saver;

    XformPage page;
    Scroller xforms, pages[PAGE_COUNT], tabs[TAB_COUNT];
    int place_in_sight;  /* of the xform that the list last scrolled to */
    Search variations;   /* its results cover the page while it has the focus */
    Search palettes;     /* has no results of its own */
    uint64_t palette_of; /* the serial of the version that got the palette it points at */
    Search numbers;      /* of paths */
    uint64_t numbers_of; /* the serial of the version that was searched; 0 for none */

    bool shows_recipes;
    Box recipes_button;
    Prompt prompt;
} Panels;
