#include "zenmai/kit.h"

#include "zenmai/stage.h"

// In the order in which they update: what moves the ground, then the bodies, then what follows
// them.
static const zm_type *const types[] = {
    &zm_solid_type,         &zm_one_way_type,
    &zm_ladder_type,        &zm_rope_type,
    &zm_climbable_type,     &zm_water_type,
    &zm_ice_type,           &zm_conveyor_type,
    &zm_breakable_type,     &zm_diggable_type,
    &zm_spikes_type,        &zm_kill_type,
    &zm_warp_path_type,     &zm_moving_platform_type,
    &zm_falling_floor_type, &zm_block_switch_type,
    &zm_block_path_type,    &zm_switch_type,
    &zm_trigger_type,       &zm_door_type,
    &zm_lock_type,          &zm_hole_type,
    &zm_spring_type,        &zm_warp_type,
    &zm_camera_zone_type,   &zm_goal_type,
    &zm_checkpoint_type,    &zm_item_type,
    &zm_coin_type,          &zm_heart_type,
    &zm_ability_type,       &zm_crate_type,
    &zm_target_type,        &zm_walker_type,
    &zm_hopper_type,        &zm_flyer_type,
    &zm_chaser_type,        &zm_turret_type,
    &zm_spawner_type,       &zm_boss_type,
    &zm_player_type,        &zm_key_type,
    &zm_slash_type,         &zm_shot_type,
    &zm_pellet_type,        &zm_bubble_type,
    &zm_shock_wave_type,    &zm_bomb_type,
    &zm_emitter_type,       &zm_laser_type,
    &zm_bullet_type,        &zm_medium_bullet_type,
    &zm_large_bullet_type,
};

zm_types zm_kit_types(void) {
    return (zm_types){types, ZM_COUNT(types)};
}

uint32_t zm_floor_surface(const zm_stage *stage, const void *fields) {
    (void)fields;
    return zm_stage_has_gravity(stage) ? ZM_SOLID : 0;
}

void zm_pose_unseen(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    (void)world;
    (void)self;
    pose->tint = 0;
}
