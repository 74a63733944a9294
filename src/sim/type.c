// Folding a type's bases into it.
#include <string.h>

#include "sim/stage.h"
#include "zenmai/state.h"

// Two arrays end to end.
static void *joined(zm_arena *arena, const void *first, int count, const void *second, int more,
                    size_t size) {
    char *all = zm_arena_alloc(arena, (size_t)count + (size_t)more, size);
    if (all && count > 0)
        memcpy(all, first, (size_t)count * size);
    if (all && more > 0)
        memcpy(all + (size_t)count * size, second, (size_t)more * size);
    return all;
}

static zm_fields merged_fields(zm_arena *arena, zm_fields inherited, const zm_type *type) {
    zm_field *items = joined(arena, inherited.items, inherited.count, type->fields.items,
                             type->fields.count, sizeof(zm_field));
    zm_fields all = {items, items ? inherited.count + type->fields.count : 0};
    for (int i = 0; i < type->default_count; i++) {
        const zm_field *field = zm_fields_find(all, type->defaults[i].name);
        if (field)
            items[field - items].initial = type->defaults[i].value;
    }
    return all;
}

#define INHERIT(member) all->member = all->member ? all->member : base->member

static void inherit_unset(zm_type *all, const zm_type *base) {
    INHERIT(help);
    INHERIT(placement);
    INHERIT(size);
    INHERIT(width);
    INHERIT(height);
    INHERIT(surface);
    INHERIT(flags);
    INHERIT(layers);
    INHERIT(role);
    INHERIT(grouping);
    INHERIT(takes_ranges);
    INHERIT(drawn_anywhere);
    INHERIT(stays_gone);
    INHERIT(remember);
    INHERIT(recall);
    INHERIT(spare);
    INHERIT(prepare);
    INHERIT(check);
    INHERIT(spawn);
    INHERIT(update);
    INHERIT(touch);
    INHERIT(hurt);
    INHERIT(die);
    INHERIT(launched);
    INHERIT(terrain_surface);
    INHERIT(terrain_touch);
    INHERIT(terrain_footing);
    INHERIT(terrain_pose);
    INHERIT(pose);
    INHERIT(draw);
}

const zm_type *zm_type_resolve(zm_arena *arena, const zm_type *type) {
    if (!type->base)
        return type;
    const zm_type *base = zm_type_resolve(arena, type->base);
    zm_type *all = base ? zm_arena_copy(arena, type, sizeof *type) : NULL;
    if (!all)
        return NULL;
    inherit_unset(all, base);
    // Only a type that takes its base's place is the one that a level must have.
    all->hero |= base->hero && type->name && strcmp(type->name, base->name) == 0;
    all->sprite = type->sprite.frame_width ? type->sprite : base->sprite;
    all->fields = merged_fields(arena, base->fields, type);
    all->states = joined(arena, base->states, base->state_count, type->states, type->state_count,
                         sizeof(zm_state));
    all->state_count += base->state_count;
    all->effects = joined(arena, base->effects, base->effect_count, type->effects,
                          type->effect_count, sizeof(zm_effect));
    all->effect_count += base->effect_count;
    return arena->failed ? NULL : all;
}

bool zm_type_is(const zm_type *type, const zm_type *wanted) {
    while (type && type != wanted && strcmp(type->name, wanted->name) != 0)
        type = type->base;
    return type != NULL;
}
