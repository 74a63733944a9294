// Undo, inside the state, so that it is as deterministic and copyable as the rest. The latest mark
// is a whole copy of the state. The journal has what turns each mark into the one before: pairs of
// a word's place and its old value, then the count of pairs and the old size.
#include <string.h>

#include "sim/world.h"

static size_t words_in(size_t size) {
    return (size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
}

static size_t start_of_entry(const zm_world *world, size_t end) {
    return end - 2 - 2 * world->journal[end - 2];
}

static void forget_older_half(zm_world *world) {
    size_t end = world->sizes.journal;
    size_t start = end;
    while (start > 0 && end - start_of_entry(world, start) <= ZM_JOURNAL_WORDS / 2)
        start = start_of_entry(world, start);
    memmove(world->journal, world->journal + start, (end - start) * sizeof(uint64_t));
    world->sizes.journal = (uint32_t)(end - start);
}

static void note_change(zm_world *world, size_t *end, size_t place) {
    world->journal[(*end)++] = place;
    world->journal[(*end)++] = world->mark[place];
}

void zm_world_mark(zm_world *world) {
    if (!world->mark)
        return;
    if (world->sizes.journal > ZM_JOURNAL_WORDS)
        forget_older_half(world);
    size_t end = world->sizes.journal;
    size_t place = 0;
    for (int32_t i = 0; i < zm_world_part_count(world) - ZM_UNDO_PARTS; i++) {
        zm_part part = zm_world_part(world, i);
        for (size_t done = 0; done < part.size; done += sizeof(uint64_t), place++) {
            uint64_t word = 0;
            memcpy(&word, (char *)part.bytes + done,
                   part.size - done < sizeof word ? part.size - done : sizeof word);
            if (place < world->sizes.mark && world->mark[place] != word)
                note_change(world, &end, place);
            world->mark[place] = word;
        }
    }
    for (size_t lost = place; lost < world->sizes.mark; lost++)
        note_change(world, &end, lost);
    world->journal[end] = (end - world->sizes.journal) / 2;
    world->journal[end + 1] = world->sizes.mark;
    world->sizes.journal = (uint32_t)end + 2;
    world->sizes.mark = (uint32_t)place;
}

bool zm_world_undo(zm_world *world) {
    world->undoing = world->sizes.mark > 0;
    return world->undoing;
}

void zm_undo_finish(zm_world *world) {
    zm_world_state *state = world->state;
    zm_world_state now = *state;
    zm_world_sizes sizes = world->sizes;
    const uint64_t *word = world->mark;
    for (int32_t i = 0; i < zm_world_part_count(world) - ZM_UNDO_PARTS; i++) {
        zm_part part = zm_world_part(world, i);
        if (part.size > 0)
            memcpy(part.bytes, word, part.size);
        word += words_in(part.size);
    }

    memcpy(state->inputs, now.inputs, sizeof now.inputs);
    memcpy(state->pressed, now.pressed, sizeof now.pressed);

    size_t start = sizes.journal ? start_of_entry(world, sizes.journal) : 0;
    for (size_t i = start; i + 2 < sizes.journal; i += 2)
        world->mark[world->journal[i]] = world->journal[i + 1];
    world->sizes.mark = sizes.journal ? (uint32_t)world->journal[sizes.journal - 1] : 0;
    world->sizes.journal = (uint32_t)start;
    world->undoing = false;
}
