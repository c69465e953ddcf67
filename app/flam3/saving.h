/* Writes a rendition's picture with flam3's texts, and its flame beside it if that is asked for. */
#pragma once

#include "cuflame.h"
#include "rendition.h"

bool rendition_save(const Session *session, const Rendition *rendition, cuflame_error *error);
