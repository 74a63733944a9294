#include "formats/json.h"

#include <string.h>

#include "base/fail.h"

static void quote_bulk_arrays(char *text, const char *key) {
    size_t key_length = strlen(key);
    for (char *at = strstr(text, key); at; at = strstr(at, key)) {
        bool is_key = at - text >= 2 && at[-1] == '"' && at[-2] != '\\' && at[key_length] == '"';
        at += key_length;
        if (!is_key)
            continue;
        char *colon = at + 1 + strspn(at + 1, " \t\r\n");
        char *open = *colon == ':' ? colon + 1 + strspn(colon + 1, " \t\r\n") : colon;
        if (*open != '[')
            continue;
        at = open + 1 + strspn(open + 1, "0123456789, \t\r\n");
        if (*at == ']' && at > open + 1)
            *open = *at = '"';
    }
}

typedef struct cursor {
    const char *at;
    int line;
} cursor;

static void pass_next_brace(cursor *text) {
    bool quoted = false;
    for (; *text->at && (quoted || *text->at != '{'); text->at++) {
        text->line += *text->at == '\n';
        if (*text->at == '"')
            quoted = !quoted;
        else if (*text->at == '\\')
            text->at++;
    }
    text->at += *text->at != '\0';
}

// cJSON keeps no positions, but its objects come in the order of the text's braces.
static void number_lines(cJSON *json, cursor *text) {
    if (cJSON_IsObject(json)) {
        pass_next_brace(text);
        json->valueint = text->line;
    }
    for (cJSON *child = json->child; child; child = child->next)
        number_lines(child, text);
}

static bool ends_whole(zm_bytes text) {
    int depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        quoted ^= c == '"';
        i += c == '\\';
        depth += quoted ? 0 : (c == '{') - (c == '}');
    }
    return depth <= 0;
}

cJSON *zm_json_parse(zm_bytes text, const char *bulk_key, const char *path, zm_report *report) {
    quote_bulk_arrays(text.data, bulk_key);
    const char *end = text.data;
    cJSON *json = cJSON_ParseWithLengthOpts(text.data, text.size + 1, &end, true);
    if (json) {
        number_lines(json, &(cursor){text.data, 1});
        return json;
    }
    zm_origin origin = {path, zm_line_at(text.data, (size_t)(end - text.data))};
    ZM_FAIL(report, origin, "malformed JSON%s",
            ends_whole(text) ? "" : ": the file is cut off, or a quote or } is missing");
    return NULL;
}
