// A world's recent past, to go back through. It keeps a snapshot now and then, and the inputs
// between them.
#ifndef ZENMAI_HISTORY_H
#define ZENMAI_HISTORY_H

#include "zenmai/world.h"

typedef struct zm_history zm_history;

// Starts from the world as it is, which must outlive the history. It keeps at least `ticks`. Past
// `most_bytes` its snapshots grow further apart, down to a few. NULL if memory ran out.
zm_history *zm_history_create(zm_world *world, int32_t ticks, size_t most_bytes);
void zm_history_destroy(zm_history *history);

// Call the first after each step, and the second after any other change to the world. False if
// memory ran out, after which the history can only be destroyed.
bool zm_history_note_step(zm_history *history);
bool zm_history_note_change(zm_history *history);

// Puts the world back by up to `ticks`, and forgets what came after. Returns how far it went.
int32_t zm_history_rewind(zm_history *history, int32_t ticks);

size_t zm_history_bytes(const zm_history *history);

#endif
