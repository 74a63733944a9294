// The screens that only show something: the logos, a stage's intro and end, and the credits.
#include <math.h>

#include "flow/screen.h"
#include "zenmai/ease.h"

static void draw_centered(const zm_screen *s, const char *text, int32_t y, zm_color color,
                          float scale) {
    zm_screen_words(s, text, (zm_point){s->size.x / 2, y},
                    (zm_text_style){color, .scale = scale, ZM_ALIGN_CENTER, (float)s->size.x - 16});
}

static void draw_engine_logo(const zm_screen *s, int32_t middle) {
    zm_screen_picture(s, s->game->logo, (zm_box){0, middle - 48, s->size.x, 64}, 1, ZM_WHITE);
    draw_centered(s, zm_game_words(s->game, "heading.made_with"), middle + 20, s->theme->text, 1);
}

static void draw_logo(const zm_screen *s, int32_t page, float age) {
    enum { FADE_TICKS = 16 };
    zm_game *game = s->game;
    zm_screen_cover(s, s->theme->backdrop | 0xff000000);
    if (page + 1 == zm_logo_count(game)) {
        draw_engine_logo(s, s->size.y / 2);
        draw_centered(s, zm_game_words(game, "heading.licences"), s->size.y - 34,
                      zm_color_fade(s->theme->text, 0.5f), 1);
    } else if (page < game->logos.count) {
        zm_screen_picture(
            s, zm_picture_named(game, game->logos.items[page].value, NULL, &game->warnings),
            (zm_box){0, 0, s->size.x, s->size.y}, 1, ZM_WHITE);
    } else {
        draw_centered(s, zm_game_config(game)->game.author, s->size.y / 2 - ZM_FONT_LINE,
                      s->theme->text, 2);
    }
    zm_screen_cover(
        s, zm_color_fade(s->theme->backdrop,
                         zm_clamp(1 - fminf(age + 4, ZM_LOGO_TICKS - age) / FADE_TICKS, 0, 1)));
}

// A band that opens across the screen. Returns its middle.
static int32_t draw_band(const zm_screen *s, float height, int32_t size, float open) {
    int32_t middle = (int32_t)((float)s->size.y * height);
    int32_t half = zm_round((float)size / 2 * zm_ease(ZM_EASE_OUT_CUBIC, open));
    zm_box band = {0, middle - half, s->size.x + 1, 2 * half};
    zm_screen_fill(s, band, s->theme->panel);
    for (zm_direction side = ZM_DOWN; side <= ZM_UP && half > 0; side += 2)
        zm_screen_fill(s, zm_box_beside(band, side, 1), zm_color_fade(s->theme->accent, 0.7f));
    return middle;
}

static void draw_intro(const zm_screen *s, float age) {
    const zm_game *game = s->game;
    float leaving = (ZM_INTRO_TICKS - age) / 12;
    zm_screen_cover(s, zm_color_fade(s->theme->backdrop, zm_clamp(1 - age / 30, 0, 1)));
    int32_t middle = draw_band(s, 0.4f, 56, fminf(age / 15, leaving));
    float shown = zm_clamp(fminf(age / 12 - 0.6f, leaving - 0.6f), 0, 1);
    bool is_extra = zm_game_current(game)->is_extra;
    if (!is_extra)
        draw_centered(s, zm_game_phrase(game, "heading.stage", game->flow.stage + 1).text,
                      middle - 23, zm_color_fade(s->theme->accent, shown), 1);
    draw_centered(s, zm_stage_title(game, game->flow.stage).text, middle - (is_extra ? 14 : 7),
                  zm_color_fade(s->theme->text, shown), 2);
}

static void draw_clear(const zm_screen *s, float age) {
    int32_t middle = draw_band(s, 0.28f, 36, age / 15);
    int32_t x = (int32_t)((float)s->size.x * (1.5f - zm_ease(ZM_EASE_OUT_BACK, age / 30)));
    zm_screen_words(s, zm_game_words(s->game, "heading.clear"),
                    (zm_point){x, middle - ZM_FONT_LINE},
                    (zm_text_style){s->theme->text, .scale = 2, ZM_ALIGN_CENTER});
}

// Returns the height of what it would draw, which it does unless the list is NULL.
static int32_t draw_credit(const zm_screen *s, const char *role, const char *names, int32_t y) {
    char name[ZM_ITEM_NAME];
    int32_t lines = 1;
    if (s->list)
        draw_centered(s, zm_game_words(s->game, role), y, s->theme->accent, 1);
    for (; zm_list_item(names, lines - 1, name); lines++)
        if (s->list)
            draw_centered(s, zm_game_words(s->game, name), y + lines * ZM_FONT_LINE, s->theme->text,
                          1);
    return (lines + 1) * ZM_FONT_LINE;
}

static int32_t draw_roll(const zm_screen *s, int32_t top) {
    const zm_game *game = s->game;
    int32_t y = top;
    ZM_EACH (const zm_setting, credit, game->credits)
        y += draw_credit(s, credit->key, credit->value, y);
    if (game->credits.count == 0 && *zm_game_config(game)->game.author)
        y += draw_credit(s, "heading.author", zm_game_config(game)->game.author, y);
    if (s->list)
        draw_engine_logo(s, y + 56);
    return y + 100 - top;
}

static void draw_credits(const zm_screen *s, float age) {
    enum { LAST_PAGE_TICKS = 150 };
    zm_screen measuring = *s;
    measuring.list = NULL;
    int32_t travel = s->size.y + draw_roll(&measuring, 0) + ZM_FONT_LINE;
    float share = fminf(1, age / (float)(zm_credits_ticks(s->game) - LAST_PAGE_TICKS));
    int32_t top = s->size.y - (int32_t)((float)travel * share);
    zm_screen_cover(s, s->theme->backdrop | 0xff000000);
    draw_roll(s, top);
    draw_centered(s, zm_game_words(s->game, "heading.thanks"),
                  top + travel - s->size.y / 2 - ZM_FONT_LINE / 2, s->theme->text, 1);
}

void zm_draw_card(const zm_screen *s, const zm_place *place) {
    float age = fmaxf(0, (float)place->age - 1 + s->alpha);
    if (place->scene == ZM_SCENE_LOGO)
        draw_logo(s, place->cursor, age);
    else if (place->scene == ZM_SCENE_INTRO)
        draw_intro(s, age);
    else if (place->scene == ZM_SCENE_CLEAR)
        draw_clear(s, age);
    else
        draw_credits(s, age);
}
