// What the boss's files share.
#ifndef ZM_KIT_ENEMIES_BOSS_H
#define ZM_KIT_ENEMIES_BOSS_H

#include "zenmai/boss.h"
#include "zenmai/plan.h"
#include "zenmai/state.h"
#include "zenmai/world.h"

// Each phase is this much quicker than the first.
static inline float zm_boss_pace(const zm_boss *boss) {
    return 1 + 0.2f * (float)boss->phase;
}

// Fills its table from its settings; and takes the next attack from that. `plan` may be NULL.
void zm_boss_read_attacks(zm_plan *plan, const zm_world *world, zm_boss *boss);
int zm_boss_choose(zm_world *world, zm_boss *boss);

typedef void zm_boss_part(zm_world *world, zm_entity *self);
zm_boss_part zm_boss_charge, zm_boss_take_off, zm_boss_leap, zm_boss_volley, zm_boss_summon;

void zm_boss_dismiss(zm_world *world, zm_boss *boss, void (*end)(zm_world *, zm_entity *));

#endif
