/* Small pictures, from large ones or from flames. */
#pragma once

#include "cuflame.h"

/* An RGB8 copy with no side over `longest`, on black where `image` is transparent. */
cuflame_image *thumbnail_new(const cuflame_image *image, int longest);

/* A copy that renders to much the same picture, at that size. */
cuflame_flame *thumbnail_flame(const cuflame_flame *flame, int longest);
