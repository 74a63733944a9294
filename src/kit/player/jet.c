// The jet.
#include "parts.h"

enum { TICKS_A_PUFF = 4 };

static bool can_thrust(const zm_world *world, const zm_player *player) {
    return player->jet && holds(world, player, ZM_BUTTON_JUMP) &&
           (player->jet_time == 0 || player->jet_ticks_used < zm_ticks(player->jet_time));
}

// It takes over from a jump once that has slowed to the jet's own speed.
bool zm_player_try_jet(zm_world *world, zm_player *player) {
    if (!can_thrust(world, player) || player->entity.velocity.y < -player->jet_speed)
        return false;
    zm_state_set(world, &player->entity, ZM_PLAYER_JET);
    return true;
}

void zm_player_jet_input(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    if (!zm_player_try_swim(world, player) && !zm_player_try_dive(world, player) &&
        !can_thrust(world, player))
        zm_state_set(world, self, ZM_PLAYER_AIR);
}

void zm_player_jet_update(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    player->jet_ticks_used += player->jet_time > 0;
    self->velocity.y =
        zm_approach(self->velocity.y, -player->jet_speed, player->jet_thrust * ZM_DT);
    if (zm_state_age(world, self) % TICKS_A_PUFF == 0)
        zm_world_emit(world, "jet", self, 0);
    zm_player_fly(world, player);
}
