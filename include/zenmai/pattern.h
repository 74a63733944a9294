// Patterns of bullets. docs/bullets.md is the guide.
#ifndef ZENMAI_PATTERN_H
#define ZENMAI_PATTERN_H

#include "zenmai/bullet.h"
#include "zenmai/random.h"

enum { ZM_RING, ZM_FAN, ZM_AIMED, ZM_WAVE, ZM_SPRAY, ZM_LINE, ZM_SPIRAL, ZM_FLOWER, ZM_BULLETML };

// How a volley follows the one before it in a pattern.
enum {
    ZM_BESIDE,  // "+": on its own.
    ZM_EACH_OF, // ">": in place of each of that one's bullets.
    ZM_AFTER,   // "then": from each of them, when it ends.
};

// The reference describes its settings.
typedef struct zm_volley {
    int32_t shape, join;
    int32_t count, density;
    float interval, angle, spread, radius, rotate_speed, sway, sway_time;
    float rank, pace;
    int32_t file; // For ZM_BULLETML: a number that zm_pattern_parse gives.
    bool aim, unused[3];
    zm_bullet_def bullet;
} zm_volley;

// The start of the struct of a type that is built on zm_volley_type, which has a volley's settings.
typedef struct zm_shooter {
    zm_entity entity;
    zm_volley volley;
} zm_shooter;

extern const zm_type zm_volley_type;

// With no radius and no rotation, unlike an emitter's.
zm_volley zm_volley_defaults(const zm_stage *stage);

enum { ZM_PATTERN_VOLLEYS = 8, ZM_PATTERN_TEXT = 256 };

typedef struct zm_pattern {
    zm_volley volleys[ZM_PATTERN_VOLLEYS];
    int32_t count;
} zm_pattern;

// Reads a text such as "ring count=6 > fan count=3", or the name of a BulletML file that a
// ZM_PATTERN field has named. What it leaves unsaid comes from `base`, and its ranges are drawn
// from `random`. False, with the reason in `why`, if it is wrong.
bool zm_pattern_parse(const zm_stage *stage, zm_pattern *pattern, const char *text,
                      const zm_volley *base, zm_random *random, zm_phrase *why);

// Where a pattern is fired from.
typedef struct zm_muzzle {
    zm_vec at;
    float heading;
    uint32_t mask; // The layers that it hits.
} zm_muzzle;

// Fires each part of it once, turned as it would be after playing for some seconds. BulletML runs
// on by itself to its end.
void zm_pattern_fire(zm_world *world, const zm_pattern *pattern, zm_muzzle muzzle, float seconds);

// Where BulletML was when it was last stopped with a `pattern_runaway` event.
zm_origin zm_pattern_runaway(const zm_world *world);

// How BulletML has set something moving.
typedef struct zm_course {
    double direction, speed;
    float extra_x, extra_y;
} zm_course;

// A pattern under way. Keep it in an entity's struct, all zero at first.
typedef struct zm_playback {
    int32_t volleys;         // The most that each part fires. 0 for no limit.
    int32_t waits_for_clear; // If set, BulletML starts again only once no bullets are left.
    uint32_t age;            // Ticks played.
    uint32_t is_done;

    // The rest is the engine's own.
    zm_course course;
    zm_vec at, drift, step;
    uint32_t serial, played_tick, running_tick, rounds, idle_ticks, unused;
} zm_playback;

// Plays a tick of it, firing each part at its interval. Not calling it pauses the pattern.
void zm_pattern_play(zm_world *world, const zm_pattern *pattern, zm_muzzle muzzle,
                     const zm_entity *owner, zm_playback *playback);

#endif
