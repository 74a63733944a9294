// An .aseprite file's insides, between reading its chunks and flattening its frames.
#ifndef ZM_FORMATS_ASEPRITE_H
#define ZM_FORMATS_ASEPRITE_H

#include "formats/sheet.h"

typedef struct zm_ase_bytes {
    const uint8_t *at;
    size_t left;
} zm_ase_bytes;

typedef struct zm_ase_layer {
    bool is_shown, is_background;
    int32_t blend, opacity; // Its groups' opacity is folded in.
    uint32_t tileset;
} zm_ase_layer;

typedef struct zm_ase_tileset {
    uint32_t id;
    int32_t count;
    zm_point size;
    bool zero_is_empty;
    zm_ase_bytes packed;
    const uint8_t *pixels; // Once unpacked.
} zm_ase_tileset;

enum { ZM_CEL_RAW, ZM_CEL_LINKED, ZM_CEL_PACKED, ZM_CEL_TILES };

typedef struct zm_ase_cel {
    int32_t frame, layer, z_index;
    int32_t kind, opacity;
    zm_box box; // A tilemap's size is in tiles.
    int32_t tile_bytes;
    uint32_t id_mask, flip_masks[3]; // X, y and diagonal.
    zm_ase_bytes data;
} zm_ase_cel;

typedef struct zm_ase {
    zm_arena arena;
    zm_point size;
    int32_t pixel_bytes;
    int32_t transparent;
    zm_color palette[256];
    ZM_LIST(zm_ase_layer) layers;
    ZM_LIST(zm_ase_tileset) tilesets;
    ZM_LIST(zm_ase_cel) cels; // In the order of their frames.
} zm_ase;

// Draws cels, reordering them, into a place in an image. False if their data is damaged.
bool zm_ase_flatten(zm_ase *file, zm_ase_cel *cels, int32_t count, zm_image *image,
                    zm_point corner);

// One colour over another in one of Aseprite's 19 modes. Neither is premultiplied.
zm_color zm_ase_blend(zm_color below, zm_color above, int32_t mode, int32_t opacity);

#endif
