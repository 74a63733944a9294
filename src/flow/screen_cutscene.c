// How a cutscene looks.
#include <math.h>

#include "flow/screen.h"
#include "zenmai/ease.h"

// Where along one axis a picture starts that is `spare` longer than the screen.
static float offset_of(float spare, float scroll, float progress) {
    float moved = fminf(fabsf(scroll), spare);
    if (scroll == 0)
        return -spare / 2;
    return scroll > 0 ? -moved * progress : moved * progress - spare;
}

static void draw_picture(const zm_screen *s, const zm_image *image, const zm_cutscene_step *step,
                         float seconds, zm_vec jolt) {
    float progress =
        zm_ease(ZM_EASE_IN_OUT_SINE, seconds / (step->move_time > 0 ? step->move_time : 6));
    zm_vec screen = {(float)s->size.x * s->zoom, (float)s->size.y * s->zoom};
    float zoom = step->zoom <= 0 ? 1
                                 : (step->zoom >= 1 ? zm_lerp(1, step->zoom, progress)
                                                    : zm_lerp(1 / step->zoom, 1, progress));
    float scale = fmaxf(screen.x / (float)image->width, screen.y / (float)image->height) * zoom;
    zm_vec size = {(float)image->width * scale, (float)image->height * scale};
    zm_draw(
        s->list,
        (zm_quad){image,
                  {0, 0, image->width, image->height},
                  offset_of(size.x - screen.x, step->scroll_x * scale, progress) + jolt.x * s->zoom,
                  offset_of(size.y - screen.y, step->scroll_y * scale, progress) + jolt.y * s->zoom,
                  size.x,
                  size.y,
                  0,
                  ZM_WHITE});
}

static void draw_dialogue(const zm_screen *s, const zm_cutscene *cutscene,
                          const zm_cutscene_step *step, int32_t age, zm_point jolt,
                          bool is_over_stage) {
    enum { MARGIN = 12, PADDING = 8, PORTRAIT = 48, WIDEST = 400 };
    const zm_image *portrait =
        zm_picture_named(s->game, step->portrait, cutscene->file, &s->game->warnings);
    zm_wording words = zm_game_phrase(s->game, step->say, 0);
    int32_t width = zm_min(s->size.x - 2 * MARGIN, WIDEST);
    int32_t indent = PADDING + (portrait ? PORTRAIT + 2 : 0);
    int32_t typing = zm_typing_ticks(s->game, step);
    zm_text_style style = {s->theme->text, .scale = 1,
                           .wrap = (float)(width - indent - 2 * PADDING),
                           .hidden = 1 - (float)age / (float)typing};
    int32_t height = zm_max(portrait ? PORTRAIT + 6 : 2 * ZM_FONT_LINE + 12,
                            (int32_t)zm_text_size(s->font, words.text, style).y + 12);
    // Over a stage it keeps to the top, as the ground and those on it are mostly low.
    int32_t top = is_over_stage ? 26 : s->size.y - height - 8;
    zm_box box = {(s->size.x - width) / 2 + jolt.x, top + jolt.y, width, height};
    zm_screen_panel(s, box);
    zm_screen_picture(s, portrait, (zm_box){box.x + 3, box.y + 3, PORTRAIT, PORTRAIT}, 4, ZM_WHITE);
    zm_screen_words(s, words.text, (zm_point){box.x + indent, box.y + 6}, style);
    if (*step->who) {
        const char *who = zm_game_words(s->game, step->who);
        zm_box tab = {box.x + 6, box.y - ZM_FONT_LINE - 2,
                      (int32_t)zm_text_size(s->font, who, style).x + 12, ZM_FONT_LINE + 1};
        zm_screen_fill(s, tab, s->theme->panel);
        zm_screen_words(s, who, (zm_point){tab.x + 6, tab.y + 1},
                        (zm_text_style){s->theme->accent});
    }
    if (age >= typing && step->seconds <= 0)
        zm_screen_arrow(s, (zm_point){box.x + box.w - 9, box.y + box.h - 8 + age / 20 % 2}, ZM_DOWN,
                        s->theme->accent);
}

void zm_draw_cutscene(const zm_screen *s, const zm_place *place) {
    enum { FADE_TICKS = 40, EFFECT_TICKS = 24 };
    zm_cutscene cutscene = zm_cutscene_at(s->game, place);
    const zm_cutscene_step *picture = NULL;
    bool is_dark = false;
    if (cutscene.step_count == 0)
        return;
    const zm_cutscene_step *now = &cutscene.steps[zm_min(place->cursor, cutscene.step_count - 1)];
    for (const zm_cutscene_step *step = cutscene.steps; step <= now; step++) {
        picture = *step->picture ? step : picture;
        is_dark = step->fade == ZM_FADE_OUT || (is_dark && !step->fade && !*step->picture);
    }
    const zm_preferences *preferences = &s->game->flow.preferences;
    float age = fmaxf(0, (float)place->age - 1 + s->alpha);
    float left = fmaxf(0, 1 - age / EFFECT_TICKS);
    zm_vec jolt = zm_vec_rotate((zm_vec){now->shake * left * (float)preferences->shake / 100, 0},
                                (float)place->age * 137);
    const zm_image *image =
        picture ? zm_picture_named(s->game, picture->picture, cutscene.file, &s->game->warnings)
                : NULL;
    if (image) {
        zm_screen_cover(s, 0xff000000);
        draw_picture(s, image, picture, ((float)place->picture_age + s->alpha) * ZM_DT, jolt);
    }
    float faded = now->fade
                      ? fminf(1, age / (now->seconds > 0 && !*now->say ? now->seconds * ZM_TICK_RATE
                                                                       : FADE_TICKS))
                      : 1;
    zm_screen_cover(
        s, zm_color_fade(0xff000000, now->fade == ZM_FADE_IN ? 1 - faded : (is_dark ? faded : 0)));
    if (*now->say)
        draw_dialogue(s, &cutscene, now, place->age,
                      (zm_point){zm_round(jolt.x / 2), zm_round(jolt.y / 2)}, !image && !is_dark);
    zm_screen_cover(s, zm_color_fade(now->flash, left * (preferences->less_flashing ? 0.15f : 1)));
    if (place->subject != ZM_SAYING)
        zm_screen_words(
            s, zm_game_phrase(s->game, "prompt.skip", 0).text, (zm_point){s->size.x - 6, 4},
            (zm_text_style){zm_color_fade(s->theme->text, 0.6f), .align = ZM_ALIGN_END});
}
