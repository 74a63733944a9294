#include "zenmai/kit.h"
#include "zenmai/stage.h"

static uint32_t surface(const zm_stage *stage, const void *data) {
    (void)data;
    return zm_stage_has_gravity(stage) ? ZM_STOPS_DOWN | ZM_JOINED : 0;
}

const zm_type zm_ladder_type = {
    .name = "ladder",
    .help = "Climbed with up and down. Its top can be stood on.",
    .placement = ZM_PLACE_TERRAIN,
    .width = 16,
    .height = 16,
    .surface = ZM_LADDER,
    .terrain_surface = surface,
    .sprite = {.art = "ladder.png", .frame_width = 16, .frame_height = 16},
};
