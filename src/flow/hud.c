// The HUD: life, magic, gold, score, the inventory and a boss's gauge. Each but life shows once
// there is any.
#include <math.h>
#include <stdio.h>

#include "flow/screen.h"
#include "zenmai/boss.h"
#include "zenmai/kit.h"
#include "zenmai/player.h"
#include "zenmai/state.h"

// hud.png is a row of these.
enum {
    ICON_HEART,
    ICON_LOST_HEART,
    ICON_COIN,
    ICON_HALF_HEART,
    ICON_MAGIC,
    ICON_STAR,
    ICON_KEY,
    ICON_SKULL,
    ICON_BOMB
};
enum { ICON_SIZE = 12, MOST_HEARTS = 10, MARGIN = 4, LINE = ICON_SIZE + 1 };
enum { ITEM_SIZE = 16 };

static void draw_icon(const zm_screen *s, int icon, int x, int y) {
    zm_screen_put(s, s->game->icons, (zm_box){icon * ICON_SIZE, 0, ICON_SIZE, ICON_SIZE},
                  (zm_box){x, y, ICON_SIZE, ICON_SIZE}, ZM_WHITE);
}

static void draw_item(const zm_screen *s, zm_icon icon, zm_point middle) {
    zm_quad quad = zm_view_icon(s->game->view, icon);
    if (!quad.image) {
        draw_icon(s, ICON_KEY, middle.x - ICON_SIZE / 2, middle.y - ICON_SIZE / 2);
        return;
    }
    float scale = fminf(1, ITEM_SIZE / fmaxf(quad.w, quad.h)) * s->zoom;
    quad.w *= scale;
    quad.h *= scale;
    quad.x = floorf((float)middle.x * s->zoom - quad.w / 2);
    quad.y = floorf((float)middle.y * s->zoom - quad.h / 2);
    zm_draw(s->list, quad);
}

static void draw_words(const zm_screen *s, const char *text, zm_point at, zm_align align,
                       zm_color color) {
    zm_screen_words(s, text, (zm_point){at.x, at.y - 1}, (zm_text_style){color, .align = align});
}

static void draw_number(const zm_screen *s, double number, int x, int y, zm_align align) {
    char text[32];
    snprintf(text, sizeof text, "%.9g", round(number * 100) / 100);
    draw_words(s, text, (zm_point){x, y}, align, ZM_CREAM);
}

// Anything above nothing shows as at least a pixel.
static void draw_gauge(const zm_screen *s, zm_box box, float share, zm_color color) {
    zm_screen_fill(s, zm_box_grown(box, 1), ZM_INK);
    zm_screen_fill(s, box, 0xff3a3a6b);
    box.w = (int32_t)ceilf((float)box.w * zm_clamp(share, 0, 1));
    zm_screen_fill(s, box, color);
    zm_screen_fill(s, zm_box_rim(box, ZM_UP, 1), 0x70ffffff);
}

static void draw_life(const zm_screen *s, const zm_entity *player) {
    int hearts = (int)ceilf(player->max_hp);
    for (int i = 0; i < hearts && hearts <= MOST_HEARTS; i++) {
        float share = player->hp - (float)i;
        draw_icon(s, share > 0.5f ? ICON_HEART : (share > 0 ? ICON_HALF_HEART : ICON_LOST_HEART),
                  MARGIN + i * (ICON_SIZE - 1), MARGIN);
    }
    if (hearts > MOST_HEARTS) {
        draw_icon(s, ICON_HEART, MARGIN, MARGIN);
        draw_gauge(s, (zm_box){MARGIN + LINE + 2, MARGIN + 3, 60, 5}, player->hp / player->max_hp,
                   0xffe04a4a);
        draw_number(s, player->hp, MARGIN + LINE + 66, MARGIN, ZM_ALIGN_START);
    }
}

static void draw_belongings(const zm_screen *s, const zm_player *player, int y, int right) {
    if (player->magic > 0 || (player->gun && player->shot_magic > 0)) {
        draw_icon(s, ICON_MAGIC, MARGIN, y);
        draw_gauge(s, (zm_box){MARGIN + LINE + 2, y + 4, 40, 4}, player->magic / player->max_magic,
                   0xff5fcfc4);
        y += LINE;
    }
    for (int i = 0; i < zm_min(player->bombs, MOST_HEARTS); i++)
        draw_icon(s, ICON_BOMB, MARGIN + i * (ICON_SIZE - 1), y);
    y += player->bombs > 0 ? LINE : 0;
    if (player->gold > 0) {
        draw_icon(s, ICON_COIN, MARGIN, y);
        draw_number(s, player->gold, MARGIN + LINE + 1, y, ZM_ALIGN_START);
    }
    if (player->score > 0) {
        draw_icon(s, ICON_STAR, right - ICON_SIZE, MARGIN);
        draw_number(s, player->score, right - LINE - 1, MARGIN, ZM_ALIGN_END);
    }
    y = MARGIN + LINE;
    for (const zm_stack *stack = player->inventory; stack < player->inventory + ZM_INVENTORY_SIZE;
         stack++) {
        if (stack->count == 0)
            continue;
        draw_item(s, stack->icon, (zm_point){right - ITEM_SIZE / 2 + 2, y + ITEM_SIZE / 2});
        if (stack->count > 1)
            draw_number(s, stack->count, right - LINE - 1, y + 3, ZM_ALIGN_END);
        y += ITEM_SIZE;
    }
}

static void draw_phase(const zm_screen *s, const zm_world *world, const zm_boss *boss,
                       zm_box gauge) {
    enum { BONUS_TICKS = 100, HURRY = 10 };
    const zm_color gold = 0xfff7c94e;
    char text[64];
    if (boss->phase_tick)
        draw_words(s, zm_game_words(s->game, boss->phase_settings[boss->phase].title),
                   (zm_point){gauge.x + gauge.w / 2, gauge.y - LINE - 1}, ZM_ALIGN_CENTER,
                   boss->bonus > 0 ? gold : ZM_CREAM);
    int32_t seconds = (boss->ticks_left + ZM_TICK_RATE - 1) / ZM_TICK_RATE;
    snprintf(text, sizeof text, "%d", seconds);
    if (seconds > 0)
        draw_words(s, text, (zm_point){gauge.x + gauge.w + 4, gauge.y - 4}, ZM_ALIGN_START,
                   seconds <= HURRY ? 0xffff8a66 : ZM_CREAM);
    snprintf(text, sizeof text, "%.40s +%d", zm_game_words(s->game, "heading.bonus"),
             boss->won_bonus);
    if (boss->won_tick && zm_world_tick(world) - boss->won_tick < BONUS_TICKS)
        draw_words(s, text, (zm_point){gauge.x + gauge.w / 2, gauge.y / 2}, ZM_ALIGN_CENTER, gold);
}

// It fills during the entrance, and has a notch where each phase ends.
static void draw_boss(const zm_screen *s, const zm_world *world, const zm_entity *entity,
                      zm_point size) {
    const zm_boss *boss =
        zm_type_is(zm_entity_type(world, entity), &zm_boss_type) ? (const zm_boss *)entity : NULL;
    zm_box box = {size.x / 5, size.y - MARGIN - 8, size.x * 3 / 5, 5};
    float share = entity->hp / entity->max_hp;
    if (boss && entity->state == ZM_BOSS_ENTER)
        share = fminf(share, (float)zm_state_age(world, entity) * ZM_DT /
                                 fmaxf(boss->entrance_time, ZM_DT));
    draw_icon(s, ICON_SKULL, box.x - LINE - 2, box.y - 4);
    draw_gauge(s, box, share, zm_entity_pose(world, entity).flash > 0.5f ? ZM_CREAM : 0xffe04a4a);
    for (int i = 1; boss && i < boss->phases; i++)
        zm_screen_fill(s, (zm_box){box.x + box.w * i / boss->phases, box.y, 1, box.h}, ZM_INK);
    if (boss)
        draw_phase(s, world, boss, box);
}

void zm_draw_hud(const zm_screen *s) {
    const zm_world *world = zm_game_world(s->game);
    const zm_player *player = zm_player_from(world, zm_world_player(world, 0));
    zm_point size = s->size;
    if (zm_world_gauge(world))
        draw_boss(s, world, zm_world_gauge(world), size);
    if (!player)
        return;
    // A puzzle has no use for hearts until one is lost.
    bool shows_life = zm_stage_config(zm_world_stage(world))->world.mode != ZM_MODE_GRID ||
                      player->entity.hurt_tick;
    if (shows_life)
        draw_life(s, &player->entity);
    draw_belongings(s, player, MARGIN + (shows_life ? LINE : 0), size.x - MARGIN);
}
