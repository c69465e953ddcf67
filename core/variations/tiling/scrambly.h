/* Shuffles the l by l cells of a square about the origin, all together or row by row. A seed from
 * 0 to 50 only shifts them. By dark-beam. */
VARIATION(scrambly,
          PARAM(l, 3, WHOLE) PARAM(seed, 51, WHOLE) PARAM(byrows, 0, WHOLE) PARAM(cellsize, 0.1)
          DERIVED(side, per_side) TABLE TRAIT(2D) TRAIT(OF_JWILDFIRE))

PREPARE(scrambly)
{
    p->l = r_clamp(r_abs(p->l), 3, 25);
    p->side = r_clamp(p->cellsize, R(1e-20), R(1e20)) / p->l;
    p->per_side = 1 / p->side;
}

#ifdef TABULATING
/* Sattolo's shuffle, which leaves no cell in place, on a generator of the plug-in's own. */
static void scrambly_shuffle(int *cells, int count, uint32_t seed)
{
    uint32_t word = 1;
    for (int i = 0; i + 1 < count; i++) {
        word = word * 1103515245u + 12345;
        word = (word & 0xffff0000u) | (word & 255) << 8 | (word >> 8 & 255);
        word = word & 4 ? word - seed : word ^ seed;
        word = (int32_t)word < 0 ? -word : word;
        int other = i + 1 + (int)(word % (uint32_t)(count - i - 1)), cell = cells[other];
        cells[other] = cells[i];
        cells[i] = cell;
    }
}

/* For each cell, how many columns and rows it moves. */
TABULATE(scrambly)
{
    int across = (int)p->l, count = across * across, seed = r_to_int(p->seed), cells[25 * 25] = {0};
    bool shifts = seed >= 0 && seed <= 50;
    for (int i = 0; i < count; i++)
        cells[i] = shifts ? (i + seed + 1) % count : i;
    int run = p->byrows != 0 ? across : count;
    for (int first = 0; !shifts && first < count; first += run)
        scrambly_shuffle(cells + first, run, (uint32_t)(seed + first / run));
    for (int i = 0; i < count; i++) {
        int rows = cells[i] / across - i / across;
        table_add(table, cells[i] % across - i % across);
        table_add(table, rows);
    }
}
#endif

APPLY(scrambly)
{
    real column = r_floor(v.x * p.per_side + p.l / 2), row = r_floor(v.y * p.per_side + p.l / 2);
    real held_column = r_clamp(column, 0, p.l - 1), held_row = r_clamp(row, 0, p.l - 1);
    int32_t at = 2 * (int32_t)(held_column + p.l * held_row);
    real step = r_abs(column - held_column) + r_abs(row - held_row) == 0 ? p.side : 0;
    const float *moves = TABLE_OF(p, w);
    return planar(w, p.weight * (v.x + step * (real)moves[at]),
                  p.weight * (v.y + step * (real)moves[at + 1]));
}
