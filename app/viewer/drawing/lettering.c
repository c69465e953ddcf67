/* Turns a line of text into pixels. */
#include "lettering.h"

#include "basics.h"
#include "font.h"

#include <stdlib.h>
#include <string.h>

#ifdef HAVE_SYSTEM_FONTS
#include "system_fonts.h"
#endif

/* It lacks two signs that the overlay uses. Release the result with free(). */
static char *for_builtin_font(const char *text)
{
    char *plain = copy_text(text);
    for (char *sign; (sign = strstr(plain, "\u00b7")) || (sign = strstr(plain, "\u00b0"));) {
        sign[0] = sign[1] == '\xb7' ? '-' : ' ';
        memmove(sign + 1, sign + 2, strlen(sign + 1));
    }
    return plain;
}

/* Its letters are wide for their height, so it stays small rather than overflow the layout. */
static TextStyle builtin_style(Face face)
{
    return (TextStyle){.scale = SDL_max(1, (face.size + 5) / FONT_HEIGHT), .rgb = 0xffffff};
}

int lettering_measure(Face face, const char *text)
{
#ifdef HAVE_SYSTEM_FONTS
    int width;
    if (system_fonts_measure(face, text, &width))
        return width;
#endif
    return font_measure(text, builtin_style(face));
}

SDL_Surface *lettering_draw(Face face, const char *text)
{
    int width = lettering_measure(face, text);
    if (width == 0)
        return NULL;
#ifdef HAVE_SYSTEM_FONTS
    SDL_Surface *drawn = system_fonts_draw(face, text, width);
    if (drawn)
        return drawn;
#endif
    /* White is white in any order of red, green and blue, and alpha comes last in both. */
    TextStyle style = builtin_style(face);
    SDL_Surface *surface = surface_new(width, FONT_HEIGHT * style.scale);
    char *plain = for_builtin_font(text);
    font_draw(&(cuflame_image){surface->w, surface->h, CUFLAME_RGBA8, surface->pixels}, 0, 0, plain,
              style);
    free(plain);
    return surface;
}

void lettering_release(void)
{
#ifdef HAVE_SYSTEM_FONTS
    system_fonts_release();
#endif
}
