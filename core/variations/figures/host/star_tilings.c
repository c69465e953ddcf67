/* Each tiling is laid tile against tile, and its periods follow from the tiles. Only the size and
 * place of the first tile, and which copy of each other one belongs to the cell at the origin, are
 * arbitrary: they are JWildfire's. Directions are in degrees, and need only be near a side's. */
#include "variations/figures/host/star_tilings.h"

#define GOLDEN 1.6180339887498948482
#define ROOT3 1.7320508075688772935

static Spot toward(double length, double degrees)
{
    return spot_at(length, degrees * M_PI / 180);
}

static Spot up(double length)
{
    return spot_xy(0, length);
}

Segment tile_side(Tile tile, int side)
{
    double half = M_PI / tile.sides;
    return (Segment){tile.centre + tile.reach * spot_at(1 / cos(half), (2 * side - 1) * half),
                     tile.centre + tile.reach * spot_at(1 / cos(half), (2 * side + 1) * half), 0};
}

static Segment side_toward(Tile tile, double degrees)
{
    return tile_side(tile,
                     (int)lround(carg(toward(1, degrees) / tile.reach) * tile.sides / (2 * M_PI)));
}

static Spot corner_toward(Tile tile, double degrees)
{
    return side_toward(tile, degrees - 180.0 / tile.sides).to;
}

/* Of the polygon with sides of length 1. */
static double apothem(int sides)
{
    return 0.5 / tan(M_PI / sides);
}

static Tile beside(Tile tile, double degrees, int sides)
{
    Segment side = side_toward(tile, degrees);
    Spot reach = (side.to - side.from) * up(apothem(sides));
    return (Tile){sides, (side.from + side.to) / 2 - reach, reach};
}

static Tile add(Tiling *t, Tile tile)
{
    return t->tiles[t->tile_count++] = tile;
}

static Tile put(Tiling *t, int sides, Spot centre, Spot reach)
{
    return add(t, (Tile){sides, centre, reach});
}

static Tile first(Tiling *t, int sides)
{
    return put(t, sides, 0, 1);
}

static Tile lay(Tiling *t, Tile tile, double degrees, int sides)
{
    return add(t, beside(tile, degrees, sides));
}

static Tile put_by_corner(Tiling *t, int sides, Spot centre, Spot corner)
{
    return put(t, sides, centre, (corner - centre) * spot_at(cos(M_PI / sides), M_PI / sides));
}

static void gap(Tiling *t, Tile tile, double degrees)
{
    Segment side = side_toward(tile, degrees);
    t->gaps[t->gap_count++] = (Segment){side.to, side.from, 0};
}

static void gaps_around(Tiling *t, Tile tile)
{
    for (int i = 0; i < tile.sides; i++)
        gap(t, tile, (carg(tile.reach) / M_PI + 2.0 * i / tile.sides) * 180);
}

static void repeat(Tiling *t, Spot one, Spot other)
{
    t->periods[0] = one;
    t->periods[1] = other;
}

static void repeat_turned(Tiling *t, Spot one, double degrees)
{
    repeat(t, one, one * toward(1, degrees));
}

/* The tilings by regular polygons alone. */

static void hexagons(Tiling *t)
{
    first(t, 6);
    repeat_turned(t, 2, 60);
}

static void octagons_and_squares(Tiling *t)
{
    lay(t, first(t, 8), 45, 4);
    repeat_turned(t, 2, 90);
}

static void dodecagons_hexagons_and_squares(Tiling *t)
{
    Tile a = first(t, 12);
    lay(t, a, 0, 6), lay(t, a, 60, 6), lay(t, a, -30, 4), lay(t, a, 90, 4);
    repeat_turned(t, 2 * lay(t, a, 30, 4).centre, 60);
}

static void dodecagons_and_triangles(Tiling *t)
{
    Tile a = first(t, 12);
    lay(t, a, 0, 3), lay(t, a, 60, 3);
    repeat_turned(t, toward(2, 30), 60);
}

static void hexagons_squares_and_triangles(Tiling *t)
{
    Tile a = first(t, 6), square = lay(t, a, 0, 4);
    lay(t, a, 60, 4), lay(t, a, 120, 4), lay(t, square, 90, 3), lay(t, square, -90, 3);
    repeat_turned(t, 2 * square.centre, 60);
}

static void dodecagons_squares_and_triangles(Tiling *t)
{
    Tile square = lay(t, beside(first(t, 12), 30, 3), -30, 4);
    for (int i = 0; i < 4; i++)
        lay(t, square, 60 + 90 * i, 3);
    repeat_turned(t, toward(2, -30), 90);
}

/* Those of one polygon and its gaps. */

static void pentagon_pairs(Tiling *t)
{
    Tile a = first(t, 5);
    Spot next = beside(lay(t, a, 0, 5), 36, 5).centre;
    repeat(t, next, up(2 * cimag(next)));
    gap(t, a, 72);
}

static void slanting_pentagons(Tiling *t)
{
    Tile a = put(t, 5, spot_xy(-1.8469193, 0.2240552), -1);
    Spot across = toward(4 * sin(M_PI / 5), 54);
    repeat(t, across, across + toward(2 * sqrt(5), -36));
    gap(t, lay(t, a, -36, 5), 0), gap(t, a, 36);
}

static void heptagons(Tiling *t)
{
    Tile a = first(t, 7), b = lay(t, a, 0, 7);
    repeat(t, up(2 * cimag(lay(t, a, 103, 7).centre)), 2 * creal(lay(t, b, 77, 7).centre));
    gap(t, b, 26), gap(t, b, 129);
}

static void heptagon_pairs(Tiling *t)
{
    Spot other = lay(t, first(t, 7), 103, 7).centre;
    repeat(t, 2 - other, up(2 * cimag(other)));
}

static void staggered_octagons(Tiling *t)
{
    gap(t, put(t, 8, spot_xy(-2.6293103, -0.1508621), 1), 45);
    repeat_turned(t, 2 - up(1 / apothem(8)), 90);
}

static void decagons(Tiling *t)
{
    gap(t, first(t, 10), 36);
    repeat_turned(t, 2, 72);
}

static void dodecagons(Tiling *t)
{
    gap(t, first(t, 12), 30);
    repeat_turned(t, 2, 90);
}

static void fourteen_sided(Tiling *t)
{
    Spot next = toward(2, 360.0 / 7);
    gap(t, first(t, 14), 26);
    repeat(t, next, 2 * creal(next));
}

static void eighteen_sided(Tiling *t)
{
    Tile a = first(t, 18);
    gap(t, a, 40), gap(t, a, 100);
    repeat_turned(t, toward(2, 20), 60);
}

/* A polygon at each node of a square grid, and an octagon in each mesh. */
static Tile among_octagons(Tiling *t, int sides)
{
    Tile a = first(t, sides);
    Spot octagon = lay(t, a, 90, 8).centre;
    repeat(t, 2 * octagon, octagon + cimag(octagon));
    return a;
}

static void dodecagons_and_octagons(Tiling *t)
{
    Tile a = among_octagons(t, 12);
    gap(t, a, -60), gap(t, a, 30);
}

static void sixteen_and_eight(Tiling *t)
{
    Tile a = among_octagons(t, 16);
    gap(t, a, 22), gap(t, a, 112);
}

/* A polygon at each node of a triangular grid, and one with `fewer` sides in each mesh. */
static Tile among_six(Tiling *t, int sides, int fewer, double degrees)
{
    Tile a = first(t, sides);
    repeat_turned(t, lay(t, a, degrees, fewer).centre + lay(t, a, degrees - 60, fewer).centre, 60);
    return a;
}

static void twelve_and_nine(Tiling *t)
{
    Tile a = among_six(t, 12, 9, 90);
    repeat_turned(t, t->periods[0], -60);
    gap(t, a, 0), gap(t, a, 60), gap(t, a, 120);
}

static void eighteen_and_twelve(Tiling *t)
{
    Tile a = among_six(t, 18, 12, 40);
    gap(t, a, 20), gap(t, a, 60), gap(t, a, 120);
}

static void eighteen_and_nine(Tiling *t)
{
    Tile a = among_six(t, 18, 9, 0);
    gap(t, a, 20), gap(t, a, -40), gap(t, beside(a, 0, 9), -20);
}

static void twenty_four_and_twelve(Tiling *t)
{
    Tile a = among_six(t, 24, 12, 0);
    gap(t, a, 15), gap(t, a, -45), gap(t, beside(a, 0, 12), 30);
}

/* Those with rings of tiles. */

static void nonagons_about_hexagons(Tiling *t)
{
    Tile a = first(t, 9);
    lay(t, a, 0, 9);
    gaps_around(t, put_by_corner(t, 6, toward(2, 60), corner_toward(a, 60)));
    repeat_turned(t, toward(2 * ROOT3, 30), 60);
}

static void alhambra(Tiling *t)
{
    Tile a = first(t, 16), b = lay(t, a, 22.5, 8), c = lay(t, a, 67.5, 8);
    Spot opposite = b.centre + c.centre + spot_xy(1, 1) * creal(b.centre - c.centre);
    repeat_turned(t, creal(opposite), 90);
    gap(t, a, 45);
    gap(t, put(t, 8, opposite - b.centre, b.reach), 68);
    gap(t, put(t, 8, opposite - c.centre, c.reach), 23);
}

static void pentagons_on_hexagons(Tiling *t)
{
    Tile a = first(t, 6), ring[6];
    for (int i = 0; i < 6; i++)
        ring[i] = lay(t, a, 60 * i, 5);
    repeat_turned(t, corner_toward(ring[0], 0) + corner_toward(ring[1], 60), 60);
    gap(t, ring[0], 108), gap(t, ring[2], 84), gap(t, ring[3], 72);
}

/* Returns the octagon to the lower left of the ring's middle. */
static Tile ring_of_octagons(Tiling *t)
{
    Tile a = first(t, 8);
    lay(t, a, 90, 4), lay(t, lay(t, a, 45, 8), 0, 8);
    repeat_turned(t, 2 + 2 * M_SQRT2, 90);
    return lay(t, a, -90, 8);
}

static void octagons_about_stars(Tiling *t)
{
    gap(t, ring_of_octagons(t), 45);
}

static void octagons_about_octagons(Tiling *t)
{
    Spot corner = corner_toward(ring_of_octagons(t), 22.5);
    gaps_around(t, put_by_corner(t, 8, spot_xy(1 + M_SQRT2, -1), corner));
}

static void seville(Tiling *t)
{
    double side = 1 / apothem(6), distance = ROOT3 * side * (apothem(6) + apothem(8));
    put(t, 12, 0, side * apothem(12));
    for (int degrees = 150; degrees <= 270; degrees += 60) {
        Tile octagon = put(t, 8, toward(distance, degrees), toward(side * apothem(8), degrees));
        if (degrees != 270)
            lay(t, octagon, degrees + 90, 6);
    }
    repeat_turned(t, up(-2 * distance), 120);
}

static void shorter_seville(Tiling *t)
{
    Tile a = put(t, 12, 0, apothem(12) / apothem(6));
    lay(t, a, 30, 8);
    repeat(t, 2 * lay(t, a, 90, 8).centre, 2 * lay(t, a, -30, 8).centre);
}

static void heptagons_and_hexagons(Tiling *t)
{
    Tile a = put(t, 7, spot_xy(-1.2150211, -5.7793302), -apothem(7) / apothem(6));
    Tile right = lay(t, a, 77, 6), left = lay(t, lay(t, a, 180, 7), 103, 6);
    lay(t, lay(t, right, 77, 7), 103, 6), lay(t, lay(t, left, 103, 7), 77, 6);
    repeat(t, up(4 * cimag(right.centre - a.centre)), 2 * (right.centre - left.centre));
    gap(t, a, 129), gap(t, a, -26);
}

/* From the middle of a flower to that of a petal, whose sides are those of a first nonagon. */
static double petal_distance(void)
{
    return (ROOT3 * sin(0.6 * M_PI) - cos(0.6 * M_PI)) / (2 * sin(M_PI / 5) * apothem(9));
}

/* Six pentagons that touch each other and a hexagon with their corners. Returns the hexagon. */
static Tile flower(Tiling *t, Spot middle, Tile petals[6])
{
    for (int i = 0; i < 6; i++)
        petals[i] = put(t, 5, middle + toward(petal_distance(), 60 * i),
                        toward(apothem(5) / apothem(9), 60 * i));
    return put_by_corner(t, 6, middle, corner_toward(petals[0], 180));
}

static void flowers(Tiling *t)
{
    Tile petals[6], middle = flower(t, spot_xy(0.5219093, -4.941242), petals);
    Spot corners = lay(t, petals[1], 60, 3).centre + lay(t, petals[2], 120, 3).centre;
    repeat_turned(t, corners - 2 * middle.centre, -120);
    gaps_around(t, middle);
    gap(t, petals[0], 72), gap(t, petals[2], 48), gap(t, petals[5], 12);
}

static void flowers_and_nonagons(Tiling *t)
{
    Tile petals[6];
    double distance = petal_distance() + apothem(5) / apothem(9) + 1;
    first(t, 9);
    flower(t, toward(distance, 240), petals);
    lay(t, petals[0], 0, 9);
    repeat_turned(t, toward(ROOT3 * distance, 30), 60);
}

/* From the middle of a first hexagon to that of a nonagon beside it. */
static double nonagon_distance(void)
{
    return 1 + apothem(9) / apothem(6);
}

static Tile nonagon_and_hexagon(Tiling *t)
{
    Tile a = put(t, 9, nonagon_distance() * spot_xy(-2, ROOT3), 1 - nonagon_distance());
    lay(t, a, -60, 6);
    return a;
}

static void nonagons_and_hexagons(Tiling *t)
{
    nonagon_and_hexagon(t);
    repeat_turned(t, toward(ROOT3 * nonagon_distance(), -30), 60);
}

static void nonagons_and_two_hexagons(Tiling *t)
{
    Tile a = nonagon_and_hexagon(t);
    gap(t, put_by_corner(t, 6, a.centre + nonagon_distance(), corner_toward(a, 0)), 30);
    gap(t, a, 20), gap(t, a, -20);
    repeat_turned(t, toward(ROOT3 * nonagon_distance(), -90), 60);
}

static void rings_of_nonagons(Tiling *t)
{
    Tile ring[6] = {put(t, 9, nonagon_distance(), 1 - nonagon_distance())};
    for (int i = 1; i < 6; i++)
        ring[i] = lay(t, ring[i - 1], 120 - 60 * i, 9);
    lay(t, ring[3], 0, 6);
    repeat_turned(t, conj(lay(t, ring[4], -60, 6).centre), -120);
}

static void octagons_and_hexagons(Tiling *t)
{
    Tile a = first(t, 8);
    lay(t, a, -45, 6);
    repeat_turned(t, 2 * lay(t, a, 45, 6).centre, 90);
}

/* An octagon on a triangle, and beyond it a square with two more triangles. Returns the square. */
static Tile arm(Tiling *t, Tile triangle, double degrees, bool has_triangles)
{
    Tile square = lay(t, lay(t, triangle, degrees, 8), degrees, 4);
    if (has_triangles)
        lay(t, square, degrees + 90, 3), lay(t, square, degrees - 90, 3);
    return square;
}

static void three_eight_four_six(Tiling *t)
{
    Tile a = first(t, 3);
    arm(t, a, 0, true), arm(t, a, 120, true);
    double distance = cabs(lay(t, arm(t, a, 240, true), 240, 6).centre);
    Tile b = put(t, 3, toward(distance, 60), -1);
    arm(t, b, 60, false), arm(t, b, 180, false), arm(t, b, 300, false);
    repeat(t, toward(ROOT3 * distance, 210), toward(3 * distance, 60));
    gap(t, beside(a, 0, 8), 45), gap(t, beside(a, 240, 8), 105), gap(t, beside(a, 240, 8), -75);
}

static void spaced_hexagons(Tiling *t)
{
    first(t, 6);
    repeat_turned(t, toward(8 / ROOT3, 30), 60);
}

/* Returns the hexagon above the square. */
static Tile square_and_hexagons(Tiling *t, Spot place)
{
    Tile a = put(t, 4, place, 1);
    repeat_turned(t, 2 * (lay(t, a, 0, 6).centre - place), 90);
    return lay(t, a, 90, 6);
}

static void boats(Tiling *t)
{
    square_and_hexagons(t, 0);
}

static void circles(Tiling *t)
{
    Tile above = square_and_hexagons(t, spot_xy(-6.0031416, -8.2612041));
    gaps_around(t, put_by_corner(t, 4, above.centre + t->periods[0] / 2, corner_toward(above, 0)));
}

static void heptagons_on_squares(Tiling *t)
{
    Tile a = first(t, 4), right = lay(t, a, 0, 7), above = lay(t, a, 90, 7);
    lay(t, a, 180, 7), lay(t, a, -90, 7);
    Spot corner = corner_toward(right, 51);
    repeat_turned(t, (creal(corner) + cimag(corner)) * spot_xy(1, -1), 90);
    gap(t, right, -129), gap(t, right, -26), gap(t, above, -39);
}

/* Those of girih tiles. Their decagons lie 2 apart where they share a side, and else this far or
 * 2 GOLDEN. */
#define GIRIH_STEP (4 * sin(M_PI / 5))

static Tile decagon_at(Tiling *t, double x, double y)
{
    return put(t, 10, spot_xy(x, y), 1);
}

static void mustansiriyya(Tiling *t)
{
    decagon_at(t, 0, GIRIH_STEP);
    repeat_turned(t, toward(GIRIH_STEP, -18), -108);
}

static void green_mosque(Tiling *t)
{
    decagon_at(t, -0.3582756, 1.1129449);
    repeat(t, 2 * GOLDEN, up(-GIRIH_STEP));
}

static void uljaytu(Tiling *t)
{
    Tile a = decagon_at(t, 4.581966, 1.2217918);
    lay(t, a, -108, 5);
    repeat(t, up(2 * cimag(lay(t, a, -72, 5).centre - a.centre)), sqrt(5) - 5);
}

static void uljaytu_vault(Tiling *t)
{
    decagon_at(t, 4.801966, 0.8241083);
    repeat(t, 2, toward(2 * GOLDEN, 108));
}

static void mamluk_quran(Tiling *t)
{
    decagon_at(t, 3.4636266, -3.1747026);
    repeat_turned(t, toward(2 * GOLDEN, 36), 108);
}

static void itimad(Tiling *t)
{
    Tile a = decagon_at(t, 6.7816606, -2.0237306);
    Spot down = toward(2 * GOLDEN, -72);
    lay(t, a, 0, 10), put(t, 10, a.centre + down, 1), put(t, 10, a.centre + down + 2 * GOLDEN, 1);
    repeat(t, 4 * GOLDEN, up(-2 * cimag(down)));
}

static void sultans_lodge(Tiling *t)
{
    Tile a = decagon_at(t, 2.0966612, -5.1630336), next = a;
    repeat(t, toward(2, 72), toward(4 * apothem(5), 162));
    next.centre += t->periods[0] - t->periods[1];
    lay(t, a, 0, 5), lay(t, next, 180, 5);
}

static void tuman_aqa(Tiling *t)
{
    decagon_at(t, -2.02, 0.38);
    repeat(t, 2, up(GIRIH_STEP));
}

static void spaced_decagons(Tiling *t)
{
    put(t, 10, spot_xy(0.8720454, 5.8035172), sqrt(5));
    repeat(t, toward(5 + sqrt(5), 36), toward(8 * sin(0.4 * M_PI), 126));
}

static const struct {
    const char *name;
    void (*build)(Tiling *t);
    bool lacks_gaps;
} TILINGS[STAR_TILINGS] = {
{"csk_7", heptagons, false},
{"4.8^2", octagons_and_squares, false},
{"10", decagons, false},
{"6", hexagons, false},
{"4.6.12", dodecagons_hexagons_and_squares, false},
{"3.12^2", dodecagons_and_triangles, false},
{"csk_5", pentagon_pairs, false},
{"csk_9", nonagons_about_hexagons, false},
{"18", eighteen_sided, false},
{"8.12", dodecagons_and_octagons, false},
[10] = {"9.12", twelve_and_nine, false},
{"square_12", dodecagons, false},
{"16.8", sixteen_and_eight, false},
{"12.18", eighteen_and_twelve, false},
{"alhambra16", alhambra, false},
{"8_var", staggered_octagons, false},
{"18.9", eighteen_and_nine, false},
{"24.12", twenty_four_and_twelve, false},
{"14", fourteen_sided, false},
{"6.5x6", pentagons_on_hexagons, false},
[20] = {"3.4.6", hexagons_squares_and_triangles, false},
{"8 Ring", octagons_about_stars, false},
{"8 and 8", octagons_about_octagons, false},
{"Seville Alcazar 12.8.6", seville, true},
{"7.6", heptagons_and_hexagons, false},
{"Al-Mustansiriyya", mustansiriyya, true},
{"6.5 flower", flowers, false},
{"9.6", nonagons_and_two_hexagons, false},
{"9.5.3.6", flowers_and_nonagons, true},
{"8 6 ~5", octagons_and_hexagons, true},
[30] = {"pbn_7", heptagon_pairs, true},
{"Alcazar De Seville 12 8 - Shorter", shorter_seville, true},
{"Green Mosque", green_mosque, true},
{"Ilkhanid Uljaytu", uljaytu, true},
{"Ilkhanid Uljaytu Vault", uljaytu_vault, true},
{"Mamluk Quran", mamluk_quran, true},
{"Mughal I'timad", itimad, true},
{"Sultan Lodge", sultans_lodge, true},
{"Timurid Tumaq Aqa", tuman_aqa, true},
{"3-8-4-6", three_eight_four_six, false},
[40] = {"9.6 ~5", nonagons_and_hexagons, true},
{"Square 12.4.3", dodecagons_squares_and_triangles, false},
{"wonka", spaced_decagons, true},
{"var_5", slanting_pentagons, false},
{"9.6 Losange", rings_of_nonagons, true},
{"6.5", spaced_hexagons, true},
{"6.4 Boats", boats, true},
{"6.4 Circles", circles, false},
{"4.7 Stars", heptagons_on_squares, false},
};

Tiling star_tiling(int number)
{
    Tiling tiling = {.number = number,
                     .name = TILINGS[number].name,
                     .lacks_gaps = TILINGS[number].lacks_gaps};
    TILINGS[number].build(&tiling);
    return tiling;
}
