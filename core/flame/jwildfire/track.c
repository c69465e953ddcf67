#include "flame/jwildfire/track.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

Track *tracks_add(Tracks *tracks, int target, int count)
{
    Track *items = array_grow(tracks->items, tracks->count, sizeof *items);
    if (!items)
        return NULL;
    tracks->items = items;
    double *numbers = calloc(2 * (size_t)count + 1, sizeof *numbers);
    if (!numbers)
        return NULL;
    items[tracks->count] = (Track){target, ENVELOPE_SPLINE, count, numbers};
    return &items[tracks->count++];
}

bool tracks_make_own(Tracks *tracks)
{
    const Tracks borrowed = *tracks;
    *tracks = (Tracks){0};
    for (const Track *track = borrowed.items; tracks->count < borrowed.count; track++) {
        Track *own = tracks_add(tracks, track->target, track->count);
        if (!own)
            return false;
        own->interpolation = track->interpolation;
        memcpy(own->numbers, track->numbers, 2 * (size_t)track->count * sizeof *own->numbers);
    }
    return true;
}

void tracks_release(Tracks *tracks)
{
    for (int i = 0; i < tracks->count; i++)
        free(tracks->items[i].numbers);
    free(tracks->items);
    *tracks = (Tracks){0};
}

bool tracks_begin_at(const Tracks *tracks, int index)
{
    return index == 0 || tracks->items[index].target != tracks->items[index - 1].target;
}

double tracks_value(const Tracks *tracks, int index, double frame)
{
    double sum = 0;
    do {
        const Track *track = &tracks->items[index++];
        Envelope envelope = {track->interpolation, track->count, track->numbers,
                             track->numbers + track->count};
        sum += envelope_height(envelope, frame);
    } while (index < tracks->count && !tracks_begin_at(tracks, index));
    return sum;
}
