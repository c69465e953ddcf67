/* Takes a rendition from its flame to its file. */
#pragma once

#include "rendition.h"

/* Renders the picture and writes it, or says why not. */
bool rendition_make(Session *session, Rendition rendition);
