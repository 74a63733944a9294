#include "sim/bullets/store.h"

#include <stdlib.h>
#include <string.h>

#include "zenmai/player.h"

// Enough for the most elaborate motion, in pages that are two thirds full.
enum { BYTES_A_BULLET = 160, SPARE_PAGES = 64 };

zm_bullet_store *zm_bullet_store_create(const zm_stage *stage, size_t entity_slots) {
    zm_bullet_store *store = calloc(1, sizeof *store);
    if (!store)
        return NULL;
    store->page_capacity =
        (int32_t)((int64_t)stage->config.bullets.limit * BYTES_A_BULLET / ZM_PAGE_SIZE) +
        SPARE_PAGES;
    store->ended_capacity = stage->config.bullets.limit / 8 + 64;
    store->ended.bullets = malloc((size_t)store->ended_capacity * sizeof(zm_bullet));
    store->ended.reasons = malloc((size_t)store->ended_capacity * sizeof(zm_ending));
    store->targets = malloc(2 * entity_slots * sizeof(zm_target));
    store->links = malloc(2 * entity_slots * ZM_CELLS_A_TARGET * sizeof(zm_target_link));
    if (store->ended.bullets && store->ended.reasons && store->targets && store->links)
        return store;
    zm_bullet_store_destroy(store);
    return NULL;
}

void zm_bullet_store_destroy(zm_bullet_store *store) {
    if (!store)
        return;
    free(store->ended.bullets);
    free(store->ended.reasons);
    free(store->targets);
    free(store->links);
    free(store);
}

static void lay_out_page(const zm_stage *stage, zm_group *group) {
    static const int32_t columns[] = {ZM_STRAIGHT_COLUMNS, ZM_CURVING_COLUMNS, ZM_STEERED_COLUMNS};
    group->columns = columns[group->style.motion];
    group->record_size =
        (int32_t)(group->style.file ? zm_runner_size(stage, group->style.file) : sizeof(zm_record));
    group->record_size = group->style.shared_tint ? 0 : group->record_size;
    int32_t size = group->columns * (int32_t)sizeof(float) + group->record_size;
    group->capacity =
        (ZM_PAGE_SIZE - ZM_GRAZE_BYTES - (int32_t)sizeof(zm_record)) / size / ZM_BLOCK * ZM_BLOCK;
}

static void tell_of_limit(zm_world *world) {
    if (world->state->bullets.full_tick != world->state->tick + 1)
        zm_world_emit(world, "bullets_full", NULL, 0);
    world->state->bullets.full_tick = world->state->tick + 1;
}

int32_t zm_group_for(zm_world *world, zm_style style, zm_record record, const zm_pattern *split) {
    // Among very many colours, each bullet keeps its own.
    bool shares = record.due == ZM_NEVER && !record.bounces && !style.file &&
                  world->state->bullets.groups < ZM_MAX_STYLES / 16;
    style.shared_tint = shares ? record.tint : 0;
    zm_group *groups = world->bullets->groups;
    int32_t split_count = split ? split->count : 0;
    int32_t count = world->state->bullets.groups;
    int32_t vacant = count;
    for (int32_t i = count - 1; i >= 0; i--) {
        if (groups[i].capacity == 0)
            vacant = i;
        else if (memcmp(&groups[i].style, &style, sizeof style) == 0 &&
                 groups[i].split.count == split_count &&
                 (!split || memcmp(groups[i].split.volleys, split->volleys,
                                   (size_t)split_count * sizeof(zm_volley)) == 0))
            return i;
    }
    if (vacant == ZM_MAX_STYLES) {
        tell_of_limit(world);
        return -1;
    }
    world->state->bullets.groups += vacant == count;
    groups[vacant] = (zm_group){style, .split.count = split_count};
    for (int32_t i = 0; i < split_count; i++)
        groups[vacant].split.volleys[i] = split->volleys[i];
    lay_out_page(world->stage, &groups[vacant]);
    return vacant;
}

bool zm_group_make_room(zm_world *world, int32_t number) {
    zm_bullet_store *store = world->bullets;
    zm_bullet_counts *counts = &world->state->bullets;
    zm_group *group = &store->groups[number];
    if (counts->alive >= world->stage->config.bullets.limit ||
        counts->pages == store->page_capacity) {
        tell_of_limit(world);
        return false;
    }
    store->pages[counts->pages] = (zm_page){number, .due = ZM_NEVER, .is_open = true};
    memset(zm_page_data(world, counts->pages), 0, ZM_PAGE_SIZE);
    group->open_page = ++counts->pages;
    group->page_count++;
    return true;
}

void zm_bullet_end(zm_world *world, int32_t page, int32_t index, zm_ending reason) {
    zm_bullet_note_end(
        world, zm_slot_at(zm_page_group(world, page), zm_page_data(world, page), index), reason);
    zm_bullet_remove(world, page, index);
}

// Empties a sparse page into its group's open one, if it all fits with room to spare.
static void join(zm_world *world, int32_t number) {
    zm_page *page = &world->bullets->pages[number];
    const zm_group *group = zm_page_group(world, number);
    zm_page *open = group->open_page ? &world->bullets->pages[group->open_page - 1] : NULL;
    if (!open || page->is_open || open->count + page->count > group->capacity * 3 / 4)
        return;
    while (page->count > 0) {
        zm_swap_grazed(world, group->open_page - 1, open->count,
                       zm_swap_grazed(world, number, page->count - 1, false));
        zm_slot_move(group,
                     zm_slot_at(group, zm_page_data(world, group->open_page - 1), open->count++),
                     zm_slot_at(group, zm_page_data(world, number), --page->count));
    }
    open->due = page->due < open->due ? page->due : open->due;
}

void zm_bullets_tidy(zm_world *world) {
    zm_bullet_store *store = world->bullets;
    zm_bullet_counts *counts = &world->state->bullets;
    for (int32_t i = 0; i < counts->groups; i++)
        store->groups[i].open_page = 0;
    for (int32_t i = 0; i < counts->pages;) {
        zm_page *page = &store->pages[i];
        zm_group *group = zm_page_group(world, i);
        bool is_sparse = page->count <= group->capacity * 3 / 4;
        if (page->count <= group->capacity / 2) {
            page->is_open = false;
            join(world, i);
        }
        if (page->count == 0) {
            group->page_count--;
            *page = store->pages[--counts->pages];
            memmove(zm_page_data(world, i), zm_page_data(world, counts->pages),
                    i < counts->pages ? ZM_PAGE_SIZE : 0);
            continue;
        }
        page->is_open |= is_sparse;
        page->next_open = page->is_open ? group->open_page : 0;
        i++;
        group->open_page = page->is_open ? i : group->open_page;
    }
    for (int32_t i = counts->groups - 1; i >= 0; i--) {
        store->groups[i].capacity = store->groups[i].page_count ? store->groups[i].capacity : 0;
        counts->groups -= i == counts->groups - 1 && store->groups[i].capacity == 0;
    }
}

int32_t zm_bullets_count(const zm_world *world) {
    return world->state->bullets.alive;
}

int32_t zm_bullets_list(const zm_world *world, zm_bullet *bullets, int32_t most) {
    int32_t count = 0;
    for (int32_t page = 0; page < world->state->bullets.pages; page++) {
        const zm_group *group = zm_page_group(world, page);
        for (int32_t i = 0; i < world->bullets->pages[page].count && count < most &&
                            !(group->style.flags & ZM_STYLE_HIDDEN);
             i++)
            bullets[count++] = zm_slot_bullet(zm_slot_at(group, zm_page_data(world, page), i));
    }
    return count;
}

zm_endings zm_bullets_ended(const zm_world *world) {
    return world->bullets->ended;
}

int32_t zm_bullets_cancel(zm_world *world, zm_vec middle, float radius, uint32_t mask,
                          zm_entity *player) {
    int32_t before = world->state->bullets.alive;
    for (int32_t page = 0; page < world->state->bullets.pages; page++) {
        const zm_group *group = zm_page_group(world, page);
        if (!(group->style.mask & mask) || (group->style.flags & ZM_STYLE_HIDDEN))
            continue;
        for (int32_t i = world->bullets->pages[page].count - 1; i >= 0; i--) {
            zm_vec at = zm_slot_place(zm_slot_at(group, zm_page_data(world, page), i));
            if ((at.x - middle.x) * (at.x - middle.x) + (at.y - middle.y) * (at.y - middle.y) <=
                radius * radius)
                zm_bullet_end(world, page, i, ZM_CANCELLED);
        }
    }
    int32_t count = before - world->state->bullets.alive;
    if (count > 0 && player && zm_entity_type(world, player)->role == ZM_ROLE_PLAYER) {
        zm_player_score((zm_player *)player,
                        (int64_t)count * world->stage->config.bullets.cancel_score);
        zm_world_emit(world, "cancel", player, (float)count);
    }
    return count;
}
