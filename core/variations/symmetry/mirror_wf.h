/* Mirrors half of the points along each chosen axis, and shifts their colour. The weight only
 * turns it off, at zero. By Andreas Maschke. */
VARIATION(mirror_wf,
          PARAM(xaxis, 1, WHOLE) PARAM(yaxis, 0, WHOLE) PARAM(zaxis, 0, WHOLE) PARAM(xshift, 0)
          PARAM(yshift, 0) PARAM(zshift, 0) PARAM(xscale, 1) PARAM(yscale, 1) PARAM(xcolorshift, 0)
          PARAM(ycolorshift, 0) PARAM(zcolorshift, 0) DERIVED(x_chance, y_chance, z_chance)
          TRAIT(OF_JWILDFIRE) TRAIT(COLORS) IN_FILES(IDLE_AT_ZERO))

PREPARE(mirror_wf)
{
    p->x_chance = p->xaxis > 0 ? R(0.5) : 0;
    p->y_chance = p->yaxis > 0 ? R(0.5) : 0;
    p->z_chance = p->zaxis > 0 ? R(0.5) : 0;
}

KERNEL_FUNCTION bool mirror_wf_flips(Walker *w, real chance, real color_shift)
{
    bool flips = random01(w) < chance;
    w->color = flips ? r_fmod(w->color + color_shift, 1) : w->color;
    return flips;
}

APPLY(mirror_wf)
{
    if (mirror_wf_flips(w, p.x_chance, p.xcolorshift))
        v = xyz(-p.xscale * (v.x + p.xshift), p.yscale * v.y, v.z);
    if (mirror_wf_flips(w, p.y_chance, p.ycolorshift))
        v = xyz(p.xscale * v.x, -p.yscale * (v.y + p.yshift), v.z);
    if (mirror_wf_flips(w, p.z_chance, p.zcolorshift))
        v.z = -(v.z + p.zshift);
    return v;
}
