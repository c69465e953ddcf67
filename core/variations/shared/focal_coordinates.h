/* The two systems of coordinates with foci at (-1, 0) and (1, 0): bipolar and elliptic. In both, x
 * holds the coordinate that has no bound and y the angle. */
#pragma once

#include "variations/shared/complex.h"

/* The logarithm of the ratio of the distances to the foci, and the angle in [0, 2 pi] that the
 * foci subtend. */
KERNEL_FUNCTION vec3 to_bipolar(vec3 v)
{
    real ratio = norm2(c_shift(v, 1)) / norm2(c_shift(v, -1));
    return c_number(R(0.5) * r_log(ratio), PI - r_atan2(2 * v.y, 1 - norm2(v)));
}

/* In half angles, since cosh(tau) - cos(sigma) cancels far from the foci. */
KERNEL_FUNCTION vec3 from_bipolar(real tau, real sigma)
{
    vec3 odd = c_number(r_sinh(R(0.5) * tau), r_sin(R(0.5) * sigma));
    vec3 product = c_number(odd.x * r_cosh(R(0.5) * tau), odd.y * r_cos(R(0.5) * sigma));
    return scaled(product, 1 / r_nonzero(norm2(odd)));
}

/* The ellipse through a point has the semi-axes `major` and `minor`. The asymptote of the hyperbola
 * through it runs along (x, rise). */
typedef struct {
    real major, minor, rise;
} Confocal;

/* It rests on (sinh mu + i sin nu)^2 = |v|^2 - 1 + 2 i y, which stays exact on the line between the
 * foci. */
KERNEL_FUNCTION Confocal confocal_of(vec3 v)
{
    vec3 sines = c_sqrt(c_number(norm2(v) - 1, 2 * v.y));
    real major = r_hypot(sines.x, 1);
    Confocal curves = {major, sines.x, sines.y * major};
    return curves;
}

/* The complex area cosine mu + i nu, with mu >= 0 and |nu| <= pi; c_cosh leads back. */
KERNEL_FUNCTION vec3 to_elliptic(vec3 v)
{
    Confocal curves = confocal_of(v);
    return c_number(r_log(curves.major + curves.minor), r_atan2(curves.rise, v.x));
}

/* flam3's stand-in for mu, log(major + sqrt(major - 1)), in a form that does not cancel. */
KERNEL_FUNCTION real flam3_mu(Confocal curves)
{
    return r_log(curves.major + curves.minor / r_sqrt(curves.major + 1));
}

KERNEL_FUNCTION vec3 elliptic_result(const Walker *w, real mu, real nu, real weight)
{
    return c_result(w, c_cosh(c_number(mu, nu)), weight);
}

/* The real part of the complex arcsine: it numbers the hyperbolas from -pi/2 to pi/2. */
KERNEL_FUNCTION real hyperbola_of(vec3 v)
{
    return PI / 2 - r_abs(to_elliptic(v).y);
}

/* The plane pressed into the square from -1 to 1, by the hyperbolas about each axis. */
KERNEL_FUNCTION vec3 hyperbola_square(vec3 v)
{
    return scaled(c_number(hyperbola_of(v), hyperbola_of(c_number(v.y, v.x))), 2 / PI);
}

/* Cuts half a turn into `count` sectors, and slides the angle round its own by `share` of the
 * width: forward in even sectors, back in odd ones. */
KERNEL_FUNCTION real slide_in_sector(real angle, real count, real share)
{
    real position = angle * (count * (1 / PI)), sector = r_trunc(position);
    real slid = position + (r_is_odd(sector) ? -share : share);
    return (sector + (slid - r_trunc(slid))) * (PI / count);
}

/* Slides a coordinate in [-radius, radius] round that range by `distance` radii. */
KERNEL_FUNCTION real slide_in_band(real value, real radius, real distance)
{
    return r_fmod(value + radius * (1 + distance), 2 * radius) - radius;
}
