/* Text in the desktop's own fonts: fontconfig finds them and SDL2_ttf draws them. */
#include "system_fonts.h"

#include "allocation.h"
#include "macros.h"
#include "message.h"
#include "surface.h"
#include "utf8.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>

typedef struct {
    Face face;
    uint32_t character; /* that it was chosen for; 0 for the desktop's first choice */
    TTF_Font *font;     /* NULL if none was found */
} OpenFont;

/* The oldest gives way when it is full. */
static OpenFont open_fonts[32];
static size_t opened;

static FcPattern *find_font(bool bold, uint32_t character)
{
    FcPattern *wanted = allocated(FcNameParse((const FcChar8 *)"sans-serif:scalable=true"));
    FcPatternAddInteger(wanted, FC_WEIGHT, bold ? FC_WEIGHT_DEMIBOLD : FC_WEIGHT_REGULAR);
    if (character) {
        FcCharSet *set = allocated(FcCharSetCreate());
        FcCharSetAddChar(set, character);
        FcPatternAddCharSet(wanted, FC_CHARSET, set);
        FcCharSetDestroy(set);
    }
    FcConfigSubstitute(NULL, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcPattern *found = FcFontMatch(NULL, wanted, &result);
    FcPatternDestroy(wanted);
    return found;
}

static TTF_Font *open_font(Face face, uint32_t character)
{
    FcPattern *found = find_font(face.bold, character);
    if (!found)
        return NULL;
    FcChar8 *path;
    int index = 0;
    FcPatternGetInteger(found, FC_INDEX, 0, &index);
    TTF_Font *font = FcPatternGetString(found, FC_FILE, 0, &path) == FcResultMatch
                         ? TTF_OpenFontIndex((const char *)path, face.size, index)
                         : NULL;
    FcPatternDestroy(found);
    if (font)
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    return font;
}

/* One that has the character if there is any. For 0 it is the desktop's first choice. */
static TTF_Font *font_with(Face face, uint32_t character)
{
    for (const OpenFont *open = open_fonts; open < open_fonts + COUNT_OF(open_fonts); open++)
        if (open->face.size == face.size && open->face.bold == face.bold &&
            (open->character == character ||
             (character && open->font && TTF_GlyphIsProvided32(open->font, character))))
            return open->font;
    OpenFont *slot = &open_fonts[opened++ % COUNT_OF(open_fonts)];
    if (slot->font)
        TTF_CloseFont(slot->font);
    *slot = (OpenFont){face, character, open_font(face, character)};
    return slot->font;
}

static TTF_Font *font_for(Face face, uint32_t character)
{
    TTF_Font *usual = font_with(face, 0);
    return !usual || TTF_GlyphIsProvided32(usual, character) ? usual : font_with(face, character);
}

/* A stretch of text in one font. A name in several scripts takes several. */
typedef struct {
    char text[512];
    TTF_Font *font; /* good until the next run */
    int width;
} TextRun;

/* Steps over the next run. False at the end, and without a font. */
static bool next_run(Face face, const char **text, TextRun *run)
{
    const char *start = *text, *next = start;
    uint32_t first = utf8_next(&next);
    TTF_Font *font = first ? font_for(face, first) : NULL;
    if (!font)
        return false;
    do
        *text = next;
    while (*next && font_for(face, utf8_next(&next)) == font);
    SDL_snprintf(run->text, sizeof run->text, "%.*s", (int)(*text - start), start);
    run->font = font_for(face, first);
    return run->font && TTF_SizeUTF8(run->font, run->text, &run->width, NULL) == 0;
}

int system_fonts_measure(Face face, const char *text)
{
    int width = 0;
    for (TextRun run; next_run(face, &text, &run);)
        width += run.width;
    return width;
}

SDL_Surface *system_fonts_draw(Face face, const char *text)
{
    int width = system_fonts_measure(face, text);
    const TTF_Font *usual = font_with(face, 0);
    if (!usual || width == 0)
        return NULL;
    const int margin = face.size / 4; /* for taller scripts */
    int x = 0, baseline = margin + TTF_FontAscent(usual);
    SDL_Surface *line = surface_new(width, TTF_FontHeight(usual) + 2 * margin);
    for (TextRun run; next_run(face, &text, &run); x += run.width) {
        SDL_Surface *part =
            TTF_RenderUTF8_Blended(run.font, run.text, (SDL_Color){255, 255, 255, 255});
        if (!part)
            continue;
        SDL_SetSurfaceBlendMode(part, SDL_BLENDMODE_NONE);
        SDL_BlitSurface(part, NULL, line,
                        &(SDL_Rect){x, baseline - TTF_FontAscent(run.font), 0, 0});
        SDL_FreeSurface(part);
    }
    return line;
}

bool system_fonts_start(void)
{
    if (TTF_Init() != 0) {
        message("cannot draw text: %s", TTF_GetError());
        return false;
    }
    if (font_with((Face){.size = 12}, 0))
        return true;
    message("the viewer needs a font, and fontconfig finds none that can be opened: install one "
            "(package fonts-dejavu-core)");
    system_fonts_stop();
    return false;
}

void system_fonts_stop(void)
{
    for (size_t i = 0; i < COUNT_OF(open_fonts); i++)
        if (open_fonts[i].font)
            TTF_CloseFont(open_fonts[i].font);
    TTF_Quit();
    FcFini();
}
