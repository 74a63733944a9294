// Where bullets are kept. They lie in pages, each of which holds bullets of one style, so that a
// page is moved by one vector loop and drawn with one picture.
#ifndef ZM_SIM_BULLETS_STORE_H
#define ZM_SIM_BULLETS_STORE_H

#include <string.h>

#include "sim/bullets/flight.h"
#include "sim/world.h"

enum {
    ZM_PAGE_SIZE = 16384,
    ZM_GRAZE_BYTES = ZM_PAGE_BLOCKS * ZM_BLOCK / 8,
    ZM_MAX_STYLES = 1024,
    ZM_NEVER = INT32_MAX
};

enum {
    ZM_STYLE_GLOWS = 1,
    ZM_STYLE_PIERCES = 2,
    ZM_STYLE_GHOST = 4,
    ZM_STYLE_BOUNCES = 8,
    ZM_STYLE_HIDDEN = 16, // BulletML's top actions, which are no bullets to the game.
};

// What a page's bullets share. It is compared as bytes.
typedef struct zm_style {
    uint32_t motion, flags, mask;
    int32_t file; // Of BulletML, plus one, if each has a runner.
    int32_t skin, animation, rotates;
    float size, radius, margin, damage;
    zm_color shared_tint; // If this is set, a page has one record for all, which halves the memory
                          // touched.
} zm_style;

// A style that is in use. Links are numbers plus one.
typedef struct zm_group {
    zm_style style;
    int32_t page_count, open_page;
    int32_t capacity, columns, record_size; // Of a page.
    zm_pattern split;                       // What each fires as it ends.
} zm_group;

typedef struct zm_page {
    int32_t group, count;
    uint32_t due;      // No bullet's is earlier.
    int32_t next_open; // In its group's chain of pages that take new bullets.
    uint32_t is_open, has_grazed;
} zm_page;

// What the vector loop does not need. A page has its blocks of columns, then these, and at
// its end a bit for each bullet that has been grazed.
typedef struct zm_record {
    zm_color tint;
    uint32_t due; // The tick on which it ends, or on which its runner goes on.
    uint32_t bounces;
} zm_record;

// Something that bullets may meet on this tick.
typedef struct zm_target {
    zm_handle entity;
    zm_mark mark;
    zm_vec step; // How far it moved.
    zm_rect bounds;
    uint32_t layers; // 0 for a solid.
    float graze;
    int32_t hits, grazes;
    float damage, worst;
    zm_vec heading;
} zm_target;

typedef struct zm_target_link {
    int32_t target, next;
} zm_target_link;

// The grid of targets wraps round, so it serves a world of any size.
enum { ZM_TARGET_GRID = 32, ZM_CELLS_A_TARGET = 9 };

struct zm_bullet_store {
    zm_group *groups;
    zm_page *pages;
    char *data;
    int32_t page_capacity;

    // What follows is no part of the state.
    zm_endings ended;
    int32_t ended_capacity;
    zm_origin runaway; // Of the last `pattern_runaway` event.
    int64_t budget;    // BulletML's instructions left on this tick.
    zm_target *targets;
    zm_target_link *links;
    int32_t target_count, link_count;
    int32_t cells[ZM_TARGET_GRID * ZM_TARGET_GRID], large_targets, cell_shift;
    zm_rect open; // Free of the stage's own terrain.
    uint32_t open_tick;
};

static inline float *zm_page_data(const zm_world *world, int32_t page) {
    return (float *)(void *)(world->bullets->data + (size_t)page * ZM_PAGE_SIZE);
}

static inline zm_group *zm_page_group(const zm_world *world, int32_t page) {
    return &world->bullets->groups[world->bullets->pages[page].group];
}

// One bullet. Its columns are ZM_BLOCK floats apart.
typedef struct zm_slot {
    float *columns;
    zm_record *record;
} zm_slot;

#define ZM_COLUMN(slot, column) ((slot).columns[(column)*ZM_BLOCK])

static inline zm_slot zm_slot_at(const zm_group *group, float *data, int32_t index) {
    uint32_t lane = (uint32_t)index % ZM_BLOCK;
    char *records = (char *)(data + group->capacity * group->columns);
    return (zm_slot){data + ((uint32_t)index - lane) * (uint32_t)group->columns + lane,
                     (zm_record *)(void *)(records + index * group->record_size)};
}

static inline zm_vec zm_slot_place(zm_slot slot) {
    return (zm_vec){ZM_COLUMN(slot, ZM_X), ZM_COLUMN(slot, ZM_Y)};
}

static inline zm_vec zm_slot_step(zm_slot slot) {
    return (zm_vec){ZM_COLUMN(slot, ZM_STEP_X), ZM_COLUMN(slot, ZM_STEP_Y)};
}

static inline bool zm_slot_is_waiting(const zm_group *group, zm_slot slot) {
    return group->style.motion == ZM_STEERED && ZM_COLUMN(slot, ZM_WAIT) > 0;
}

// The vector loop runs over the lanes that are left empty, and zeros keep them finite.
static inline __attribute__((always_inline)) void zm_move_columns(zm_slot to, zm_slot from,
                                                                  int32_t columns) {
#pragma GCC unroll 11
    for (int32_t i = 0; i < columns; i++) {
        ZM_COLUMN(to, i) = ZM_COLUMN(from, i);
        ZM_COLUMN(from, i) = 0;
    }
}

static inline __attribute__((always_inline)) void zm_slot_move(const zm_group *group, zm_slot to,
                                                               zm_slot from) {
    if (group->columns == ZM_STRAIGHT_COLUMNS)
        zm_move_columns(to, from, ZM_STRAIGHT_COLUMNS);
    else if (group->columns == ZM_CURVING_COLUMNS)
        zm_move_columns(to, from, ZM_CURVING_COLUMNS);
    else
        zm_move_columns(to, from, ZM_STEERED_COLUMNS);
    if (group->style.file)
        memmove(to.record, from.record, (size_t)group->record_size);
    else if (group->record_size)
        *to.record = *from.record;
}

// Sets whether a bullet has been grazed, and returns whether it had.
static inline bool zm_swap_grazed(zm_world *world, int32_t page, int32_t index, bool grazed) {
    if (!grazed && !world->bullets->pages[page].has_grazed)
        return false;
    world->bullets->pages[page].has_grazed = true;
    uint8_t *byte = (uint8_t *)zm_page_data(world, page + 1) - ZM_GRAZE_BYTES + index / 8;
    bool was = *byte >> index % 8 & 1;
    *byte = (uint8_t)((*byte & ~(1 << index % 8)) | grazed << index % 8);
    return was;
}

// The last bullet of its page takes its place.
static inline __attribute__((always_inline)) void zm_bullet_remove(zm_world *world, int32_t page,
                                                                   int32_t index) {
    const zm_group *group = zm_page_group(world, page);
    float *data = zm_page_data(world, page);
    int32_t last = --world->bullets->pages[page].count;
    world->state->bullets.alive -= !(group->style.flags & ZM_STYLE_HIDDEN);
    if (world->bullets->pages[page].has_grazed)
        zm_swap_grazed(world, page, index,
                       zm_swap_grazed(world, page, last, false) && index != last);
    zm_slot_move(group, zm_slot_at(group, data, index), zm_slot_at(group, data, last));
}

static inline zm_bullet zm_slot_bullet(zm_slot slot) {
    zm_vec step = zm_slot_step(slot);
    return (zm_bullet){zm_slot_place(slot), {step.x * ZM_TICK_RATE, step.y * ZM_TICK_RATE}};
}

static inline void zm_bullet_note_end(zm_world *world, zm_slot slot, zm_ending reason) {
    zm_endings *ended = &world->bullets->ended;
    if (ended->count < world->bullets->ended_capacity) {
        ended->bullets[ended->count] = zm_slot_bullet(slot);
        ended->reasons[ended->count++] = reason;
    }
}

// store.c
// The number of a style's group, which is good until the tick ends. -1 if there is no room.
// `record` is that of the bullets to come.
int32_t zm_group_for(zm_world *world, zm_style style, zm_record record, const zm_pattern *split);
// Gives a group a page with room. False, with the event, if it may have no more bullets.
bool zm_group_make_room(zm_world *world, int32_t number);

void zm_bullet_end(zm_world *world, int32_t page, int32_t index, zm_ending reason);
// Frees empty pages and joins sparse ones, which renumbers them.
void zm_bullets_tidy(zm_world *world);

// A bullet whose other columns are zero. They are NULL at the limit.
static inline zm_slot zm_bullet_add(zm_world *world, int32_t number, zm_vec at, zm_vec step,
                                    zm_record record) {
    zm_group *group = &world->bullets->groups[number];
    zm_bullet_counts *counts = &world->state->bullets;
    if ((!group->open_page || counts->alive >= world->stage->config.bullets.limit) &&
        !zm_group_make_room(world, number))
        return (zm_slot){0};
    zm_page *page = &world->bullets->pages[group->open_page - 1];
    zm_slot slot = zm_slot_at(group, zm_page_data(world, group->open_page - 1), page->count++);
    if (page->count == group->capacity) {
        group->open_page = page->next_open;
        page->is_open = false;
    }
    page->due = record.due < page->due ? record.due : page->due;
    counts->alive += !(group->style.flags & ZM_STYLE_HIDDEN);
    ZM_COLUMN(slot, ZM_X) = at.x;
    ZM_COLUMN(slot, ZM_Y) = at.y;
    ZM_COLUMN(slot, ZM_STEP_X) = step.x;
    ZM_COLUMN(slot, ZM_STEP_Y) = step.y;
    *slot.record = record;
    return slot;
}

// barrel.c
// A definition made ready to fire.
typedef struct zm_barrel {
    int32_t group;
    zm_record record;
    float columns[ZM_STEERED_COLUMNS];
} zm_barrel;

// False if no sheet has a look of this name.
bool zm_look_find(const zm_stage *stage, const char *name, zm_style *style, zm_nearest *nearest);
zm_style zm_style_of(const zm_stage *stage, const zm_bullet_def *def, uint32_t mask);
// `split` may be NULL. These return false at the limit.
bool zm_barrel_load(zm_world *world, zm_barrel *barrel, const zm_bullet_def *def, uint32_t mask,
                    const zm_pattern *split);
// `way` is of length 1, and `step` is pixels a tick.
bool zm_barrel_fire(zm_world *world, const zm_barrel *barrel, zm_vec at, zm_vec way, float step);

// targets.c
// Lists what bullets may meet in a box. `reach` is the largest of their radii.
void zm_targets_gather(zm_world *world, zm_box box, float reach);
// Deals out the hits and grazes that the targets have been given.
void zm_targets_settle(zm_world *world);

// collide.c
typedef struct zm_field_of_play {
    zm_rect limits; // Bullets end outside them.
    zm_rect clear;  // Of anything solid.
    bool has_walls; // Whether that leaves out any of the field.

} zm_field_of_play;

// Works out what the flagged bullets of a page have met.
void zm_bullets_collide(zm_world *world, int32_t page, const zm_field_of_play *field,
                        const zm_flags *flags, int32_t flag_count);

// space.c
// A part of a box that has nothing solid in it, near where bullets were last fired.
zm_rect zm_clear_space(zm_world *world, zm_box box);

// runner.c
size_t zm_runner_size(const zm_stage *stage, int32_t file);
// Starts a file's top actions. `playback` may be NULL, or else is inside the owner.
void zm_bulletml_start(zm_world *world, const zm_volley *volley, zm_muzzle muzzle,
                       const zm_entity *owner, zm_playback *playback);
// Runs those of a page's bullets that are due.
void zm_bulletml_run(zm_world *world, int32_t number);

#endif
