#include "zenmai/kit.h"

const zm_type zm_rope_type = {
    .name = "rope",
    .help = "A bar to hang from and move along. It is held like a ladder, but has no top, and in "
            "grid mode cannot be climbed.",
    .placement = ZM_PLACE_TERRAIN,
    .surface = ZM_LADDER,
    .sprite = {.art = "rope.png", .frame_width = 16, .frame_height = 16},
};
