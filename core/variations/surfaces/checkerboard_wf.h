/* A chessboard in the plane of two axes, with every other square raised on walls. */
#include "variations/shared/axes.h"

VARIATION(checkerboard_wf,
          PARAM(position, 3) PARAM(size, 10) PARAM(axis, 2, WHOLE) PARAM(checker_size, 0.2)
          PARAM(displ_amount, 0.05) PARAM(checker_color1, 0.25) PARAM(checker_color2, 0.75)
          PARAM(side_color, 0.375) PARAM(with_sides, 1, WHOLE)
          DERIVED(per_square, walls, wall_chance) TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(checkerboard_wf)
{
    p->checker_color1 = r_clamp(p->checker_color1, 0, 1);
    p->checker_color2 = r_clamp(p->checker_color2, 0, 1);
    p->side_color = r_clamp(p->side_color, 0, 1);
    p->per_square = 1 / r_nonzero(p->checker_size);
    real squares = r_round(p->per_square), wall_area = 4 * p->displ_amount;
    p->walls = squares * p->checker_size >= 1 ? squares : squares + 1;
    p->wall_chance = p->with_sides > 0 && p->walls > 1 ? wall_area / r_nonzero(1 + wall_area) : 0;
    p->wall_chance = r_min(p->wall_chance, 1);
}

APPLY(checkerboard_wf)
{
    real x = random01(w);
    real y = random01(w);
    bool is_raised = r_fmod(r_floor(x * p.per_square) + r_floor(y * p.per_square), 2) < 1;
    real height = is_raised ? 1 : 0, color = is_raised ? p.checker_color1 : p.checker_color2;

    real lot = random01(w);
    real up_wall = random01(w);
    bool on_wall = lot < p.wall_chance, on_x_wall = 2 * lot < p.wall_chance;
    real wall = r_floor(x * p.walls) * p.checker_size, along_y_wall = on_wall ? y : x;
    x = on_x_wall ? wall : along_y_wall;
    y = on_wall != on_x_wall ? wall : y;
    height = p.displ_amount * (on_wall ? up_wall : height);
    w->color = on_wall ? p.side_color : color;

    vec3 point = xyz(p.size * (x - R(0.5)), p.size * (y - R(0.5)), p.size * height + p.position);
    return scaled(laid_on_axes(point, p.axis), p.weight);
}
