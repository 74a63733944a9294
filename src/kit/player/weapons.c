// The sword, the gun and bombs.
#include <math.h>

#include "parts.h"
#include "zenmai/camera.h"
#include "zenmai/kit.h"
#include "zenmai/weapon.h"

// How long a press of attack waits for the swing before to end.
enum { SWING_BUFFER_TICKS = 8 };

// Ten shots of a tenth take a whole one, whatever their rounding leaves.
static const float nearly_all = 0.999f;

static bool is_ready(const zm_world *world, uint32_t last_tick, float cooldown) {
    return last_tick == 0 || zm_world_tick(world) - last_tick >= (int64_t)zm_ticks(cooldown);
}

static zm_direction side_to_strike(const zm_world *world, const zm_player *player) {
    int lean = leaning(world, player);
    if (!has_gravity(world))
        return (zm_direction)player->heading;
    if (lean < 0 || (lean > 0 && !zm_body_grounded(&player->entity)))
        return lean < 0 ? ZM_UP : ZM_DOWN;
    return side_of(player->entity.facing);
}

static void try_swing(zm_world *world, zm_player *player) {
    if (player->swing_buffer_ticks == 0 || !player->sword ||
        !is_ready(world, player->swung_tick, player->sword_cooldown))
        return;
    player->swing_buffer_ticks = 0;
    player->swung_tick = zm_world_tick(world);
    zm_world_emit(world, "attack", &player->entity, 0);
    zm_swing(world, &player->entity, &zm_slash_type, side_to_strike(world, player));
}

static bool aims_by_mouse(const zm_world *world, const zm_player *player) {
    return player->aim == ZM_AIM_MOUSE ||
           (player->aim == ZM_AIM_AUTO && holds(world, player, ZM_BUTTON_CLICK));
}

static zm_vec aim_from(const zm_world *world, const zm_player *player, zm_vec from) {
    zm_input input = zm_world_input(world, player->number);
    zm_box view = zm_camera_box(world);
    if (player->aim >= ZM_AIM_UP)
        return player->aim == ZM_AIM_UP ? (zm_vec){0, -1} : (zm_vec){1, 0};
    if (aims_by_mouse(world, player))
        return (zm_vec){(float)(view.x + input.pointer_x) - from.x,
                        (float)(view.y + input.pointer_y) - from.y};
    if (player->aim != ZM_AIM_FACING && (input.aim_x || input.aim_y))
        return (zm_vec){input.aim_x, input.aim_y};
    // Crouching is no reason to shoot the floor, and a wall is slid down with the back to it.
    zm_vec held = zm_player_aim(world, player);
    if (has_gravity(world) && held.y > 0 && zm_body_grounded(&player->entity))
        return (zm_vec){player->entity.facing, 0};
    return player->entity.state == ZM_PLAYER_WALL_SLIDE ? (zm_vec){-held.x, held.y} : held;
}

static bool fire(zm_world *world, const zm_player *player, zm_vec from, zm_vec heading) {
    const char *text = *player->focus_pattern && zm_player_is_focused(world, player)
                           ? player->focus_pattern
                           : player->pattern;
    if (!*text)
        return zm_fire(world, &player->entity, &zm_shot_type, from, heading) != NULL;
    zm_volley base = zm_volley_defaults(zm_world_stage(world));
    zm_pattern pattern;
    zm_phrase why;
    if (!zm_pattern_parse(zm_world_stage(world), &pattern, text, &base, zm_world_random(world),
                          &why))
        zm_world_emit(world, "bad_pattern", NULL, 0);
    // From its middle, so that a muzzle in a wall does not shoot through it.
    zm_pattern_fire(world, &pattern,
                    (zm_muzzle){zm_box_middle(player->entity.box), zm_atan2(heading.y, heading.x),
                                ZM_LAYER_ENEMIES},
                    (float)zm_world_tick(world) * ZM_DT);
    return pattern.count > 0;
}

static void try_shot(zm_world *world, zm_player *player) {
    zm_entity *self = &player->entity;
    // Seen from above there is no jumping, and its keys are the handiest.
    bool is_top_down = zm_stage_config(zm_world_stage(world))->world.mode == ZM_MODE_TOP_DOWN;
    uint32_t triggers = ZM_BUTTON_SHOOT | ZM_BUTTON_CLICK | (is_top_down ? ZM_BUTTON_JUMP : 0);
    if (!player->gun || !(holds(world, player, triggers) || presses(world, player, triggers)) ||
        player->magic < player->shot_magic * nearly_all ||
        !is_ready(world, player->fired_tick, player->shot_cooldown))
        return;
    zm_vec rough = aim_from(world, player, zm_box_middle(self->box));

    self->facing = (int8_t)(rough.x != 0 ? zm_sign(rough.x) : self->facing);
    player->fired_tick = zm_world_tick(world);
    float height = player->muzzle_y * (float)self->box.h / (float)player->standing_height;
    zm_vec muzzle =
        zm_entity_muzzle(world, self, (zm_vec){rough.x != 0 ? player->muzzle_x : 0, height});
    zm_vec aim = aim_from(world, player, muzzle);
    if (fire(world, player, muzzle,
             aims_by_mouse(world, player) && aim.x * rough.x + aim.y * rough.y > 0 ? aim : rough)) {
        player->magic = fmaxf(0, player->magic - player->shot_magic);
        zm_world_emit(world, "shoot", self, 0);
    }
}

void zm_player_fight(zm_world *world, zm_entity *self) {
    zm_player *player = as_player(self);
    self->facing = (int8_t)(player->aim == ZM_AIM_RIGHT ? 1 : self->facing);
    player->swing_buffer_ticks = presses(world, player, ZM_BUTTON_ATTACK)
                                     ? SWING_BUFFER_TICKS
                                     : zm_max(0, player->swing_buffer_ticks - 1);
    if (player->bombs > 0 && presses(world, player, ZM_BUTTON_BOMB) && is_present(self) &&
        is_ready(world, player->bombed_tick, 0.5f) && zm_bomb(world, self)) {
        player->bombs--;
        player->bombed_tick = zm_world_tick(world);
    }
    if (!zm_state_allows(world, self, ZM_MAY_ATTACK))
        return;
    try_swing(world, player);
    try_shot(world, player);
}
