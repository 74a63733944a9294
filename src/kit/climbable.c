#include "zenmai/kit.h"

const zm_type zm_climbable_type = {
    .name = "climbable",
    .help = "A solid wall that the player can hold and climb.",
    .placement = ZM_PLACE_TERRAIN,
    .surface = ZM_SOLID | ZM_CLIMBABLE,
    .sprite = {.art = "climbable.png", .frame_width = 16, .frame_height = 16, .fit = ZM_FIT_REPEAT},
};
