/* Any quadratic map. The weight scales only the term in x of x, and the term in y of y.
 * By dark-beam. */
VARIATION(q_ode, PARAM(x_1, 1, NAMED("q_ode01"), IN_JWILDFIRE(0), SPELT("q_ode01"))
                 PARAM(x_x, -1, NAMED("q_ode02"), IN_JWILDFIRE(1), SPELT("q_ode02"))
                 PARAM(x_xx, 0, NAMED("q_ode03"), SPELT("q_ode03"))
                 PARAM(x_xy, 0, NAMED("q_ode04"), SPELT("q_ode04"))
                 PARAM(x_y, 0, NAMED("q_ode05"), SPELT("q_ode05"))
                 PARAM(x_yy, 0, NAMED("q_ode06"), SPELT("q_ode06"))
                 PARAM(y_1, 1, NAMED("q_ode07"), IN_JWILDFIRE(0), SPELT("q_ode07"))
                 PARAM(y_x, 0, NAMED("q_ode08"), IN_JWILDFIRE(1), SPELT("q_ode08"))
                 PARAM(y_xx, 0, NAMED("q_ode09"), SPELT("q_ode09"))
                 PARAM(y_xy, 0, NAMED("q_ode10"), SPELT("q_ode10"))
                 PARAM(y_y, 0, NAMED("q_ode11"), SPELT("q_ode11"))
                 PARAM(y_yy, 0, NAMED("q_ode12"), SPELT("q_ode12")) TRAIT(2D))

APPLY(q_ode)
{
    real x = v.x * (p.weight * p.x_x + p.x_xx * v.x + p.x_xy * v.y) + v.y * (p.x_y + p.x_yy * v.y);
    real y = v.y * (p.weight * p.y_y + p.y_yy * v.y + p.y_xy * v.x) + v.x * (p.y_x + p.y_xx * v.x);
    return planar(w, p.x_1 + x, p.y_1 + y);
}
