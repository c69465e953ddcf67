#include "animation/trail.h"

#include "flame/layers.h"
#include "flame/tracks.h"

/* Number 0 is the flame itself, and the others run backward from the end of the shutter. */
static Flame *trail_moment(const Flame *flame, int number)
{
    Flame *moment = cuflame_flame_copy(flame);
    if (!moment || number == 0)
        return moment;
    double length = flame->motion_blur_length;
    flame_move_to_frame(moment, flame->frame + (length / 2 - number) * flame->motion_blur_step);
    double light = fmax(1 - 0.07 * flame->motion_blur_decay * number * number / length, 0.01);
    for (int i = 0; i < flame_layer_count(moment); i++)
        flame_layer(moment, i)->layer_weight *= light;
    return moment;
}

bool trail_add_moments(MotionBlur *blur, const Flame *flame)
{
    int wanted = flame->motion_blur_length + 1, affordable = motion_blur_most_moments(flame);
    int count = wanted < affordable ? wanted : affordable;
    for (int i = 0; i < count; i++) {
        Flame *moment = trail_moment(flame, (2 * i + 1) * wanted / (2 * count));
        if (!moment)
            return false;
        blur->moments[blur->count++] = (Moment){moment, .weight = 1};
    }
    return true;
}
