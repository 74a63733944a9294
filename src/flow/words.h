// A game's words in each language, over the built-in ones.
#ifndef ZM_FLOW_WORDS_H
#define ZM_FLOW_WORDS_H

#include "base/intern.h"
#include "zenmai/text.h"

typedef struct zm_phrasing {
    uint64_t hash;
    const char *key, *text;
    zm_origin origin; // It has no file if it is built in.
} zm_phrasing;

typedef struct zm_language {
    const char *code, *file;
    zm_intern phrases;
    zm_font *font; // NULL for the game's.
} zm_language;

typedef struct zm_words {
    zm_arena arena;
    ZM_LIST(zm_language) languages;
    int32_t usual, system; // Indices.
    zm_font *font;
} zm_words;

// Reads the built-in words, and lang/*.ini beside `ini`, which may be NULL.
bool zm_words_load(zm_words *words, const char *ini, const char *usual, const char *system,
                   float font_size, zm_report *report);
void zm_words_free(zm_words *words);

// An empty or unknown code is the system's language.
const zm_language *zm_words_language(const zm_words *words, const char *code);
// In that language, or the usual one, or English; or else the key itself.
const char *zm_words_find(const zm_words *words, const char *code, const char *key);
// What it calls itself, or else its code.
const char *zm_language_name(const zm_language *language);
zm_font *zm_words_font(const zm_words *words, const char *code);

// Warns of missing translations and glyphs.
void zm_words_check(const zm_words *words, zm_report *report);

#endif
