#include "zenmai/health.h"
#include "zenmai/kit.h"

typedef struct spikes {
    float damage;
} spikes;

static const zm_field fields[] = {
    ZM_FLOAT(spikes, damage, 1, 0, ZM_FAR, ZM_NO_UNIT, "The health that a touch takes."),
};

static void touch(zm_world *world, const zm_type *type, const void *data, zm_entity *visitor) {
    (void)type;
    zm_entity_hurt(world, visitor, ((const spikes *)data)->damage);
}

const zm_type zm_spikes_type = {
    .name = "spikes",
    .help = "Hurts whoever touches it. It is not solid.",
    .placement = ZM_PLACE_TERRAIN,
    .size = sizeof(spikes),
    .fields = ZM_FIELDS(fields),
    .width = 16,
    .height = 16,
    .terrain_touch = touch,
    .sprite = {.art = "spikes.png", .frame_width = 16, .frame_height = 16},
};
