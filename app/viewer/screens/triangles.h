/* Draws the xforms' triangles over the picture. */
#pragma once

#include "handles.h"

/* On the stage. */
void triangles_draw(Canvas *canvas, const Handles *handles);

/* What tells an xform from the others, wherever it is shown. */
void xform_badge(Canvas *canvas, cuflame_point middle, XformId xform);
