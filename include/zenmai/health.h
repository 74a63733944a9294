// Health, which the player, enemies and a game's own types share. Each change to it emits `health`,
// whose value is the change.
#ifndef ZENMAI_HEALTH_H
#define ZENMAI_HEALTH_H

#include "zenmai/entity.h"

// One hit.
struct zm_blow {
    float damage;
    zm_vec heading;   // The way that it strikes. Zero for a hazard that has none.
    float knock_back; // Multiplies the victim's own.
    float hit_stop;   // Seconds for which the victim and the attacker freeze.
    zm_handle attacker;
    uint32_t is_bullet; // It has no attacker, but is no hazard either.
};

// Takes health from an entity that is neither immune nor dead, with a `hurt` event, and kills it if
// none is left. Returns whether it did. Damage that is not above zero does nothing.
bool zm_entity_strike(zm_world *world, zm_entity *entity, zm_blow blow);

// The same for a blow that is only damage.
bool zm_entity_hurt(zm_world *world, zm_entity *entity, float damage);

// Gives health, up to the maximum, with a `heal` event if there was room for any. Returns false,
// and does nothing, for an amount that is negative or NaN, or an entity that is dead.
bool zm_entity_heal(zm_world *world, zm_entity *entity, float amount);

// Gives a tick's share of so much health a second, with no `heal` event.
void zm_entity_regenerate(zm_world *world, zm_entity *entity, float rate);

// Health above a new maximum is lost. False for one that is not above zero.
bool zm_entity_set_max_hp(zm_world *world, zm_entity *entity, float max_hp);

// Kills it, immune or not, with a `die` event. Once the stage is cleared, nothing hurts or kills a
// player.
void zm_entity_kill(zm_world *world, zm_entity *entity);

// Brings back one that is dead but not removed, with all its health.
void zm_entity_revive(zm_world *world, zm_entity *entity);

// Skips its updates for a time. A player's presses meanwhile are kept.
void zm_entity_freeze(zm_entity *entity, float seconds);

// The entity whose health the HUD shows as a large gauge. NULL is none.
void zm_world_set_gauge(zm_world *world, const zm_entity *entity);
zm_entity *zm_world_gauge(const zm_world *world);

#endif
