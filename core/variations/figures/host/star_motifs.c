#include "variations/figures/host/star_motifs.h"

/* Half of the part of a motif that belongs to one side, in a tile about the origin that has the
 * middle of this side at 1. The other half is its mirror image. */
enum { BRANCH_MOST_BENDS = 4 };

typedef struct {
    Spot bends[BRANCH_MOST_BENDS];
    int count;
    Spot
    link[3]; /* on from the last bend to that of the next side, if the lines run their length */
    int link_count;
} Branch;

static void bend_where_crossed(Branch *branch, Segment line, Segment other)
{
    Spot crossing;
    if (segments_cross(line, other, &crossing))
        branch->bends[branch->count++] = crossing;
}

/* From the middle of one side to that of another, which may be a fraction. */
static Segment chord(int sides, double from, double to)
{
    return (Segment){spot_at(1, 2 * M_PI * from / sides), spot_at(1, 2 * M_PI * to / sides), 0};
}

static Branch star_branch(int sides, double asked_stride, int crossings)
{
    double stride = fmin(asked_stride, sides / 2.0 - 0.01);
    int whole = (int)stride;
    Branch branch = {{1}, .count = 1};
    for (int i = 1; i <= crossings && i < whole; i++)
        bend_where_crossed(&branch, chord(sides, 0, stride), chord(sides, i, i - stride));
    if (crossings < whole)
        return branch;
    Spot last = branch.bends[branch.count - 1];
    branch.link[branch.link_count++] = last;
    /* JWildfire aims this one line by the stride that was asked for. */
    if (stride - whole >= SPOT_TOLERANCE)
        branch.link_count += segments_cross(chord(sides, whole, whole - stride),
                                            chord(sides, 0, asked_stride), &branch.link[1]);
    branch.link[branch.link_count++] = last * spot_at(1, 2 * M_PI / sides);
    return branch;
}

/* A petal's shoulder lies on the bisector of the angle between the tile's side and its radius. It
 * is aimed at the next side's middle, or with flare nearer to the corner or to the petal's waist.
 */
static Branch rosette_branch(int sides, double flare, int crossings)
{
    double half = M_PI / sides;
    Spot corner = spot_at(1 / cos(half), half), waist = corner - spot_at(tan(half), half);
    double level = M_PI / 2 + half, limit = flare >= 0 ? M_PI / 2 : carg(waist - 1);
    double aim = level + fmin(fabs(flare), 0.99) * (limit - level);
    Branch branch = {{1}, .count = 1};
    bend_where_crossed(&branch, (Segment){1, 1 + spot_at(1, aim), 0},
                       (Segment){corner, (corner - spot_xy(0, cabs(corner))) / 2, 0});
    Spot shoulder = branch.bends[branch.count - 1];
    Segment flank = {shoulder, shoulder + 10 * (waist - shoulder), 0};
    for (int i = 1; i <= crossings && 2 * i < sides; i++) {
        Spot turn = spot_at(1, 2 * i * half);
        bend_where_crossed(&branch, flank,
                           (Segment){turn * conj(flank.from), turn * conj(flank.to), 0});
    }
    return branch;
}

void motif_radial(Network *lines, Tile tile, const StarPattern *pattern, int group)
{
    int crossings = (int)pattern->crossings;
    Branch branch = pattern->has_rosettes ? rosette_branch(tile.sides, pattern->flare, crossings)
                                          : star_branch(tile.sides, pattern->stride, crossings);
    for (int side = 0; side < tile.sides; side++) {
        Spot middle = tile.centre, reach = tile.reach * spot_at(1, 2 * M_PI * side / tile.sides);
        for (int i = 1; i < branch.count; i++) {
            Spot from = branch.bends[i - 1], to = branch.bends[i];
            network_add(lines, middle + reach * from, middle + reach * to, group);
            network_add(lines, middle + reach * conj(from), middle + reach * conj(to), group);
        }
        for (int i = 1; i < branch.link_count; i++)
            network_add(lines, middle + reach * branch.link[i - 1], middle + reach * branch.link[i],
                        group);
    }
}
