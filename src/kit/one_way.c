#include "zenmai/kit.h"

typedef struct one_way {
    int32_t pass; // A zm_direction.
} one_way;

static const zm_field fields[] = {
    ZM_CHOICE(one_way, pass, ZM_UP, "right, down, left, up",
              "The direction in which it can be crossed."),
};

static uint32_t surface(const zm_stage *stage, const void *data) {
    (void)stage;
    return zm_stops(zm_opposite((zm_direction)((const one_way *)data)->pass));
}

const zm_type zm_one_way_type = {
    .name = "one_way",
    .help = "A platform, ramp or gate that can be crossed in one direction only.",
    .placement = ZM_PLACE_TERRAIN,
    .size = sizeof(one_way),
    .fields = ZM_FIELDS(fields),
    .terrain_surface = surface,
};
