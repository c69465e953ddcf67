/* Now and then restarts the orbit at one of n seeded points, which frees it if it is stuck.
 * `p` is the chance in thousandths. By Rick Sidwell. */
#include "kernel/java_random.h"

VARIATION(stabilize, PARAM(n, 4, WHOLE, AT_MOST(65536)) PARAM(seed, 50000, WHOLE) PARAM(p, 0.1)
                     PARAM(dc, 0, WHOLE) TABLE TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(stabilize)
{
    p->n = r_max(p->n, 1);
}

#ifdef TABULATING
/* A row is x, y and a colour. The colours are 1/2, then 1/4 and 3/4, then the odd eighths. */
TABULATE(stabilize)
{
    JavaRandom random = java_random(r_to_int(p->seed));
    for (int i = 1, level = 1; i <= (int)p->n; i++) {
        level *= i == 2 * level ? 2 : 1;
        table_add(table, 2 * java_unit(&random) - 1);
        table_add(table, 2 * java_unit(&random) - 1);
        table_add(table, (i + 0.5) / level - 1);
    }
}
#endif

APPLY(stabilize)
{
    bool restarts = 1000 * random01(w) < p.p;
    int32_t row = (int32_t)p.table_start + 3 * (int32_t)r_min(random_below(w, p.n), p.n - 1);
    real x = (real)w->resources[row], y = (real)w->resources[row + 1];
    real color = p.dc > 0 ? (real)w->resources[row + 2] : w->color;
    w->color = restarts ? color : w->color;
    return xyz(restarts ? x : v.x, restarts ? y : v.y, restarts ? 0 : v.z);
}
