#include "zenmai/kit.h"

const zm_type zm_solid_type = {
    .name = "solid",
    .help = "Ground, walls and ceilings, of any shape. `collision` and `wall` mean the same.",
    .placement = ZM_PLACE_TERRAIN,
    .surface = ZM_SOLID,
};
