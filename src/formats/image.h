#ifndef ZM_FORMATS_IMAGE_H
#define ZM_FORMATS_IMAGE_H

#include <stddef.h>

#include "zenmai/image.h"

// How many pixels past its last an image may be read and written.
enum { ZM_IMAGE_SLACK = 16 };

zm_image *zm_image_decode(const void *bytes, size_t size, zm_origin origin, zm_report *report);

// A built-in picture. NULL if there is none of that name, or memory ran out.
zm_image *zm_image_built_in(const char *name);

// Its size, with no decoding. Zero if there is none, or the name is NULL.
zm_point zm_image_built_in_size(const char *name);

#endif
