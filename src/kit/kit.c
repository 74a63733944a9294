#include "zenmai/kit.h"

// In the order in which they update.
static const zm_type *const types[] = {
    &zm_solid_type, &zm_one_way_type,    &zm_ladder_type, &zm_spikes_type, &zm_kill_type,
    &zm_goal_type,  &zm_checkpoint_type, &zm_coin_type,   &zm_player_type,
};

zm_types zm_kit_types(void) {
    return (zm_types){types, ZM_COUNT(types)};
}
