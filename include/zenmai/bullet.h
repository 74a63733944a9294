// Bullets: far lighter than entities, for hundreds of thousands at once. docs/bullets.md is the
// guide.
#ifndef ZENMAI_BULLET_H
#define ZENMAI_BULLET_H

#include "zenmai/entity.h"

enum { ZM_ROTATES_AUTO, ZM_ROTATES_ALWAYS, ZM_ROTATES_NEVER };

// How bullets move, hurt and look. The reference describes each under `volley`, and
// zm_volley_defaults gives one to start from.
typedef struct zm_bullet_def {
    float speed, acceleration, min_speed, max_speed, drag, gravity;
    float turn, homing, wave, wave_time;
    float delay, lifetime;
    int32_t bounces;
    float damage, size, hit_radius;
    char look[24];
    zm_color tint;
    int32_t rotates;
    bool glow, pierce, ghost, unused;
} zm_bullet_def;

typedef struct zm_bullet {
    zm_vec at, velocity;
} zm_bullet;

// Adds bullets that hit the hurt boxes of some layers. Returns how many: fewer, with a
// `bullets_full` event, at the limit. Any with a NaN is left out.
int32_t zm_bullets_add(zm_world *world, const zm_bullet_def *def, uint32_t mask,
                       const zm_bullet *bullets, int32_t count);

int32_t zm_bullets_count(const zm_world *world);
// Copies up to `most` of them, in no meaningful order, and returns how many.
int32_t zm_bullets_list(const zm_world *world, zm_bullet *bullets, int32_t most);

// Ends the bullets in a circle that would hit some layers, and returns how many. A player, if one
// is given, scores for each.
int32_t zm_bullets_cancel(zm_world *world, zm_vec middle, float radius, uint32_t mask,
                          zm_entity *player);

typedef enum zm_ending { ZM_LEFT_PLAY, ZM_STRUCK, ZM_EXPIRED, ZM_CANCELLED } zm_ending;

// The bullets that the last step ended, and why each did: up to an eighth of the limit.
typedef struct zm_endings {
    zm_bullet *bullets;
    zm_ending *reasons;
    int32_t count;
} zm_endings;

zm_endings zm_bullets_ended(const zm_world *world);

// Where bullets and lasers hit an entity: within `radius` of a box, which for a circle is a point.
typedef struct zm_mark {
    zm_vec middle, half_size;
    float radius;
} zm_mark;

zm_mark zm_entity_mark(const zm_world *world, const zm_entity *entity);

// The share of its way at which a moving circle first touches a mark. Above 1 if it does not.
float zm_mark_meets(zm_mark mark, zm_vec from, zm_vec way, float radius);

// The heading of the nearest thing that a mask hits, or else `otherwise`.
float zm_bullet_aim(const zm_world *world, zm_vec from, uint32_t mask, float otherwise);

// The share of its way that a point can go before it is in something solid. Above 1 if all of it.
float zm_world_ray(const zm_world *world, zm_vec from, zm_vec way);

#endif
