/* A flight: its shots, the time that each leg takes, and the exposure on the way. */
#pragma once

#include "animation/leg.h"
#include "flame/flame.h"

typedef struct {
    double arrival;  /* the share of the flight that lies before it */
    bool is_metered; /* its exposure must come from the picture, as a deep one's must */
    Leg leg;         /* to the next */
} FlightShot;

typedef struct {
    bool loops;
    FlightShot shots[];
} Flight;

/* Fits the keys to the first one's size, and readies them. Release it with free(). */
Flight *flight_plan(Flame *const *keys, int count, unsigned options, cuflame_error *error);

/* These take a shot that is not the last, and the share of its leg that is done. */

/* How far the exposure is the meter's and not the flame's own, from 0 to 1. */
double flight_metered_share(const FlightShot *shot, double progress);

/* Gives the flame its own exposure, from those of the leg's two `keys`. */
void flight_expose(Flame *flame, const FlightShot *shot, Flame *const *keys, double progress);
