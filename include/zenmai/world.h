// The world: all that changes in a stage. Stepping it is a pure function of its state and the
// inputs, and the state can be copied, so it can be replayed, rewound and searched.
#ifndef ZENMAI_WORLD_H
#define ZENMAI_WORLD_H

#include "zenmai/entity.h"
#include "zenmai/input.h"
#include "zenmai/random.h"
#include "zenmai/stage.h"

enum { ZM_MAX_PLAYERS = 4 };

// The stage must outlive the world. NULL if memory ran out.
zm_world *zm_world_create(const zm_stage *stage, uint64_t seed);

// The same, for a stage that is taken up from a save.
typedef struct zm_world_def {
    uint64_t seed;
    const char *data; // For the extension, while the world is being made. May be NULL.
    // Runs once the map's things have spawned, before the extension begins. May be NULL.
    void (*resume)(zm_world *world, const void *context);
    const void *context;
} zm_world_def;

zm_world *zm_world_resume(const zm_stage *stage, const zm_world_def *def);
void zm_world_destroy(zm_world *world);

// Runs one tick, with an input for each of the first `input_count` players. It reads no clock,
// does no I/O and allocates nothing.
void zm_world_step(zm_world *world, const zm_input *inputs, int input_count);

const zm_stage *zm_world_stage(const zm_world *world);

// 0 at first, and 1 during and after the first step.
uint32_t zm_world_tick(const zm_world *world);

// The whole pixels that a steady speed covers on this tick. Over several ticks they add up to it.
int32_t zm_world_pixels(const zm_world *world, float speed);

// The generator for game rules. Its state is part of the world's.
zm_random *zm_world_random(zm_world *world);

// Players are numbered from 0. What one holds on this tick, and the buttons that went down on it.
zm_input zm_world_input(const zm_world *world, int player);
uint32_t zm_world_pressed(const zm_world *world, int player);

// The entity that a player controls, or NULL.
zm_entity *zm_world_player(const zm_world *world, int player);
void zm_world_set_player(zm_world *world, int player, const zm_entity *entity);

// Marks the stage as won, with a `goal` event from the winner. Only the first call counts.
void zm_world_clear(zm_world *world, const zm_entity *winner);
bool zm_world_is_cleared(const zm_world *world);

// An assist: nothing hurts the players, though falls and crushing still kill.
void zm_world_protect_players(zm_world *world, bool protects);

// Undo, which only stages in grid mode have room for. A mark notes the whole state as it is now.
// Undoing goes back to the latest mark at the end of this tick, and drops it; the tick count goes
// back too, and only the inputs run on. It returns false if there is no mark.
void zm_world_mark(zm_world *world);
bool zm_world_undo(zm_world *world);

// Something that happened during a tick, for sound, particles and the game's flow.
typedef struct zm_event {
    const char *name;
    const zm_type *type; // Of the entity that emitted it, which may be gone by now. May be NULL.
    zm_handle entity;
    zm_box box;
    float value;
    const char *text; // Of a request, or else NULL.
} zm_event;

// `name` must outlive the world, as a literal does. `entity` may be NULL.
void zm_world_emit(zm_world *world, const char *name, const zm_entity *entity, float value);

// Asks something of the game, with an event that has a text, which must last until the step ends:
// "cutscene", "say", "music", "sound" or "go". docs/flow.md describes them.
void zm_world_request(zm_world *world, const char *name, const char *text);

// The events of the last step, good until the next step or restore. If there were more than there
// is room for (1,024, and four for each entity that there can be), the last is `events_lost`.
const zm_event *zm_world_events(const zm_world *world, int *count);

// The same for equal states, on every target.
uint64_t zm_world_hash(const zm_world *world);

// A copy of a world's live state. Start from {0}, reuse it, and finish with zm_snapshot_free.
typedef struct zm_snapshot {
    void *bytes;
    size_t size, capacity;
    const zm_stage *stage;
    const void *memory; // Of the extension, if there is one.
} zm_snapshot;

// False if memory ran out.
bool zm_world_snapshot(const zm_world *world, zm_snapshot *snapshot);

// Works on any world of the snapshot's stage or, with an extension, on the world that it was taken
// from. Returns false, and changes nothing, on another.
bool zm_world_restore(zm_world *world, const zm_snapshot *snapshot);
void zm_snapshot_free(zm_snapshot *snapshot);

#endif
