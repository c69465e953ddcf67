/* Small things that every part of the viewer uses. */
#include "basics.h"

#include <math.h>

SDL_Surface *surface_new(int width, int height)
{
    return allocated(
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888));
}

bool is_accelerated(SDL_Renderer *renderer)
{
    SDL_RendererInfo info;
    return SDL_GetRendererInfo(renderer, &info) == 0 && info.flags & SDL_RENDERER_ACCELERATED;
}

double clamped(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

int wrapped(int number, int count)
{
    return (number % count + count) % count;
}
