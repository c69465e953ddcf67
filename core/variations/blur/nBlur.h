/* A filled polygon or its circumcircle, with a polygonal hole and stripes from the centre.
 * By FractalDesire. */
#include "variations/shared/scatter.h"

VARIATION(nBlur,
          PARAM(numedges, 3, WHOLE, SPELT("numEdges"))
          PARAM(numstripes, 0, WHOLE, SPELT("numStripes"))
          PARAM(ratiostripes, 1, SPELT("ratioStripes")) PARAM(ratiohole, 0, SPELT("ratioHole"))
          PARAM(circumcircle, 0, WHOLE, SPELT("circumCircle"))
          PARAM(adjusttolinear, 1, WHOLE, SPELT("adjustToLinear"))
          PARAM(equalblur, 1, WHOLE, SPELT("equalBlur"))
          PARAM(exactcalc, 0, WHOLE, SPELT("exactCalc"))
          PARAM(highlightedges, 1, SPELT("highlightEdges"))
          DERIVED(side_angle, apothem, size, bunching, per_bunched, bands, per_band, stripe_width)
          TRAIT(2D) IN_FILES(PARAM_PREFIXES("nb_")))

PREPARE(nBlur)
{
    bool round = p->circumcircle > 0;
    real sides = p->numedges = r_max(p->numedges, 3);
    p->exactcalc = p->exactcalc > 0 && !round ? 1 : 0;
    p->ratiohole = r_clamp(p->ratiohole, 0, p->exactcalc > 0 ? R(0.95) : 1);
    p->side_angle = TAU / sides;
    p->apothem = r_cos(p->side_angle / 2);

    real sides_spanned = r_fmod(sides, 4) == 0 ? sides / 2 - 1 : r_floor(sides / 2);
    p->size = p->weight / (p->adjusttolinear > 0 ? r_sin(sides_spanned * p->side_angle / 2) : 1);

    /* The depth that JWildfire preserves is adjusted too. */
    if (FOLLOWS(*p, JWILDFIRE))
        p->weight = p->size;

    real highlight = round ? R(0.1) : r_max(p->highlightedges, R(0.1));
    p->bunching = highlight * (p->numstripes < 0 ? R(7.5) : 13) / r_powr(sides, R(1.3));
    p->per_bunched = 1 / (2 * r_atan(p->bunching / 2));

    real ratio = r_clamp(p->ratiostripes, 0, 2);
    p->stripe_width = p->numstripes < 0 ? 2 - ratio : ratio;
    p->bands = 2 * r_abs(p->numstripes);
    p->per_band = 1 / r_nonzero(p->bands);
}

/* A side has bands that are lit and dark by turns. Moves a place in [0, 1] to a lit one. */
KERNEL_FUNCTION real nBlur_striped(const params_nBlur *p, real place)
{
    real band = r_rint(place * p->bands);
    real offset = place * p->bands - band;
    if (r_is_odd(band) == (p->numstripes > 0)) {
        real step = offset > 0 || band == 0 ? R(1) : R(-1);
        band += step;
        offset -= step / 2;
    }
    /* A wide stripe is stretched; a narrow one takes in what lies beside it. */
    real width = p->stripe_width, excess = r_abs(offset) - width / 2;
    if (width > 1)
        offset *= width;
    else if (excess > 0)
        offset = r_copysign(excess * width / r_nonzero(1 - width), offset);
    return (band + offset) * p->per_band;
}

/* A random place on a side, in [0, 1]. */
KERNEL_FUNCTION real nBlur_place(const params_nBlur *p, Walker *w)
{
    real even = random_centred(w);
    real place = R(0.5) + (p->exactcalc > 0 ? even : r_atan(p->bunching * even) * p->per_bunched);
    return p->bands > 0 ? nBlur_striped(p, place) : place;
}

KERNEL_FUNCTION real nBlur_outline(const params_nBlur *p, real place)
{
    return p->apothem / r_cos((place - R(0.5)) * p->side_angle);
}

/* Between a share of the radius and the share of the points within it, and back. */
KERNEL_FUNCTION real nBlur_share_within(const params_nBlur *p, real radius)
{
    return p->equalblur > 0 ? radius * radius : radius;
}

KERNEL_FUNCTION real nBlur_radius_holding(const params_nBlur *p, real share)
{
    return p->equalblur > 0 ? r_sqrt(share) : share;
}

/* The circumcircle's points that fall on the shape, as a place (x) and a radius (y). */
KERNEL_FUNCTION vec3 nBlur_exact(const params_nBlur *p, Walker *w)
{
    real place = 0, outline = 1;
    for (int tries = 0; tries < 32; tries++) {
        place = nBlur_place(p, w);
        outline = nBlur_outline(p, place);
        if (random01(w) < nBlur_share_within(p, outline))
            break;
    }
    real share = r_lerp(nBlur_share_within(p, p->ratiohole), 1, random01(w));
    return xyz(place, outline * nBlur_radius_holding(p, share), 0);
}

/* The same, roughly: the points of the hole are spread over the rest. */
KERNEL_FUNCTION vec3 nBlur_quick(const params_nBlur *p, Walker *w)
{
    real place = nBlur_place(p, w);
    real outline = nBlur_outline(p, place);
    real inner = p->ratiohole * outline, outer = p->circumcircle > 0 ? 1 : outline;
    real radius = outer * nBlur_radius_holding(p, random01(w));
    real instead = r_lerp(inner, outer, nBlur_radius_holding(p, random01(w)));
    return xyz(place, radius < inner ? instead : radius, 0);
}

APPLY(nBlur)
{
    vec3 point = p.exactcalc > 0 ? nBlur_exact(&p, w) : nBlur_quick(&p, w);
    real bearing = (random_below(w, p.numedges) + point.x - R(0.5)) * p.side_angle;
    return polar(p.size * point.y, PI / 2 - bearing, w->resting_z);
}
