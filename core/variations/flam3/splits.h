/* Moves the four quadrants apart. */
VARIATION(splits, PARAM(x, 0) PARAM(y, 0) TRAIT(COMMON))

APPLY(splits)
{
    return scaled(xyz(v.x + (v.x < 0 ? -p.x : p.x), v.y + (v.y < 0 ? -p.y : p.y), v.z), p.weight);
}
