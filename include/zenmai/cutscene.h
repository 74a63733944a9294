// Cutscenes. They are only shown, while the world stands still, so skipping one changes nothing.
#ifndef ZENMAI_CUTSCENE_H
#define ZENMAI_CUTSCENE_H

#include "zenmai/field.h"

enum { ZM_NO_FADE, ZM_FADE_IN, ZM_FADE_OUT };

// All that is left at zero does nothing. docs/reference.md describes each.
typedef struct zm_cutscene_step {
    char say[512], who[96], portrait[256], picture[256], sound[64], music[64];
    float seconds, scroll_x, scroll_y, zoom, move_time, shake;
    zm_color flash;
    int32_t fade;
} zm_cutscene_step;

zm_fields zm_cutscene_step_fields(void);

typedef struct zm_cutscene {
    const char *name;
    const zm_cutscene_step *steps;
    int step_count;
    const char
        *file; // That it is written in, which its pictures are found from. NULL for game.ini.
    int line;
} zm_cutscene;

typedef struct zm_cutscenes {
    const zm_cutscene *items;
    int count;
} zm_cutscenes;

#endif
