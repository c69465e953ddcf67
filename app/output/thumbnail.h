/* Small pictures, from large ones or from flames. */
#pragma once

#include "engine.h"

/* An RGB8 copy with no side over `longest`, on black where `image` is transparent. */
cuflame_image *thumbnail_new(const cuflame_image *image, int longest);

/* Much the same picture, rendered at that size. */
cuflame_image *thumbnail_render(Engine *engine, const cuflame_flame *flame,
                                const cuflame_render_options *options, int longest,
                                cuflame_error *error);
