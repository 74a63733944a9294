// What a save holds of a world. It is JSON, and names things as the map does, so that it outlasts
// edits to the map.
#ifndef ZM_FLOW_PROGRESS_H
#define ZM_FLOW_PROGRESS_H

#include "flow/storage.h"
#include "zenmai/world.h"

// Adds to a save what the player has, and the script's data. At a checkpoint it adds that too, and
// what has become of the stage's things.
void zm_progress_note(cJSON *save, zm_world *world, bool at_checkpoint);

// A world that takes up from a save. `is_healed` gives the player all its health.
zm_world *zm_progress_resume(const cJSON *save, const zm_stage *stage, uint64_t seed,
                             bool is_healed);

// Sets a member in place of any of that name, and returns the value.
cJSON *zm_json_set(cJSON *object, const char *name, cJSON *value);

#endif
