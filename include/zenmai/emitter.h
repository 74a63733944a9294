// Emitters and lasers, for types that carry them or are built on them. docs/reference.md describes
// their settings.
#ifndef ZENMAI_EMITTER_H
#define ZENMAI_EMITTER_H

#include "zenmai/pattern.h"

enum { ZM_TEAM_ENEMIES, ZM_TEAM_PLAYERS };

// What both have: when they are on, and what they go along with.
typedef struct zm_mount {
    zm_link carrier;
    zm_channel channel;
    int32_t team;
    float offset_x, offset_y;
    bool always_awake, unused[3];
    zm_handle carried_by;
} zm_mount;

// Its settings may be changed at any time.
typedef struct zm_emitter {
    zm_shooter shooter;
    zm_mount mount;
    char pattern[ZM_PATTERN_TEXT];
    int32_t volleys;
    bool waits_for_clear;

    zm_playback playback;
    zm_random ranges;
    zm_pattern parsed;
    zm_volley parsed_base;
    char parsed_text[ZM_PATTERN_TEXT];
} zm_emitter;

typedef struct zm_laser {
    zm_entity entity;
    zm_mount mount;
    float angle, rotate_speed, length, width, bend, wave, wave_length;
    float warning_time, duration, interval, speed, tail, damage;
    zm_color tint;
    bool aim, ghost;

    uint32_t age;
    float aimed, turned, heading, reach;
} zm_laser;

// Spawns an emitter or a laser, or a type that is built on one, that stays on an entity's middle,
// fights on its side and ends when it dies. NULL if the pool is full.
zm_entity *zm_attach(zm_world *world, const zm_entity *carrier, const zm_type *type);

// Removes all that an entity carries.
void zm_detach_all(zm_world *world, const zm_entity *carrier);

// For a type's `prepare`: makes a wrong pattern a flaw. `key` names its field.
void zm_plan_pattern(zm_plan *plan, const zm_world *world, const char *key, const char *text,
                     const zm_volley *base);

#endif
