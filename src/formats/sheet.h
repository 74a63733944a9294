// A sprite sheet as plain data, whichever file it came from.
#ifndef ZM_FORMATS_SHEET_H
#define ZM_FORMATS_SHEET_H

#include "base/arena.h"
#include "base/file.h"
#include "base/name.h"
#include "zenmai/sprite.h"

enum { ZM_MAX_FRAMES = 1 << 20 };

typedef struct zm_sheet_frame {
    zm_box source;   // In the image.
    zm_point offset; // Of that in the frame, if it was trimmed.
    zm_point size;
    double seconds;
} zm_sheet_frame;

typedef struct zm_sheet_step {
    int32_t frame;
    double end; // Seconds from the start of the animation.
} zm_sheet_step;

typedef struct zm_sheet_animation {
    zm_name name;
    const char *spelling;
    ZM_LIST(zm_sheet_step) steps;
    bool loops;
} zm_sheet_animation;

// From a frame on, until the slice's next key.
typedef struct zm_slice_key {
    zm_name name;
    int32_t frame;
    zm_slice slice;
    int32_t border; // Of a nine-slice.
} zm_slice_key;

struct zm_sheet {
    zm_arena arena;
    const char *path;
    zm_image *image; // NULL for a type's own art.
    bool is_plain;   // It came with no frames of its own.
    ZM_LIST(zm_sheet_frame) frames;
    ZM_LIST(zm_sheet_animation) animations;
    ZM_LIST(zm_slice_key) slices;
};

// Whether a file is meant as a sprite, and not as a map.
bool zm_is_sprite_file(const char *path);

// Lays out a type's own art, or a picture that repaints it `zoom` times as large.
void zm_sheet_lay_out(zm_sheet *sheet, const zm_sprite *sprite, int32_t zoom);

// Starts an animation, in place of any of that name. NULL if memory ran out.
zm_sheet_animation *zm_sheet_begin(zm_sheet *sheet, const char *name, bool loops);
void zm_sheet_add_step(zm_sheet *sheet, zm_sheet_animation *animation, int32_t frame,
                       double seconds);

// By its name alone; and by that or the nearest in meaning. NULL if there is none.
zm_sheet_animation *zm_sheet_named(const zm_sheet *sheet, const char *name);
zm_sheet_animation *zm_sheet_like(const zm_sheet *sheet, const char *name);

// The same, but falling back on any. NULL only if memory ran out.
const zm_sheet_animation *zm_sheet_animation_for(const zm_sheet *sheet, const char *name);
double zm_animation_length(const zm_sheet_animation *animation);
int32_t zm_animation_frame(const zm_sheet_animation *animation, double seconds);

const zm_slice_key *zm_sheet_key(const zm_sheet *sheet, const char *name, int32_t frame);

// An Aseprite tag. The directions are forward, reverse, ping-pong and reverse ping-pong.
typedef struct zm_tag {
    const char *name;
    int32_t from, to, direction, repeats;
} zm_tag;

bool zm_sheet_add_tag(zm_sheet *sheet, zm_tag tag, zm_origin origin, zm_report *report);

// `pivot` and `center` may be NULL.
void zm_sheet_add_slice(zm_sheet *sheet, const char *name, int32_t frame, zm_box box,
                        const zm_point *pivot, const zm_box *center);

// These fill an empty sheet.
bool zm_is_aseprite(const void *bytes, size_t size);
bool zm_aseprite_read(zm_sheet *sheet, zm_bytes bytes, const char *layers, bool first_frame_only,
                      zm_report *report);
bool zm_aseprite_json_read(zm_sheet *sheet, zm_report *report);

#endif
