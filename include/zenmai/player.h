// The built-in player, for types that act on it. docs/reference.md describes its settings.
#ifndef ZENMAI_PLAYER_H
#define ZENMAI_PLAYER_H

#include "zenmai/grid.h"
#include "zenmai/item.h"
#include "zenmai/pattern.h"
#include "zenmai/world.h"

enum {
    ZM_PLAYER_IDLE,
    ZM_PLAYER_RUN,
    ZM_PLAYER_AIR,
    ZM_PLAYER_CROUCH,
    ZM_PLAYER_CRAWL,
    ZM_PLAYER_PUSH,
    ZM_PLAYER_LADDER,
    ZM_PLAYER_DASH,
    ZM_PLAYER_WALL_SLIDE,
    ZM_PLAYER_CLIMB,
    ZM_PLAYER_SWIM,
    ZM_PLAYER_DIVE,
    ZM_PLAYER_JET,
    ZM_PLAYER_WARP, // It is a ghost, and something else moves it.
    ZM_PLAYER_DEAD,
    ZM_PLAYER_STATE_COUNT // A type that is built on the player numbers its own states from here.
};

enum { ZM_AIM_AUTO, ZM_AIM_FACING, ZM_AIM_STICK, ZM_AIM_MOUSE, ZM_AIM_UP, ZM_AIM_RIGHT };
enum { ZM_MAX_SCORE = 999999999 };

enum { ZM_DROP_DOWN_JUMP, ZM_DROP_DOWN, ZM_DROP_NEVER };
enum { ZM_AFTER_IMAGES = 3, ZM_QUEUED_STEPS = 3 };

typedef struct zm_after_image {
    zm_point foot;
    uint32_t tick;
} zm_after_image;

typedef struct zm_player {
    zm_entity entity;

    // Settings. A change takes effect on the next tick, which is how a move is granted.
    int32_t number;
    int32_t crouch_height;
    int32_t corner_correction;
    int32_t drop_through;
    float hp;
    float run_speed, run_up_time, stop_time, air_control;
    float gravity, fall_gravity, max_fall_speed;
    float jump_height, jump_cut, apex_speed, apex_gravity;
    float coyote_time, jump_buffer;
    float ladder_speed, swim_speed, push_speed;
    float invulnerable_time, knock_back, respawn_time;
    int32_t air_jumps;
    float air_jump_height;
    float sprint_speed, crawl_speed, climb_speed, dive_speed;
    int32_t dash_charges;
    float dash_speed, dash_time, dash_freeze, dash_cooldown;
    float wall_slide_speed, wall_jump_speed;
    int32_t wall_reach;
    float jet_thrust, jet_speed, jet_time;
    int32_t dig_radius;
    float regeneration, magic, max_magic;
    float stomp_damage, bounce_height;
    float sword_cooldown, shot_cooldown, shot_magic, muzzle_x, muzzle_y;
    int32_t aim;
    float hit_radius, graze_radius, focus_speed;
    int32_t bombs;
    char pattern[ZM_PATTERN_TEXT], focus_pattern[ZM_PATTERN_TEXT];
    bool sword, gun;
    bool sprint, crawl, climb, dive, dash, wall_slide, wall_jump, jet, dig, head_break;

    // State.
    bool jumping;        // Rising from a jump of its own.
    bool ladder_refused; // It jumped off a ladder, and has not stopped rising or let go of up.
    zm_point respawn_at; // Its foot.
    zm_point safe_at;    // The last firm ground that it stood on.
    zm_handle checkpoint;
    int32_t standing_height;
    int32_t gold, score, grazes;
    zm_stack inventory[ZM_INVENTORY_SIZE];
    uint32_t used_tick, swung_tick, fired_tick, bombed_tick; // When it last did each, or 0.
    int32_t swing_buffer_ticks;
    int32_t feet_before;                // Where they were before this tick's move.
    int32_t coyote_ticks, buffer_ticks; // How much longer each forgiveness lasts.
    int32_t climbed;                    // Pixels, to pace the animation.
    int32_t lean;                       // Up or down, as it was held on the tick before.
    int32_t heading;                    // The zm_direction that it last went in.
    uint32_t landed_tick, launched_tick, dash_ready_tick;
    float landing_speed;
    int32_t air_jumps_used, dashes_used, jet_ticks_used;
    zm_vec lift;        // The speed of the ground that it is on, or was a moment ago.
    int32_t lift_ticks; // How much longer a jump gains that.
    float drift;        // The part of its speed in the air that came from the ground.
    int32_t kick_ticks; // How much longer a wall jump steers it away.
    zm_vec dash_heading;
    zm_after_image after_images[ZM_AFTER_IMAGES];

    // State in grid mode.
    zm_stride stride;
    int32_t queued[ZM_QUEUED_STEPS], queued_count;
    uint32_t held_directions; // A bit for each.
    int32_t held_ticks, undo_ticks;
} zm_player;

// The entity as a player, or NULL if it is something else.
zm_player *zm_player_from(const zm_world *world, zm_entity *entity);

// Enters whichever of its ordinary states fits where it is, as after ZM_PLAYER_WARP.
void zm_player_settle(zm_world *world, zm_entity *self);

// Puts it at a checkpoint or, if that is unsafe, at an offset from its foot; or else leaves it.
void zm_player_return_to(zm_world *world, zm_player *player, const zm_entity *checkpoint,
                         zm_point offset);

// Throws it up off something that it has struck from above. Holding jump takes it higher.
void zm_player_bounce(zm_world *world, zm_player *player);

static inline void zm_player_score(zm_player *player, int64_t points) {
    player->score =
        (int32_t)(player->score + points < ZM_MAX_SCORE ? player->score + points : ZM_MAX_SCORE);
}

// Focus and sprint share a key, and sprint comes first.
static inline bool zm_player_is_focused(const zm_world *world, const zm_player *player) {
    uint32_t held = zm_world_input(world, player->number).buttons;
    return (held & ZM_BUTTON_FOCUS) && !(player->sprint && (held & ZM_BUTTON_SPRINT));
}

// Adds to its inventory. False if that is full.
bool zm_player_stow(zm_player *player, zm_stack items);

// How many it holds.
int32_t zm_player_count(const zm_player *player, const char *id);

// Uses one up, with a `use` event, and takes its healing. False if it holds none.
bool zm_player_use(zm_world *world, zm_player *player, const char *id);

#endif
