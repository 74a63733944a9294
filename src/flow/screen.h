// Drawing a game's screens. Places are in the screen's own pixels, before its zoom.
#ifndef ZM_FLOW_SCREEN_H
#define ZM_FLOW_SCREEN_H

#include "flow/game.h"

#define ZM_CREAM 0xfffff4dcu
#define ZM_INK 0xff14122bu

typedef struct zm_screen {
    zm_game *game;
    zm_draw_list *list;
    zm_point size;
    float zoom, alpha;
    const zm_theme_settings *theme;
    zm_font *font;
} zm_screen;

// A NULL image fills the box.
void zm_screen_put(const zm_screen *s, const zm_image *image, zm_box source, zm_box place,
                   zm_color tint);
void zm_screen_fill(const zm_screen *s, zm_box box, zm_color color);
void zm_screen_cover(const zm_screen *s, zm_color color);
void zm_screen_panel(const zm_screen *s, zm_box box);
// A solid triangle that points one way, around a point.
void zm_screen_arrow(const zm_screen *s, zm_point middle, zm_direction way, zm_color color);
// The style's scale and wrap are before the zoom. It has a shadow.
void zm_screen_words(const zm_screen *s, const char *text, zm_point at, zm_text_style style);
// At its own size if that fits the room, and else smaller; or a whole multiple up to `most`.
void zm_screen_picture(const zm_screen *s, const zm_image *image, zm_box room, int32_t most,
                       zm_color tint);

// A key's words, with each "{jump}" or the like as its key or button, and "{n}" as the number.
zm_wording zm_game_phrase(const zm_game *game, const char *key, int32_t number);
zm_wording zm_stage_title(const zm_game *game, int32_t stage);
// The words for a key in a section; or, with none, the key made readable.
zm_wording zm_game_label(const zm_game *game, const char *section, const char *key);

// The first error of a report that is not empty, or else its last problem, with its place.
zm_wording zm_failure_words(const zm_report *failure);

void zm_draw_hud(const zm_screen *s);
void zm_draw_menu(const zm_screen *s, const zm_place *place);
void zm_draw_cutscene(const zm_screen *s, const zm_place *place);
// The logos, the stage's intro and end, and the credits.
void zm_draw_card(const zm_screen *s, const zm_place *place);

#endif
