// What comes with each of a boss's phases: its pattern, its time limit and its bonus.
#include <math.h>
#include <string.h>

#include "boss.h"
#include "zenmai/emitter.h"
#include "zenmai/kit.h"
#include "zenmai/player.h"

zm_boss_phase zm_boss_phase_of(const zm_boss *boss, int32_t number) {
    zm_boss_phase phase = boss->phase_settings[number];
    for (const zm_boss_phase *earlier = boss->phase_settings + number;
         earlier-- > boss->phase_settings;) {
        if (!*phase.attacks)
            memcpy(phase.attacks, earlier->attacks, sizeof phase.attacks);
        if (!*phase.pattern)
            memcpy(phase.pattern, earlier->pattern, sizeof phase.pattern);
        phase.time_limit = phase.time_limit > 0 ? phase.time_limit : earlier->time_limit;
        phase.bonus = phase.bonus > 0 ? phase.bonus : earlier->bonus;
    }
    return phase;
}

void zm_boss_check_phases(zm_plan *plan, const zm_world *world, const zm_boss *boss) {
    zm_volley base = zm_volley_defaults(zm_world_stage(world));
    for (int i = 0; i < ZM_BOSS_PHASES; i++) {
        const zm_boss_phase *phase = &boss->phase_settings[i];
        zm_plan_pattern(plan, world, "pattern", phase->pattern, &base);
        if (i >= boss->phases && (*phase->attacks || *phase->pattern))
            zm_plan_warn(plan, "has %s_%d, but phases = %d",
                         *phase->attacks ? "attacks" : "pattern", i + 1, boss->phases);
    }
}

void zm_boss_begin_phase(zm_world *world, zm_boss *boss) {
    zm_boss_phase phase = zm_boss_phase_of(boss, boss->phase);
    boss->phase_tick = zm_world_tick(world);
    boss->ticks_left = phase.time_limit > 0 ? zm_max(1, zm_ticks(phase.time_limit)) : 0;
    boss->bonus = phase.bonus;
    zm_emitter *emitter =
        *phase.pattern ? (zm_emitter *)zm_attach(world, &boss->enemy.entity, &zm_emitter_type)
                       : NULL;
    if (!emitter)
        return;
    memcpy(emitter->pattern, phase.pattern, sizeof phase.pattern);
    emitter->shooter.volley.bullet.damage = boss->enemy.damage;
}

void zm_boss_time_phase(zm_world *world, zm_boss *boss) {
    zm_entity *self = &boss->enemy.entity;
    for (int i = 0; i < ZM_MAX_PLAYERS && boss->phase_tick; i++) {
        const zm_player *player = zm_player_from(world, zm_world_player(world, i));
        if (player && (player->entity.hurt_tick >= boss->phase_tick ||
                       player->bombed_tick >= boss->phase_tick))
            boss->bonus = 0;
    }
    if (boss->ticks_left == 0 || --boss->ticks_left > 0)
        return;
    boss->bonus = 0;
    zm_world_emit(world, "time_up", self, (float)boss->phase + 1);
    // Just past the line between this phase and the next.
    if (boss->phase + 1 < boss->phases)
        self->hp =
            fminf(self->hp, self->max_hp * ((float)(boss->phases - boss->phase - 1) - 0.0001f) /
                                (float)boss->phases);
    else
        zm_entity_kill(world, self);
}

void zm_boss_end_phase(zm_world *world, zm_boss *boss, bool is_won) {
    zm_entity *self = &boss->enemy.entity;
    zm_player *player = is_won ? zm_player_from(world, zm_enemy_target(world, &boss->enemy)) : NULL;
    if (!boss->phase_tick)
        return;
    if (boss->bonus > 0 && player) {
        zm_player_score(player, boss->bonus);
        zm_world_emit(world, "bonus", self, (float)boss->bonus);
        boss->won_bonus = boss->bonus;
        boss->won_tick = zm_world_tick(world);
    }
    boss->phase_tick = 0;
    boss->ticks_left = boss->bonus = 0;
    zm_detach_all(world, self);
    zm_bullets_cancel(world, zm_box_middle(self->box),
                      (float)(boss->arena_box.w + boss->arena_box.h), ZM_LAYER_PLAYERS,
                      (zm_entity *)player);
}
