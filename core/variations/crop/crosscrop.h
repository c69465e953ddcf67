/* Hides what lies outside two endless crossed bars, which are `z` deep. By Whittaker Courtney. */
#include "variations/shared/stencil.h"

VARIATION(crosscrop,
          PARAM(x, 1) PARAM(y, 1) PARAM(z, 1) PARAM(rotation, 0) TRUNCATED_PARAM(reverse, 0)
          DERIVED(cosine, sine) TRAIT(HIDES) TRAIT(READS_Z) TRAIT(OF_JWILDFIRE))

PREPARE(crosscrop)
{
    p->cosine = r_cos(p->rotation * PI / 180);
    p->sine = r_sin(p->rotation * PI / 180);
}

APPLY(crosscrop)
{
    vec3 size = each_abs(c_mul(v, c_number(p.cosine, p.sine)));
    real beyond = r_max(r_min(size.x - p.x, size.y - p.y), r_abs(v.z) - p.z);
    bool hidden = is_cut_away(beyond > 0, p.reverse);
    real added_z = (real)(w->stage == STAGE_POST) * PRESERVED_Z(p, w->input.z);
    hide(w, hidden);
    return scaled(plus(scaled(v, p.weight), xyz(0, 0, added_z)), hidden ? 0 : 1);
}
