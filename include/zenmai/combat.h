// Hit boxes hold the damage, and hurt boxes take it. An entity's hurt box is its own box, or its
// sprite's `hurtbox` slice. A hit box meets those whose layers are in its mask.
#ifndef ZENMAI_COMBAT_H
#define ZENMAI_COMBAT_H

#include "zenmai/health.h"

// There are 16. The rest are free.
enum { ZM_LAYER_PLAYERS = 1 << 0, ZM_LAYER_ENEMIES = 1 << 1 };

// Keep one in an entity for as long as an attack lasts. Fill in its settings, and open it.
typedef struct zm_hitbox {
    zm_blow blow; // With no heading, it strikes away from the box's middle.
    uint32_t mask;
    int32_t hits_each; // How many times it can hit one target. 0 for no limit.
    float interval;    // The least seconds between those.
    int32_t most_hits; // How many times it can hit in all. 0 for no limit.

    int32_t hits; // So far.
    uint32_t swing, last_tick;
} zm_hitbox;

// Starts a swing, which has hit nothing yet, and lasts for so long.
void zm_hitbox_open(zm_world *world, zm_hitbox *hitbox, float seconds);

// Whether it is open and has hits left.
bool zm_hitbox_is_live(const zm_world *world, const zm_hitbox *hitbox);

// Hits what is in a box on this tick, the attacker aside, and returns how many. Where its hits are
// limited, the first along its heading take them.
int32_t zm_hitbox_strike(zm_world *world, zm_hitbox *hitbox, zm_box box);

zm_box zm_entity_hurt_box(const zm_world *world, const zm_entity *entity);

// 0 takes its hurt box away.
void zm_entity_set_layers(zm_world *world, zm_entity *entity, uint32_t layers);

#endif
