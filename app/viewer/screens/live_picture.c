/* Draws the live render's pictures where the present camera would see them, so that the window
 * follows the pointer at once although they were rendered for an earlier view. */
#include "live_picture.h"

#include "ranges.h"
#include "shapes.h"

#include <math.h>

/* Beyond this an old picture shows nothing of use. */
static const double MAX_MAGNIFICATION = 64;

static double magnification(const cuflame_camera *from, const cuflame_camera *to)
{
    return cuflame_camera_pixels_per_unit(to) / cuflame_camera_pixels_per_unit(from);
}

static cuflame_point carried(cuflame_point pixel, const cuflame_camera *from,
                             const cuflame_camera *to)
{
    return cuflame_camera_to_pixel(to, cuflame_camera_to_plane(from, pixel));
}

/* SDL's software renderer would scale the whole picture, however little of it shows. */
static SDL_Rect part_in_view(const cuflame_camera *picture, const cuflame_camera *view)
{
    SDL_Point corners[4];
    for (int i = 0; i < 4; i++) {
        cuflame_point corner = {i & 1 ? view->width : 0, i & 2 ? view->height : 0};
        corner = carried(corner, view, picture);
        corners[i] = (SDL_Point){(int)clamped(corner.x + 1e-6, 0, picture->width - 1),
                                 (int)clamped(corner.y + 1e-6, 0, picture->height - 1)};
    }
    SDL_Rect part;
    SDL_EnclosePoints(corners, 4, NULL, &part);
    return part;
}

static void draw_moved(SDL_Renderer *renderer, const LivePicture *picture,
                       const cuflame_camera *view)
{
    SDL_Rect part = part_in_view(&picture->camera, view);
    double factor = magnification(&picture->camera, view);
    double width = part.w * factor, height = part.h * factor;
    cuflame_point middle = {part.x + part.w / 2.0, part.y + part.h / 2.0};
    middle = carried(middle, &picture->camera, view);
    if (fabs(middle.x) > view->width + width || fabs(middle.y) > view->height + height)
        return;

    SDL_Rect place = {(int)lround(middle.x - width / 2), (int)lround(middle.y - height / 2),
                      (int)lround(width), (int)lround(height)};
    SDL_RenderCopyEx(renderer, picture->texture, &part, &place,
                     view->rotate - picture->camera.rotate, NULL, SDL_FLIP_NONE);
}

/* The software renderer takes longer to turn a picture than the live render to make a new one. */
static bool can_move(const LiveRender *live, const LivePicture *picture, const cuflame_camera *view)
{
    return picture->subject == live->subject &&
           magnification(&picture->camera, view) < MAX_MAGNIFICATION &&
           (picture->camera.rotate == view->rotate || live->is_accelerated);
}

bool live_picture_follows(const LiveRender *live)
{
    return !live->flame ||
           can_move(live, live_render_latest(live), cuflame_flame_camera(live->flame));
}

static void draw_picture(const LiveRender *live, const LivePicture *picture,
                         const cuflame_camera *view)
{
    cuflame_camera unmoved = picture->camera;
    cuflame_camera_resize(&unmoved, view->width, view->height, CUFLAME_FIT_COVER);
    draw_moved(live->renderer, picture, can_move(live, picture, view) ? view : &unmoved);
}

/* While it is merely shifted or a little scaled, it looks better than a newer draft. */
static bool refined_beats_draft(const LiveRender *live, const cuflame_camera *view)
{
    const LivePicture *refined = &live->refined;
    return can_move(live, refined, view) && refined->camera.rotate == view->rotate &&
           magnification(&refined->camera, view) < live->shrink;
}

void live_picture_draw(const LiveRender *live)
{
    if (!live->flame)
        return;
    SDL_Color color = color_of(cuflame_flame_tone(live->flame)->background);
    SDL_SetRenderDrawColor(live->renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(live->renderer, NULL);

    const cuflame_camera *view = cuflame_flame_camera(live->flame);
    if (live->draft.texture)
        draw_picture(live, &live->draft, view);
    if (live->refined.texture && (!live->draft.texture || refined_beats_draft(live, view)))
        draw_picture(live, &live->refined, view);
}
