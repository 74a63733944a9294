#include "zenmai/kit.h"

const zm_type zm_diggable_type = {
    .name = "diggable",
    .help = "Solid ground that can be dug away and added to, pixel by pixel.",
    .placement = ZM_PLACE_TERRAIN,
    .surface = ZM_SOLID | ZM_DIGGABLE,
    .sprite = {.art = "diggable.png", .frame_width = 32, .frame_height = 32, .fit = ZM_FIT_REPEAT},
};
