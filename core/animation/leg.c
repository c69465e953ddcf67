/* A centre is always measured from the shot that is near, so that a deep view keeps its digits. */
#include "animation/leg.h"

#include "base/doubles.h"

/* Panning by a view's side looks as far as zooming by e to this power. It is the square of the rho
 * of van Wijk and Nuij, "Smooth and efficient zooming and panning" (2003). With 2, the top of their
 * arc just shows both ends. */
static const double PAN_EFFORT = 2;

/* A change of the flame goes on evenly until the view is about this much closer. */
static const double EVEN_CHANGE_ZOOM = 4;

static bool goes_inward(const Leg *leg)
{
    return leg->to.scale >= leg->from.scale;
}

static const cuflame_camera *wider(const Leg *leg)
{
    return goes_inward(leg) ? &leg->from : &leg->to;
}

static const cuflame_camera *closer(const Leg *leg)
{
    return goes_inward(leg) ? &leg->to : &leg->from;
}

/* The closer shot's centre, in pixels from the middle of the wider shot. */
static cuflame_point target_offset(const Leg *leg)
{
    const cuflame_camera *wide = wider(leg), *close = closer(leg);
    cuflame_point pixel =
        cuflame_camera_to_pixel(wide, (cuflame_point){close->center_x, close->center_y});
    return (cuflame_point){pixel.x - wide->width / 2.0, pixel.y - wide->height / 2.0};
}

static double degrees_turned(const Leg *leg)
{
    return remainder(leg->to.rotate - leg->from.rotate, 360);
}

static double distance(const Leg *leg)
{
    return hypot(leg->to.center_x - leg->from.center_x, leg->to.center_y - leg->from.center_y);
}

/* In units of the plane. */
static double shorter_side(const cuflame_camera *camera)
{
    return fmin(camera->width * camera->pixel_aspect, camera->height) / camera->scale;
}

static void lay_out_arc(Leg *leg)
{
    double first = shorter_side(&leg->from), last = first * leg->from.scale / leg->to.scale;
    double pan = PAN_EFFORT * distance(leg), growth = (last - first) * ((last + first) / pan);
    leg->start = -asinh((pan + growth) / (2 * first));
    leg->end = asinh((pan - growth) / (2 * last));
}

/* Zooming, panning and turning go on at once, and the longest of them sets the pace. */
Leg leg_between(const cuflame_camera *from, const cuflame_camera *to)
{
    Leg leg = {.from = *from, .to = *to};
    cuflame_point offset = target_offset(&leg);
    leg.rises = fabs(offset.x) > from->width / 2.0 || fabs(offset.y) > from->height / 2.0;
    if (leg.rises)
        lay_out_arc(&leg);
    double zoom = fabs(log(to->scale / from->scale));
    double pan = leg.rises
                     ? leg.end - leg.start
                     : PAN_EFFORT * hypot(offset.x, offset.y) / fmax(from->width, from->height);
    leg.length = fmax(fmax(zoom, pan), fabs(to_radians(degrees_turned(&leg)))) / M_LN2;
    return leg;
}

/* The closer shot's centre crosses the picture in a straight line, so it cannot leave it. */
static void fly_straight(const Leg *leg, double progress, cuflame_camera *view)
{
    double left = goes_inward(leg) ? 1 - progress : progress;
    cuflame_point offset = target_offset(leg);
    view->scale = leg->from.scale * pow(leg->to.scale / leg->from.scale, progress);
    view->pixel_aspect = wider(leg)->pixel_aspect;
    view->center_x = closer(leg)->center_x;
    view->center_y = closer(leg)->center_y;
    cuflame_point center =
        cuflame_camera_to_plane(view, (cuflame_point){view->width / 2.0 - left * offset.x,
                                                      view->height / 2.0 - left * offset.y});
    view->center_x = center.x;
    view->center_y = center.y;
}

/* The share of the distance that lies between two places on the arc. */
static double share_between(const Leg *leg, double early, double late)
{
    double top_side = shorter_side(&leg->from) * cosh(leg->start);
    return top_side / (PAN_EFFORT * distance(leg)) * sinh(late - early) / cosh(early) / cosh(late);
}

static void fly_arc(const Leg *leg, double progress, cuflame_camera *view)
{
    double place = lerp(leg->start, leg->end, progress);
    double done = share_between(leg, leg->start, place), left = share_between(leg, place, leg->end);
    const cuflame_camera *near = done < left ? &leg->from : &leg->to;
    const cuflame_camera *far = done < left ? &leg->to : &leg->from;
    view->scale = leg->from.scale * cosh(place) / cosh(leg->start);
    view->center_x = lerp(near->center_x, far->center_x, fmin(done, left));
    view->center_y = lerp(near->center_y, far->center_y, fmin(done, left));
}

cuflame_camera leg_view(const Leg *leg, double progress)
{
    if (progress == 0 || progress == 1)
        return progress == 0 ? leg->from : leg->to;
    cuflame_camera view = leg->from;
    view.rotate += progress * degrees_turned(leg);
    (leg->rises ? fly_arc : fly_straight)(leg, progress, &view);
    return view;
}

/* Like the logarithm of a view's width while that is wide, and like the width itself further in. */
static double room_for_change(double relative_width)
{
    return log1p(EVEN_CHANGE_ZOOM * relative_width);
}

double leg_change(const Leg *leg, double progress)
{
    double narrowest = wider(leg)->scale / closer(leg)->scale;
    if (progress == 0 || progress == 1 || (!leg->rises && narrowest > 0.999))
        return progress;
    if (leg->rises)
        return share_between(leg, leg->start, lerp(leg->start, leg->end, progress));
    double width = pow(narrowest, goes_inward(leg) ? progress : 1 - progress);
    double from_closer = (room_for_change(width) - room_for_change(narrowest)) /
                         (room_for_change(1) - room_for_change(narrowest));
    return goes_inward(leg) ? 1 - from_closer : from_closer;
}
