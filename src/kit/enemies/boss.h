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

// A phase's settings, with what it takes from earlier ones.
zm_boss_phase zm_boss_phase_of(const zm_boss *boss, int32_t number);
void zm_boss_check_phases(zm_plan *plan, const zm_world *world, const zm_boss *boss);
void zm_boss_begin_phase(zm_world *world, zm_boss *boss);
void zm_boss_time_phase(zm_world *world, zm_boss *boss);
void zm_boss_end_phase(zm_world *world, zm_boss *boss, bool is_won);

typedef void zm_boss_part(zm_world *world, zm_entity *self);
zm_boss_part zm_boss_charge, zm_boss_take_off, zm_boss_leap, zm_boss_volley, zm_boss_summon,
    zm_boss_pick_spot, zm_boss_hover;

void zm_boss_dismiss(zm_world *world, zm_boss *boss, void (*end)(zm_world *, zm_entity *));

#endif
