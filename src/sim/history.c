#include "zenmai/history.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SPACING = 30, FEWEST_KEYS = 3 };

typedef struct key {
    int64_t step;
    bool is_change; // It cannot be reached by stepping from the one before.
    zm_snapshot snapshot;
} key;

struct zm_history {
    zm_world *world;
    int32_t ticks, spacing;
    size_t most_bytes;
    int64_t step;
    key *keys;
    int32_t key_count;
    // A ring, of the inputs that led on from each step. It reaches back to the oldest key, as no
    // two keys are over `ticks` apart.
    zm_input inputs[][ZM_MAX_PLAYERS];
};

static int64_t ring_size(int32_t ticks) {
    return 3 * (int64_t)ticks;
}

static void drop_key(zm_history *history, int32_t index) {
    zm_snapshot_free(&history->keys[index].snapshot);
    memmove(history->keys + index, history->keys + index + 1,
            (size_t)(--history->key_count - index) * sizeof(key));
}

size_t zm_history_bytes(const zm_history *history) {
    size_t bytes = (size_t)ring_size(history->ticks) * sizeof *history->inputs;
    for (int32_t i = 0; i < history->key_count; i++)
        bytes += history->keys[i].snapshot.capacity;
    return bytes;
}

static void thin_out(zm_history *history) {
    while (history->key_count > 1 && history->keys[1].step <= history->step - history->ticks)
        drop_key(history, 0);
    while (history->key_count > FEWEST_KEYS && zm_history_bytes(history) > history->most_bytes &&
           history->spacing < history->ticks) {
        history->spacing = zm_min(2 * history->spacing, history->ticks);
        for (int32_t i = history->key_count - 2; i > 0; i--)
            if (!history->keys[i].is_change &&
                history->keys[i + 1].step - history->keys[i - 1].step <= history->spacing)
                drop_key(history, i);
    }
}

static bool add_key(zm_history *history, bool is_change) {
    if (history->key_count > 0 && history->keys[history->key_count - 1].step == history->step)
        drop_key(history, history->key_count - 1);
    key *keys = realloc(history->keys, (size_t)(history->key_count + 1) * sizeof *keys);
    if (!keys)
        return false;
    history->keys = keys;
    key *added = &keys[history->key_count++];
    *added = (key){history->step, is_change};
    bool ok = zm_world_snapshot(history->world, &added->snapshot);
    thin_out(history);
    return ok;
}

zm_history *zm_history_create(zm_world *world, int32_t ticks, size_t most_bytes) {
    ticks = zm_max(ticks, FIRST_SPACING);
    zm_history *history =
        malloc(sizeof *history + (size_t)ring_size(ticks) * sizeof *history->inputs);
    if (!history)
        return NULL;
    *history = (zm_history){world, ticks, FIRST_SPACING, most_bytes};
    if (add_key(history, true))
        return history;
    zm_history_destroy(history);
    return NULL;
}

void zm_history_destroy(zm_history *history) {
    if (!history)
        return;
    while (history->key_count > 0)
        drop_key(history, history->key_count - 1);
    free(history->keys);
    free(history);
}

bool zm_history_note_step(zm_history *history) {
    for (int i = 0; i < ZM_MAX_PLAYERS; i++)
        history->inputs[history->step % ring_size(history->ticks)][i] =
            zm_world_input(history->world, i);
    history->step++;
    return history->step - history->keys[history->key_count - 1].step < history->spacing ||
           add_key(history, false);
}

bool zm_history_note_change(zm_history *history) {
    return add_key(history, true);
}

int32_t zm_history_rewind(zm_history *history, int32_t ticks) {
    int64_t held = history->step - history->keys[0].step;
    ticks = zm_max(0, ticks < held ? ticks : (int32_t)held);
    history->step -= ticks;
    while (history->keys[history->key_count - 1].step > history->step)
        drop_key(history, history->key_count - 1);
    const key *from = &history->keys[history->key_count - 1];
    zm_world_restore(history->world, &from->snapshot);
    for (int64_t step = from->step; step < history->step; step++)
        zm_world_step(history->world, history->inputs[step % ring_size(history->ticks)],
                      ZM_MAX_PLAYERS);
    return ticks;
}
