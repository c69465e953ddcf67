/* Keeps contour lines of three rings of ten soft dots, whose size is `f1`. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_glypho, PARAM(zoom, 1) PARAM(f1, 0.115) PARAM(f2, 0.75) PARAM(f3, 1.5) CUT_ITEMS(0))

PREPARE(cut_glypho)
{
    p->zoom = usual_zoom(p->zoom);
}

APPLY(cut_glypho)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = scaled(spot.at, p.zoom);
    vec3 tenth_turn = c_number(R(0.8090169943749475), R(0.5877852522924731));
    real height = 0;
    for (int32_t ring = 2; ring <= 4; ring++) {
        real shrink = (real)ring / 2;
        vec3 centre = polar(R(-0.4), R(0.0001) + shrink * (PI / 10), 0);
        for (int32_t count = 0; count < 10; count++) {
            height += smooth_step(p.f1 * shrink, 0, radius_of(minus(scaled(at, shrink), centre)));
            centre = c_mul(centre, tenth_turn);
        }
    }
    vec3 result = CUT_RESULT(p, spot, w, r_fract(height * r_square(p.f3)) < p.f2);
    return at_depth(result, SHOWN_DEPTH(p, v, w));
}
