#include "zenmai/kit.h"

const zm_type zm_ladder_type = {
    .name = "ladder",
    .help = "Climbed with up and down. Its top can be stood on.",
    .placement = ZM_PLACE_TERRAIN,
    .width = 16,
    .height = 16,
    .surface = ZM_LADDER | ZM_STOPS_DOWN | ZM_JOINED,
    .sprite = {.art = "ladder.png", .frame_width = 16, .frame_height = 16},
};
