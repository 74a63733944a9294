#include "zenmai/kit.h"

static const zm_animation animations[] = {{"deep", 0, 4, 5, true}, {"top", 1, 4, 5, true}};

const zm_type zm_water_type = {
    .name = "water",
    .help = "The player swims in it, and crates sink slowly.",
    .placement = ZM_PLACE_TERRAIN,
    .surface = ZM_WATER,
    .sprite = {.art = "water.png",
               .frame_width = 16,
               .frame_height = 16,
               ZM_ANIMATIONS(animations),
               .in_front = true},
};
