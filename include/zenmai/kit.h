// The built-in classes. They are written against the public headers alone.
#ifndef ZENMAI_KIT_H
#define ZENMAI_KIT_H

#include "zenmai/type.h"

zm_types zm_kit_types(void);

// A `terrain_surface` for floors: solid when seen from the side, and walked over when seen from
// above.
uint32_t zm_floor_surface(const zm_stage *stage, const void *fields);

// A `pose` for things that are not drawn.
void zm_pose_unseen(const zm_world *world, const zm_entity *self, zm_pose *pose);

// Whether every `target` has a crate on it.
bool zm_targets_are_filled(const zm_world *world);

extern const zm_type zm_ability_type;
extern const zm_type zm_block_path_type;
extern const zm_type zm_block_switch_type;
extern const zm_type zm_bomb_type;
extern const zm_type zm_boss_type;
extern const zm_type zm_breakable_type;
extern const zm_type zm_bubble_type;
extern const zm_type zm_bullet_type;
extern const zm_type zm_camera_zone_type;
extern const zm_type zm_chaser_type;
extern const zm_type zm_checkpoint_type;
extern const zm_type zm_climbable_type;
extern const zm_type zm_coin_type;
extern const zm_type zm_conveyor_type;
extern const zm_type zm_crate_type;
extern const zm_type zm_diggable_type;
extern const zm_type zm_door_type;
extern const zm_type zm_emitter_type;
extern const zm_type zm_enemy_type;
extern const zm_type zm_falling_floor_type;
extern const zm_type zm_flyer_type;
extern const zm_type zm_goal_type;
extern const zm_type zm_heart_type;
extern const zm_type zm_hole_type;
extern const zm_type zm_hopper_type;
extern const zm_type zm_ice_type;
extern const zm_type zm_item_type;
extern const zm_type zm_key_type;
extern const zm_type zm_kill_type;
extern const zm_type zm_ladder_type;
extern const zm_type zm_large_bullet_type;
extern const zm_type zm_laser_type;
extern const zm_type zm_lock_type;
extern const zm_type zm_medium_bullet_type;
extern const zm_type zm_moving_platform_type;
extern const zm_type zm_one_way_type;
extern const zm_type zm_pellet_type;
extern const zm_type zm_player_type;
extern const zm_type zm_rope_type;
extern const zm_type zm_shock_wave_type;
extern const zm_type zm_shot_type;
extern const zm_type zm_slash_type;
extern const zm_type zm_solid_type;
extern const zm_type zm_spawner_type;
extern const zm_type zm_spikes_type;
extern const zm_type zm_spring_type;
extern const zm_type zm_switch_type;
extern const zm_type zm_target_type;
extern const zm_type zm_trigger_type;
extern const zm_type zm_turret_type;
extern const zm_type zm_walker_type;
extern const zm_type zm_warp_path_type;
extern const zm_type zm_warp_type;
extern const zm_type zm_water_type;

#endif
