/* JWildfire's backgrounds: gradients between four corners and a centre.
 *
 * The tone's one colour is the mean of those five, and the gradient shows only while that is so.
 * Whoever sets another background therefore gets it plain, without knowing of gradients. */
#pragma once

#include "flame/flame.h"

typedef enum {
    BACKGROUND_PLAIN,
    BACKGROUND_CORNERS, /* bilinear; the centre is the corners' mean */
    BACKGROUND_QUARTERS /* four such, which meet in the centre */
} BackgroundKind;

/* What the flame shows under a tone with this background. */
BackgroundKind background_kind(const Flame *flame, const double color[3]);

/* Keeps the colours that this kind uses, and makes the others follow them. */
void background_settle(Flame *flame, BackgroundKind kind);
