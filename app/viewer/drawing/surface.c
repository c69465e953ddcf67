/* Pictures in memory, for SDL. */
#include "surface.h"

#include "allocation.h"
#include "ranges.h"

#include <math.h>

SDL_Surface *surface_new(int width, int height)
{
    return allocated(
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888));
}

void surface_round_corners(SDL_Surface *surface, int radius)
{
    radius = SDL_min(radius, SDL_min(surface->w, surface->h) / 2);
    for (int y = 0; y < radius; y++) {
        for (int x = 0; x < radius; x++) {
            double inside = radius + 0.5 - hypot(radius - 0.5 - x, radius - 0.5 - y);
            Uint32 cover = (Uint32)lround(255 * clamped(inside, 0, 1));
            for (int corner = 0; corner < 4; corner++) {
                ptrdiff_t row = corner & 2 ? surface->h - 1 - y : y;
                Uint32 *pixel = (Uint32 *)((char *)surface->pixels + row * surface->pitch);
                pixel += corner & 1 ? surface->w - 1 - x : x;
                *pixel = (*pixel & 0xffffff) | cover << 24;
            }
        }
    }
}
