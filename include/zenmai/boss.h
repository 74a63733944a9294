// The built-in boss, for types that are built on it. docs/reference.md describes its settings.
#ifndef ZENMAI_BOSS_H
#define ZENMAI_BOSS_H

#include "zenmai/enemy.h"
#include "zenmai/pattern.h"

enum { ZM_BOSS_PHASES = 6, ZM_BOSS_ATTACKS = 8, ZM_BOSS_MINIONS = 4 };
enum { ZM_CHOOSE_LOOP, ZM_CHOOSE_WEIGHT, ZM_CHOOSE_SITUATION };
enum { ZM_WHEN_ALWAYS, ZM_WHEN_NEAR, ZM_WHEN_FAR, ZM_WHEN_ABOVE };

// A boss's states. Those from ZM_BOSS_CHARGE on are attacks, and so are any that a type which is
// built on zm_boss_type adds: its `attacks` settings can name them. An attack ends by entering
// ZM_BOSS_IDLE.
enum {
    ZM_BOSS_WAIT,
    ZM_BOSS_ENTER,
    ZM_BOSS_IDLE,
    ZM_BOSS_WINDUP,
    ZM_BOSS_ROAR,
    ZM_BOSS_STUNNED,
    ZM_BOSS_CHARGE,
    ZM_BOSS_LEAP,
    ZM_BOSS_VOLLEY,
    ZM_BOSS_SUMMON,
    ZM_BOSS_HOVER,
    ZM_BOSS_STATE_COUNT
};

typedef struct zm_boss_attack {
    float weight;
    int16_t state, when;
} zm_boss_attack;

// Where one is unset, the phase before gives it; but not its title.
typedef struct zm_boss_phase {
    char attacks[96], pattern[ZM_PATTERN_TEXT], title[96];
    float time_limit;
    int32_t bonus;
} zm_boss_phase;

typedef struct zm_boss {
    zm_enemy enemy;
    zm_boss_phase phase_settings[ZM_BOSS_PHASES];
    int32_t phases, choose;
    float entrance_time, rest_time, windup_time, near_distance;
    zm_link arena;
    zm_channel channel;
    zm_class summons;
    char cutscene[64];

    zm_boss_attack table[ZM_BOSS_PHASES][ZM_BOSS_ATTACKS]; // A row ends at a state of 0.
    zm_box arena_box;
    zm_point home;
    int32_t phase; // From 0.
    int32_t turn;  // Attacks so far in this phase.
    int32_t next_attack;
    zm_handle minions[ZM_BOSS_MINIONS];

    uint32_t has_spoken;
    zm_point hover_to;
    uint32_t phase_tick; // When the phase began, or 0 between phases.
    int32_t ticks_left;  // Of its time limit, or 0.
    int32_t bonus;       // That is still to be won in it.
    int32_t won_bonus;   // In the phase before,
    uint32_t won_tick;   // and when.
} zm_boss;

#endif
