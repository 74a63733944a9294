#include "formats/json.h"

#include <string.h>

#include "base/fail.h"

// In a folded list, these stand for its first brace and for its quotes. JSON allows neither.
enum { FOLD = 1, FOLDED_QUOTE = 2 };

static const char spaces[] = " \t\r\n";

// The opening bracket of the next array that has this key, or NULL.
static char *next_array(const char *text, char *at, const char *key) {
    size_t key_length = strlen(key);
    while ((at = strstr(at, key))) {
        bool is_key = at - text >= 2 && at[-1] == '"' && at[-2] != '\\' && at[key_length] == '"';
        at += key_length;
        if (!is_key)
            continue;
        char *colon = at + 1 + strspn(at + 1, spaces);
        char *open = *colon == ':' ? colon + 1 + strspn(colon + 1, spaces) : colon;
        if (*open == '[')
            return open;
    }
    return NULL;
}

static void quote_bulk_arrays(char *text, const char *key) {
    for (char *open, *at = text; (open = next_array(text, at, key));) {
        at = open + 1 + strspn(open + 1, "0123456789, \t\r\n");
        if (*at == ']' && at > open + 1 + strspn(open + 1, spaces))
            *open = *at = '"';
    }
}

// Where an array closes, or else where it stops being plain enough to fold.
static char *end_of_plain_array(char *at) {
    int depth = 0;
    for (bool quoted = false; *at && *at != '\\'; at++) {
        quoted ^= *at == '"';
        depth += quoted ? 0 : (*at == '[') - (*at == ']');
        if (depth == 0)
            break;
    }
    return at;
}

void zm_json_fold(zm_bytes text, const char *key) {
    for (char *open, *end = text.data; (open = next_array(text.data, end, key));) {
        char *first = open + 1 + strspn(open + 1, spaces);
        end = end_of_plain_array(open);
        if (*first != '{' || *end != ']')
            continue;
        for (char *at = first; at < end; at++)
            *at = *at == '"' ? FOLDED_QUOTE : *at;
        *open = *end = '"';
        *first = FOLD;
    }
}

bool zm_json_is_folded(const cJSON *json) {
    const char *text = cJSON_GetStringValue(json);
    return text && text[strspn(text, spaces)] == FOLD;
}

int zm_json_unfold(const cJSON *list, zm_json_visitor *visit, void *context) {
    char *text = strchr(list->valuestring, FOLD);
    const char *stop = text + strlen(text);
    *text = '{';
    for (char *at = text; at < stop; at++)
        *at = *at == FOLDED_QUOTE ? '"' : *at;
    int line = zm_json_line(list);
    for (const char *at = text, *end = at; at < stop; at = end) {
        cJSON *item = cJSON_ParseWithLengthOpts(at, (size_t)(stop - at), &end, false);
        bool sound = item && cJSON_IsObject(item);
        if (sound) {
            item->valueint = line;
            visit(context, item);
            end += strspn(end, spaces);
            sound = !*end || *end++ == ',';
            end += strspn(end, spaces);
        }
        cJSON_Delete(item);
        line += zm_line_at(at, (size_t)(end - at)) - 1;
        if (!sound)
            return line;
    }
    return 0;
}

typedef struct cursor {
    const char *at;
    int line;
    bool quoted;
} cursor;

// Goes past the next brace outside a string, or into the next folded list.
static void pass_to(cursor *text, char mark) {
    for (; *text->at && !(*text->at == mark && text->quoted == (mark == FOLD)); text->at++) {
        text->line += *text->at == '\n';
        if (*text->at == '"')
            text->quoted = !text->quoted;
        else if (*text->at == '\\')
            text->at++;
    }
    text->at += *text->at != '\0';
}

// cJSON keeps no positions, but its objects come in the order of the text's braces.
static void number_lines(cJSON *json, cursor *text) {
    if (cJSON_IsObject(json) || zm_json_is_folded(json)) {
        pass_to(text, cJSON_IsObject(json) ? '{' : FOLD);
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
    if (bulk_key)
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
