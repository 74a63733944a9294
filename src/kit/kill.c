#include "zenmai/health.h"
#include "zenmai/kit.h"

static void touch(zm_world *world, const zm_type *type, const void *data, zm_entity *visitor) {
    (void)type;
    (void)data;
    zm_entity_kill(world, visitor);
}

const zm_type zm_kill_type = {
    .name = "kill",
    .help = "An unseen zone that kills at a touch, as a fall below the map does.",
    .placement = ZM_PLACE_TERRAIN,
    .terrain_touch = touch,
};
