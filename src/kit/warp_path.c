#include "zenmai/kit.h"

static const zm_animation animations[] = {{"pulse", 0, 4, 5, true}};

const zm_type zm_warp_path_type = {
    .name = "warp_path",
    .help = "The cells that join two warps.",
    .placement = ZM_PLACE_TERRAIN,
    .surface = ZM_MARK,
    .sprite = {.art = "warp_path.png",
               .frame_width = 16,
               .frame_height = 16,
               ZM_ANIMATIONS(animations)},
};
