/* Tilings by two kinds of triangle, each of which is divided into smaller ones of both kinds. They
 * are from the Tilings Encyclopedia of Bielefeld University. */
#pragma once

#include "variations/shared/complex.h"

enum {
    SUBSTITUTION_MOST_PIECES = 8,
    /* In a table: its chance with those before it, its kind, and three corners. */
    SUBSTITUTION_PIECE_NUMBERS = 8,
    SUBSTITUTION_RULE_NUMBERS = SUBSTITUTION_MOST_PIECES * SUBSTITUTION_PIECE_NUMBERS,
};

typedef struct {
    int32_t kind; /* 1 or 2 */
    vec3 a, b, c;
} TileTriangle;

/* The shares are of the way from the first corner to the second, and to the third. */
KERNEL_FUNCTION vec3 in_tile_triangle(TileTriangle tile, real to_b, real to_c)
{
    return plus(tile.a,
                plus(scaled(minus(tile.b, tile.a), to_b), scaled(minus(tile.c, tile.a), to_c)));
}

KERNEL_FUNCTION TileTriangle random_tile_piece(const float *table, TileTriangle tile, Walker *w)
{
    const float *piece = table + (tile.kind == 1 ? 0 : SUBSTITUTION_RULE_NUMBERS);
    real draw = random01(w);
    for (int32_t i = 1; i < SUBSTITUTION_MOST_PIECES && draw >= (real)piece[0]; i++)
        piece += SUBSTITUTION_PIECE_NUMBERS;
    TileTriangle result = {(int32_t)piece[1],
                           in_tile_triangle(tile, (real)piece[2], (real)piece[3]),
                           in_tile_triangle(tile, (real)piece[4], (real)piece[5]),
                           in_tile_triangle(tile, (real)piece[6], (real)piece[7])};
    return result;
}

#ifdef TABULATING

/* Points are letters. A, B and C are the corners, and each cut adds the next letter, a share of the
 * way between two earlier ones. */
typedef struct {
    vec3 b, c; /* the whole triangle's corners, if the tiling starts from this kind; A is at 0 */
    struct {
        const char *ends;
        double share;
    } cuts[7];
    struct {
        double chance; /* with those before it */
        int kind;
        const char *corners;
    } pieces[SUBSTITUTION_MOST_PIECES];
} SubstitutionRule;

#define GOLDEN_MAJOR 0.61803398874989484820
#define GOLDEN_MINOR (1 - GOLDEN_MAJOR)
#define ROOT_GOLDEN_MAJOR 0.78615137775742328607
#define SINE_36 0.58778525229247312917
#define SINE_72 0.95105651629515357212

/* clang-format off */
static const SubstitutionRule substitution_rules[][2] = {
    /* Penrose triangles */
    {{{GOLDEN_MAJOR / 2, SINE_72, 0}, {GOLDEN_MAJOR, 0, 0},
      {{"BC", GOLDEN_MAJOR}},
      {{GOLDEN_MINOR, 1, "CAD"}, {1, 2, "BDA"}}},
     {{(1 + GOLDEN_MAJOR) / 2, SINE_36, 0}, {1 + GOLDEN_MAJOR, 0, 0},
      {{"CA", GOLDEN_MAJOR}, {"CB", GOLDEN_MAJOR}},
      {{GOLDEN_MINOR, 2, "BDA"}, {2 * GOLDEN_MINOR, 2, "CED"}, {1, 1, "BDE"}}}},
    /* Trihex */
    {{{0.5, 0, 0}, {0, SQRT3 / 2, 0},
      {{"AC", 0.5}, {"BC", 0.5}, {"AE", 0.5}},
      {{0.25, 1, "DEC"}, {0.5, 2, "DEA"}, {0.75, 2, "FEB"}, {1, 1, "FAB"}}},
     {{0.5, 0, 0}, {0, SQRT3 / 2, 0},
      {{"AC", 0.5}, {"BC", 0.5}, {"AE", 0.5}},
      {{0.25, 2, "DEC"}, {0.5, 1, "DEA"}, {0.75, 1, "FEB"}, {1, 2, "FAB"}}}},
    /* Equithirds */
    {{{0.5, SQRT3 / 2, 0}, {1, 0, 0},
      {{"AC", 0.5}, {"DB", 1.0 / 3}},
      {{1.0 / 3, 2, "BEA"}, {2.0 / 3, 2, "CEB"}, {1, 2, "AEC"}}},
     {{SQRT3 / 2, 0.5, 0}, {SQRT3, 0, 0},
      {{"AC", 1.0 / 3}, {"CA", 1.0 / 3}},
      {{1.0 / 3, 2, "BDA"}, {2.0 / 3, 2, "CEB"}, {1, 1, "DBE"}}}},
    /* Overlapping Robinson triangles */
    {{{GOLDEN_MAJOR / 2, SINE_72, 0}, {GOLDEN_MAJOR, 0, 0},
      {{"BA", GOLDEN_MAJOR}, {"AB", GOLDEN_MAJOR}, {"BC", GOLDEN_MAJOR}},
      {{0.3, 2, "DBF"}, {0.63, 2, "FAE"}, {1, 1, "CAF"}}},
     {{GOLDEN_MAJOR / 2, SINE_72, 0}, {GOLDEN_MAJOR, 0, 0},
      {{"BA", GOLDEN_MAJOR}, {"AB", GOLDEN_MAJOR}, {"BC", GOLDEN_MAJOR}},
      {{0.3, 2, "DBF"}, {0.63, 1, "FAE"}, {1, 1, "CAF"}}}},
    /* Pinwheel */
    {{{0, 1, 0}, {2, 0, 0},
      {{"BC", 0.2}, {"BC", 0.6}, {"AC", 0.5}, {"AD", 0.5}},
      {{0.2, 2, "DAB"}, {0.4, 2, "GFA"}, {0.6, 1, "GDF"}, {0.8, 1, "EFD"}, {1, 2, "ECF"}}},
     {{0, 2, 0}, {1, 0, 0},
      {{"CB", 0.2}, {"CB", 0.6}, {"AB", 0.5}, {"AD", 0.5}},
      {{0.2, 1, "DCA"}, {0.4, 1, "GAF"}, {0.6, 2, "GFD"}, {0.8, 2, "EDF"}, {1, 1, "EFB"}}}},
    /* Golden pinwheel */
    {{{GOLDEN_MAJOR, ROOT_GOLDEN_MAJOR, 0}, {GOLDEN_MAJOR, 0, 0},
      {{"AB", GOLDEN_MINOR}, {"BA", GOLDEN_MINOR}, {"CB", GOLDEN_MINOR}, {"AC", GOLDEN_MINOR}},
      {{0.146, 1, "ADG"}, {0.382, 2, "DGF"}, {0.618, 2, "CFG"}, {0.764, 1, "DFE"}, {1, 2, "EFB"}}},
     {{0, ROOT_GOLDEN_MAJOR, 0}, {1, 0, 0},
      {{"BA", GOLDEN_MINOR}, {"BC", GOLDEN_MINOR}, {"CB", GOLDEN_MINOR}, {"AC", GOLDEN_MINOR},
       {"CA", GOLDEN_MINOR}, {"DG", GOLDEN_MINOR}, {"GD", GOLDEN_MINOR}},
      {{0.146, 2, "DBE"}, {0.236, 1, "DEI"}, {0.382, 2, "JAD"}, {0.472, 1, "GAJ"},
       {0.618, 2, "IEG"}, {0.764, 2, "FEG"}, {0.854, 1, "GFH"}, {1, 2, "HFC"}}}},
};
/* clang-format on */

/* Spare pieces repeat the last. */
KERNEL_FUNCTION void tabulate_substitution(Table *table, const SubstitutionRule *rule)
{
    vec3 points[10] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    for (int i = 0; i < 7 && rule->cuts[i].ends; i++) {
        vec3 from = points[rule->cuts[i].ends[0] - 'A'], to = points[rule->cuts[i].ends[1] - 'A'];
        points[3 + i] = plus(from, scaled(minus(to, from), rule->cuts[i].share));
    }
    for (int i = 0, piece = 0; i < SUBSTITUTION_MOST_PIECES; i++) {
        piece = rule->pieces[i].corners ? i : piece;
        table_add(table, rule->pieces[piece].chance);
        table_add(table, rule->pieces[piece].kind);
        for (const char *corner = rule->pieces[piece].corners; *corner; corner++) {
            table_add(table, points[*corner - 'A'].x);
            table_add(table, points[*corner - 'A'].y);
        }
    }
}

#endif
