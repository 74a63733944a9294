#include "zenmai/kit.h"

typedef struct ice {
    float grip;
} ice;

static const zm_field fields[] = {
    ZM_FLOAT(ice, grip, 0.1, 0, 1, ZM_NO_UNIT,
             "How well bodies start and stop on it, where 1 is ordinary ground."),
};

static zm_footing footing(const void *data) {
    return (zm_footing){((const ice *)data)->grip};
}

const zm_type zm_ice_type = {
    .name = "ice",
    .help = "Slippery ground.",
    .placement = ZM_PLACE_TERRAIN,
    .size = sizeof(ice),
    .fields = ZM_FIELDS(fields),
    .terrain_surface = zm_floor_surface,
    .terrain_footing = footing,
    .sprite = {.art = "ice.png", .frame_width = 16, .frame_height = 16, .fit = ZM_FIT_REPEAT},
};
