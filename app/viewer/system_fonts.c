/* Text in the desktop's own fonts: fontconfig finds them and SDL2_ttf draws them. */
#include "system_fonts.h"

#include "basics.h"
#include "text.h"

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
    FcPattern *found = TTF_WasInit() || TTF_Init() == 0 ? find_font(face.bold, character) : NULL;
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

static TTF_Font *font_with(Face face, uint32_t character)
{
    for (const OpenFont *open = open_fonts; open < open_fonts + COUNT_OF(open_fonts); open++)
        if (open->face.size == face.size && open->face.bold == face.bold &&
            open->character == character)
            return open->font;
    OpenFont *slot = &open_fonts[opened++ % COUNT_OF(open_fonts)];
    if (slot->font)
        TTF_CloseFont(slot->font);
    *slot = (OpenFont){face, character, open_font(face, character)};
    return slot->font;
}

/* A name in another script gets a font that has the first character which the usual one lacks. */
static TTF_Font *font_for(Face face, const char *text)
{
    TTF_Font *usual = font_with(face, 0);
    for (uint32_t character; usual && (character = utf8_next(&text));)
        if (!TTF_GlyphIsProvided32(usual, character))
            return font_with(face, character);
    return usual;
}

bool system_fonts_measure(Face face, const char *text, int *width)
{
    TTF_Font *font = font_for(face, text);
    return font && TTF_SizeUTF8(font, text, width, NULL) == 0;
}

SDL_Surface *system_fonts_draw(Face face, const char *text)
{
    TTF_Font *font = font_for(face, text);
    return font ? TTF_RenderUTF8_Blended(font, text, (SDL_Color){255, 255, 255, 255}) : NULL;
}

void system_fonts_release(void)
{
    for (size_t i = 0; i < COUNT_OF(open_fonts); i++)
        if (open_fonts[i].font)
            TTF_CloseFont(open_fonts[i].font);
    TTF_Quit();
    FcFini();
}
