/* Writes a shot's picture with flam3's texts, and its flame beside it if that is asked for. */
#pragma once

#include "shot.h"

bool shot_save(const Session *session, const Shot *shot, cuflame_error *error);
