/* Reads and writes JWildfire's motion curves. Each is a family of attributes with one prefix. */
#pragma once

#include "flame/tracks.h"
#include "flame/xml/element.h"

#include <stdio.h>

/* Only those that are enabled are kept. */
void read_tracks(Element *element, TrackTargets targets, Tracks *tracks);
void read_use_tracks(Element *element, const char *use_name, VariationUse *use);

/* They are shifted to pass through the numbers as they are at `frame`, since JWildfire lets a curve
 * overrule its attribute. */
void write_tracks(FILE *out, TrackTargets targets, const Tracks *tracks, const void *record,
                  double frame);
void write_use_tracks(FILE *out, const char *use_name, const VariationUse *use, double frame);
