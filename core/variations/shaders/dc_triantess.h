/* Paints a uniform tiling of the sphere, the plane or the Poincare disc, by Wythoff's construction:
 * a triangle with the angles pi/p, pi/q and pi/r is mirrored in its sides, and with it a vertex at
 * (U, V, W), three segments and three faces. By Jesus Sosa. */
#include "variations/shared/pattern.h"

/* A point lies on a sphere, a plane or a hyperboloid, whose `curvature` is 1, 0 or -1. The first
 * mirror is x = 0, and `b` and `c` are the others' normals. */
typedef struct {
    real curvature, vertex_size, segment_size;
    vec3 b, c, vertex, roll;
    vec3 faces[3]; /* a place is in the face for which it has the largest flat product */
} Wythoff;

enum { WYTHOFF_SEGMENT = 3, WYTHOFF_VERTEX, WYTHOFF_BACKGROUND, WYTHOFF_COLORS };

VARIATION(dc_triantess,
          PARAM(zoom, 0.5) PARAM(CenterX, 0) PARAM(CenterY, 0) CAST_PARAM(Iterations, 13)
          CAST_PARAM(pParam, 2) CAST_PARAM(qParam, 3) CAST_PARAM(rParam, 7) PARAM(U, 1) PARAM(V, 1)
          PARAM(W, 0) PARAM(VRadius, 0) PARAM(SRadius, 0.02528) PARAM(RotAngle, 0)
          CAST_PARAM(Vertex, 1) CAST_PARAM(Segments, 1) CAST_PARAM(Faces, 1)
          PATTERN_ITEMS TEXT(face_a_color, "FFFFFF", SPELT("FaceA_-RGB"))
          TEXT(face_b_color, "000000", SPELT("FaceB_-RGB"))
          TEXT(face_c_color, "000000", SPELT("FaceC_-RGB"))
          TEXT(segment_color, "FFFFFF", SPELT("Segment_-RGB"))
          TEXT(vertex_color, "000000", SPELT("Vertex_-RGB"))
          TEXT(background_color, "000000", SPELT("Background_-RGB")) PATTERN_SETUP(Wythoff) TABLE)

/* The product for points, and the one for directions along the surface. */
KERNEL_FUNCTION real wythoff_product(real curvature, vec3 a, vec3 b)
{
    return curvature * (a.x * b.x + a.y * b.y) + a.z * b.z;
}

KERNEL_FUNCTION real wythoff_flat_product(real curvature, vec3 a, vec3 b)
{
    return a.x * b.x + a.y * b.y + curvature * a.z * b.z;
}

KERNEL_FUNCTION real wythoff_length(real curvature, vec3 v)
{
    return r_sqrt(r_abs(wythoff_product(curvature, v, v)));
}

/* The cosine and sine, their hyperbolic forms, or between those 1 and the angle. */
KERNEL_FUNCTION vec3 wythoff_turn(real curvature, real angle)
{
    if (curvature < 0)
        return plane_point(r_cosh(angle), r_sinh(angle));
    return curvature > 0 ? polar(1, angle, 0) : plane_point(1, angle);
}

KERNEL_FUNCTION real wythoff_half_tangent(real curvature, real angle)
{
    vec3 turn = wythoff_turn(curvature, angle / 2);
    return turn.y / turn.x;
}

KERNEL_FUNCTION Wythoff wythoff_triangle(real p, real q, real r, vec3 shares)
{
    Wythoff t;
    t.curvature = r_sign(q * r + p * r + p * q - p * q * r);
    t.b = plane_point(-r_cos(PI / p), r_sin(PI / p));
    t.c = plane_point(-r_cos(PI / r), (t.b.x * r_cos(PI / r) - r_cos(PI / q)) / t.b.y);
    t.c.z = t.curvature == 0 ? R(0.25) : r_sqrt(r_abs(1 - norm2(t.c)));
    vec3 corners[3] = {xyz(t.b.y * t.c.z, -t.b.x * t.c.z, t.b.x * t.c.y - t.b.y * t.c.x),
                       xyz(0, t.c.z, -t.c.y), xyz(0, 0, t.b.y)};
    vec3 vertex = plus(plus(scaled(corners[0], shares.x), scaled(corners[1], shares.y)),
                       scaled(corners[2], shares.z));
    real length = wythoff_length(t.curvature, vertex);
    for (int32_t i = 0; i < 3; i++) {
        real factor = length / wythoff_product(t.curvature, corners[i], vertex);
        t.faces[i] = minus(scaled(corners[i], factor), vertex);
    }
    t.vertex = scaled(vertex, 1 / length);
    t.vertex_size = t.segment_size = 0;
    t.roll = c_number(1, 0);
    return t;
}

PREPARE(dc_triantess)
{
    Wythoff *t = &p->setup;
    *t = wythoff_triangle(r_clamp(p->pParam, 2, 20), r_clamp(p->qParam, 2, 20),
                          r_clamp(p->rParam, 2, 20),
                          xyz(saturated(p->U), saturated(p->V), saturated(p->W)));
    t->vertex_size = wythoff_half_tangent(t->curvature, r_clamp(p->VRadius, 0, R(0.25)));
    t->segment_size = wythoff_half_tangent(t->curvature, r_clamp(p->SRadius, 0, R(0.05)));
    t->roll = wythoff_turn(t->curvature, r_clamp(p->RotAngle, -3, 3));
    p->Iterations = r_clamp(p->Iterations, 0, 20);
}

#ifdef TABULATING
/* The number in the first six hexadecimal digits. */
KERNEL_FUNCTION int32_t wythoff_read_color(const char *text, int32_t fallback)
{
    int32_t color = 0;
    for (int i = 0; i < 6; i++) {
        int letter = text[i] | 0x20;
        if (text[i] >= '0' && text[i] <= '9')
            color = 16 * color + (text[i] - '0');
        else if (letter >= 'a' && letter <= 'f')
            color = 16 * color + (letter - 'a' + 10);
        else
            return fallback;
    }
    return color;
}

TABULATE(dc_triantess)
{
    for (int i = 0; i < WYTHOFF_COLORS; i++) {
        int32_t color = wythoff_read_color(texts[i], i == 0 || i == WYTHOFF_SEGMENT ? 0xffffff : 0);
        for (int shift = 16; shift >= 0; shift -= 8)
            table_add(table, (color >> shift & 255) / 255.0);
    }
}
#endif

KERNEL_FUNCTION vec3 wythoff_color(const float *colors, int32_t index)
{
    int32_t red = 3 * index;
    return xyz((real)colors[red], (real)colors[red + 1], (real)colors[red + 2]);
}

KERNEL_FUNCTION vec3 wythoff_direction(const Wythoff *t, vec3 normal)
{
    return xyz(normal.x, normal.y, t->curvature * normal.z);
}

/* Lifts a place to the surface, and mirrors it into the triangle. */
KERNEL_FUNCTION vec3 wythoff_folded(const Wythoff *t, vec3 place, real rounds)
{
    real bend = t->curvature * norm2(place), y = 2 * place.y, z = 1 - bend;
    vec3 at = xyz(2 * place.x, t->roll.x * y - t->roll.y * z,
                  t->curvature * t->roll.y * y + t->roll.x * z);
    at = scaled(at, 1 / (1 + bend));
    for (int32_t i = 0; i < r_to_int(rounds); i++) {
        at.x = r_abs(at.x);
        at = minus(at, scaled(wythoff_direction(t, t->b), 2 * r_min(dot(t->b, at), 0)));
        at = minus(at, scaled(wythoff_direction(t, t->c), 2 * r_min(dot(t->c, at), 0)));
    }
    return at;
}

/* Faces that tie share the place. */
KERNEL_FUNCTION vec3 wythoff_face_color(const Wythoff *t, const float *colors, vec3 at)
{
    vec3 sum = grey(0);
    real best = R(-1e30), count = 0;
    for (int32_t i = 0; i < 3; i++) {
        real product = wythoff_flat_product(t->curvature, t->faces[i], at);
        real kept = product > best ? R(0) : R(1), added = product >= best ? 1 : 0;
        sum = plus(scaled(sum, kept), scaled(wythoff_color(colors, i), added));
        count = kept * count + added;
        best = r_max(product, best);
    }
    return scaled(sum, 1 / count);
}

/* How far `at` is outside a disc about `centre`, as it looks at `radius` in the picture. */
KERNEL_FUNCTION real wythoff_gap(real curvature, vec3 at, vec3 centre, real size, real radius)
{
    vec3 chord = minus(centre, at);
    real apart = r_sqrt(r_abs(wythoff_flat_product(curvature, chord, chord))) /
                 wythoff_length(curvature, plus(centre, at));
    real gap = (apart - size) / (1 + curvature * apart * size);
    return gap * (1 + curvature * radius * radius) / (1 + r_abs(curvature) * radius * gap);
}

/* The nearest point of the segment that leads from the vertex to a mirror. */
KERNEL_FUNCTION vec3 wythoff_on_segment(const Wythoff *t, vec3 at, vec3 direction)
{
    real k = t->curvature;
    real vd = wythoff_product(k, t->vertex, direction),
         dd = wythoff_product(k, direction, direction);
    real av = wythoff_product(k, at, t->vertex), ad = wythoff_product(k, at, direction);
    real vv = wythoff_product(k, t->vertex, t->vertex), per_area = 1 / (vv * dd - vd * vd);
    vec3 foot = plus(scaled(t->vertex, per_area * (av * dd - ad * vd)),
                     scaled(direction, r_min(per_area * (ad * vv - av * vd), 0)));
    return scaled(foot, 1 / wythoff_length(k, foot));
}

KERNEL_FUNCTION real wythoff_segment_gap(const Wythoff *t, vec3 at, real radius)
{
    real least = R(1e9);
    for (int32_t i = 0; i < 3; i++) {
        vec3 direction = i == 0 ? xyz(1, 0, 0) : wythoff_direction(t, i == 1 ? t->b : t->c);
        vec3 foot = wythoff_on_segment(t, at, direction);
        least = r_min(wythoff_gap(t->curvature, at, foot, t->segment_size, radius), least);
    }
    return least;
}

/* Ink covers the paper where the gap is negative, with a soft edge. */
KERNEL_FUNCTION vec3 wythoff_inked(vec3 paper, vec3 ink, real gap)
{
    return each_lerp(ink, paper, smooth_step(R(-0.001), R(0.001), gap));
}

KERNEL_FUNCTION vec3 dc_triantess_color(const params_dc_triantess *p, const float *colors,
                                        vec3 place)
{
    const Wythoff *t = &p->setup;
    real radius = radius_of(place);
    vec3 at = wythoff_folded(t, place, p->Iterations);
    vec3 background = wythoff_color(colors, WYTHOFF_BACKGROUND);
    vec3 color = p->Faces >= 1 ? wythoff_face_color(t, colors, at) : background;
    if (p->Segments >= 1) {
        /* JWildfire finds no segments in a flat tiling, and paints all of it black. */
        if (t->curvature == 0)
            return grey(0);
        color = wythoff_inked(color, wythoff_color(colors, WYTHOFF_SEGMENT),
                              wythoff_segment_gap(t, at, radius));
    }
    if (p->Vertex >= 1)
        color = wythoff_inked(color, wythoff_color(colors, WYTHOFF_VERTEX),
                              wythoff_gap(t->curvature, at, t->vertex, t->vertex_size, radius));
    real shown = t->curvature < 0 ? smooth_step(1, R(0.999), radius) : 1;
    return shown > 0 ? each_lerp(background, color, shown) : background;
}

APPLY(dc_triantess)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1);
    vec3 at = moved_by(scaled(place, 1 / p.zoom), p.CenterX, p.CenterY);
    return PATTERN_RESULT(p, w, place, dc_triantess_color(&p, TABLE_OF(p, w), at));
}
