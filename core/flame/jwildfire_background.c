#include "flame/jwildfire_background.h"

#include <math.h>

static double corners_mean(const Flame *flame, int channel)
{
    return ((flame->background_upper_left[channel] + flame->background_upper_right[channel]) +
            (flame->background_lower_left[channel] + flame->background_lower_right[channel])) /
           4;
}

static double whole_mean(const Flame *flame, int channel)
{
    double corners = corners_mean(flame, channel);
    return corners + (flame->background_center[channel] - corners) / 5;
}

/* Blending keys rounds the mean otherwise than its terms. */
static bool agree(double a, double b)
{
    return fabs(a - b) < 1e-9;
}

BackgroundKind background_kind(const Flame *flame, const double color[3])
{
    bool is_even = true, is_bilinear = true;
    for (int c = 0; c < 3; c++) {
        if (!agree(color[c], whole_mean(flame, c)))
            return BACKGROUND_PLAIN;
        is_bilinear &= agree(flame->background_center[c], corners_mean(flame, c));
        is_even &= agree(flame->background_upper_left[c], color[c]) &&
                   agree(flame->background_upper_right[c], color[c]) &&
                   agree(flame->background_lower_left[c], color[c]) &&
                   agree(flame->background_lower_right[c], color[c]);
    }
    return is_even ? BACKGROUND_PLAIN : is_bilinear ? BACKGROUND_CORNERS : BACKGROUND_QUARTERS;
}

void background_settle(Flame *flame, BackgroundKind kind)
{
    for (int c = 0; c < 3; c++) {
        if (kind == BACKGROUND_PLAIN)
            flame->background_upper_left[c] = flame->background_upper_right[c] =
                flame->background_lower_left[c] = flame->background_lower_right[c] =
                    flame->tone.background[c];
        if (kind != BACKGROUND_QUARTERS)
            flame->background_center[c] = corners_mean(flame, c);
        flame->tone.background[c] = whole_mean(flame, c);
    }
}
