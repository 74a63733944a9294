#include "flow/words.h"

#include <string.h>
#include <utf8proc.h>

#include "base/fail.h"
#include "base/file.h"
#include "base/name.h"
#include "base/path.h"
#include "formats/settings.h"

static uint64_t hash_key(const char *key) {
    zm_name name = zm_name_fold(key);
    return zm_hash(name.text, strlen(name.text), 0);
}

static const zm_phrasing *phrase_in(const zm_language *language, uint64_t hash) {
    int32_t number = zm_intern_find(&language->phrases, &hash);
    return number >= 0 ? zm_intern_record(&language->phrases, number) : NULL;
}

static int32_t index_of(const zm_words *words, const char *code) {
    for (int32_t i = 0; code && i < words->languages.count; i++)
        if (zm_name_equal(words->languages.items[i].code, code))
            return i;
    return -1;
}

static const char *with_newlines(zm_arena *arena, const char *text) {
    char *copy = zm_arena_string(arena, text);
    for (char *at = copy; at && (at = strstr(at, "\\n"));) {
        *at = '\n';
        memmove(at + 1, at + 2, strlen(at + 1));
    }
    return copy;
}

// `file` is NULL for built-in words.
static zm_language *add_language(zm_words *words, const char *code, const zm_settings *lines,
                                 const char *file) {
    if (code && index_of(words, code) < 0)
        (void)ZM_APPEND(&words->arena, words->languages,
                        (zm_language){code, .phrases = {.key_size = sizeof(uint64_t),
                                                        .record_size = sizeof(zm_phrasing)}});
    if (words->arena.failed)
        return NULL;
    zm_language *language = &words->languages.items[index_of(words, code)];
    language->file = file;
    ZM_EACH (const zm_setting, line, lines->entries) {
        const char *key = zm_arena_format(&words->arena, "%s%s%s", line->section,
                                          *line->section ? "." : "", line->key);
        zm_phrasing phrase = {key ? hash_key(key) : 0,
                              key,
                              with_newlines(&words->arena, line->value),
                              {file, line->origin.line}};
        int32_t number = phrase.text && *phrase.text
                             ? zm_intern_add(&language->phrases, &words->arena, &phrase.hash)
                             : -1;
        if (number >= 0)
            *(zm_phrasing *)zm_intern_record(&language->phrases, number) = phrase;
    }
    return language;
}

static bool load_file(zm_words *words, const char *path, float font_size, zm_report *report) {
    zm_settings lines = {0};
    zm_language *language =
        path && zm_settings_load(&lines, path, report)
            ? add_language(words, zm_path_stem(&words->arena, path), &lines, path)
            : NULL;
    zm_arena_free(&lines.arena);
    const zm_phrasing *font = language ? phrase_in(language, hash_key("font")) : NULL;
    const char *font_path =
        font ? zm_path_find(&words->arena, font->text, font->origin, "font", report) : NULL;
    if (font_path && !language->font)
        language->font = zm_font_load(font_path, font_size, report);
    return language && (!font || language->font);
}

bool zm_words_load(zm_words *words, const char *ini, const char *usual, const char *system,
                   float font_size, zm_report *report) {
    bool ok = true;
    for (const zm_embedded *asset = zm_assets; asset->name; asset++) {
        zm_settings lines = {0};
        if (zm_path_has_extension(asset->name, ".ini"))
            ok &=
                zm_settings_parse(&lines, zm_arena_string(&lines.arena, (const char *)asset->data),
                                  asset->name, report) &&
                add_language(words, zm_path_stem(&words->arena, asset->name), &lines, NULL);
        zm_arena_free(&lines.arena);
    }
    const char *folder =
        ini ? zm_path_find(&words->arena, "lang", zm_in_file(ini), "folder", NULL) : NULL;
    zm_names names = folder ? zm_path_list(&words->arena, folder) : (zm_names){0};
    ZM_EACH (const char *, name, names)
        if (zm_path_has_extension(*name, ".ini"))
            ok &= load_file(words, zm_arena_format(&words->arena, "%s/%s", folder, *name),
                            font_size, report);
    if (words->arena.failed)
        return zm_fail_memory(report);
    words->usual = *usual ? index_of(words, usual) : 0;
    if (words->usual < 0) {
        words->usual = 0;
        return ZM_FAIL(report, zm_in_file(ini),
                       "game.language is \"%s\", but there is no lang/%s.ini", usual, usual);
    }
    // "pt_BR" is served by pt-BR.ini, or else by pt.ini.
    int32_t exact = index_of(words, system);
    int32_t rough = system ? index_of(words, zm_arena_format(&words->arena, "%.*s",
                                                             (int)strcspn(system, "_-."), system))
                           : -1;
    words->system = exact >= 0 ? exact : (rough >= 0 ? rough : words->usual);
    return ok;
}

void zm_words_free(zm_words *words) {
    ZM_EACH (zm_language, language, words->languages)
        zm_font_destroy(language->font);
    zm_font_destroy(words->font);
    zm_arena_free(&words->arena);
}

const zm_language *zm_words_language(const zm_words *words, const char *code) {
    int32_t index = *code ? index_of(words, code) : -1;
    return &words->languages.items[index >= 0 ? index : words->system];
}

const char *zm_words_find(const zm_words *words, const char *code, const char *key) {
    const zm_language *order[] = {zm_words_language(words, code),
                                  &words->languages.items[words->usual], words->languages.items};
    uint64_t hash = hash_key(key);
    for (int i = 0; i < ZM_COUNT(order); i++) {
        const zm_phrasing *phrase = phrase_in(order[i], hash);
        // A key has no spaces, so words that are written out are never taken for one.
        if (phrase && (!strchr(key, ' ') || strchr(phrase->key, ' ')))
            return phrase->text;
    }
    return key;
}

const char *zm_language_name(const zm_language *language) {
    const zm_phrasing *name = phrase_in(language, hash_key("language.name"));
    return name ? name->text : language->code;
}

zm_font *zm_words_font(const zm_words *words, const char *code) {
    zm_font *own = zm_words_language(words, code)->font;
    return own ? own : words->font;
}

static void check_glyphs(const zm_font *font, const zm_phrasing *phrase, zm_report *report) {
    int32_t code;
    utf8proc_ssize_t size;
    for (const char *at = phrase->text;
         *at && (size = utf8proc_iterate((const uint8_t *)at, -1, &code)) > 0; at += size) {
        if (!zm_font_has(font, code)) {
            zm_report_add(report, ZM_WARNING, phrase->origin,
                          "the font has no \"%.*s\" (U+%04X); name one that has with `font = FILE`",
                          (int)size, at, code);
            return;
        }
    }
}

void zm_words_check(const zm_words *words, zm_report *report) {
    const zm_language *usual = &words->languages.items[words->usual];
    ZM_EACH (const zm_language, language, words->languages) {
        for (int32_t i = 0; language->file && i < language->phrases.count; i++)
            check_glyphs(zm_words_font(words, language->code),
                         zm_intern_record(&language->phrases, i), report);
        for (int32_t i = 0; language->file && i < usual->phrases.count; i++) {
            const zm_phrasing *phrase = zm_intern_record(&usual->phrases, i);
            if (phrase->origin.file && strcmp(phrase->key, "font") != 0 &&
                !phrase_in(language, phrase->hash))
                zm_report_add(report, ZM_WARNING, phrase->origin, "\"%s\" has no translation in %s",
                              phrase->key, zm_path_name(language->file));
        }
    }
}
