/* Dini's surface, a twisted pseudosphere. Points at its infinite tip are hidden. */
VARIATION(dinis_surface_wf, PARAM(a, 0.8) PARAM(b, 0.2) TRAIT(HIDES) TRAIT(OF_JWILDFIRE))

APPLY(dinis_surface_wf)
{
    bool is_at_tip = r_abs(v.y) <= R(1e-8);
    real depth = p.a * (r_cos(v.y) + r_log(r_tan(R(0.5) * r_abs(v.y)))) + p.b * v.x;
    hide(w, is_at_tip);
    return scaled(polar(p.a * r_sin(v.y), v.x, is_at_tip ? 0 : -depth), p.weight);
}
