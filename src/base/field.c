#include "base/field.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/parse.h"

const zm_field *zm_fields_find(zm_fields fields, const char *name) {
    for (int i = 0; i < fields.count; i++)
        if (strcmp(fields.items[i].name, name) == 0)
            return &fields.items[i];
    zm_name wanted = zm_name_fold(name);
    for (int i = 0; i < fields.count; i++)
        if (strcmp(zm_name_fold(fields.items[i].name).text, wanted.text) == 0)
            return &fields.items[i];
    return NULL;
}

void zm_fields_offer(zm_fields fields, zm_nearest *nearest) {
    for (int i = 0; i < fields.count; i++)
        zm_nearest_offer(nearest, fields.items[i].name);
}

double zm_field_get(const zm_field *field, const void *owner) {
    const void *place = (const char *)owner + field->offset;
    switch (field->type) {
    case ZM_FIELD_BOOL:
        return *(const bool *)place;
    case ZM_FIELD_INT:
    case ZM_FIELD_CHOICE:
    case ZM_FIELD_LINK:
    case ZM_FIELD_CHANNEL:
    case ZM_FIELD_CLASS:
        return *(const int32_t *)place;
    case ZM_FIELD_FLOAT:
        return *(const float *)place;
    case ZM_FIELD_COLOR:
        return *(const zm_color *)place;
    default:
        return 0;
    }
}

static int last_choice(const zm_field *field) {
    int commas = 0;
    for (const char *at = field->choices; *at; at++)
        commas += *at == ',';
    return commas;
}

bool zm_field_set(const zm_field *field, void *owner, double value) {
    double max = field->max;
    if (field->type == ZM_FIELD_CHOICE)
        max = last_choice(field);
    if (field->type == ZM_FIELD_COLOR)
        max = UINT32_MAX;
    if (!(value >= field->min && value <= max) ||
        (field->type != ZM_FIELD_FLOAT && value != floor(value)))
        return false;

    void *place = (char *)owner + field->offset;
    if (field->type == ZM_FIELD_BOOL)
        *(bool *)place = value != 0;

    else if (field->type == ZM_FIELD_FLOAT)
        *(float *)place = (float)value;
    else if (field->type == ZM_FIELD_COLOR)
        *(zm_color *)place = (zm_color)value;
    else if (field->type != ZM_FIELD_TEXT)
        *(int32_t *)place = (int32_t)value;
    return field->type != ZM_FIELD_TEXT;
}

void zm_fields_reset(zm_fields fields, void *owner, float scale) {
    for (int i = 0; i < fields.count; i++) {
        const zm_field *field = &fields.items[i];
        double value = field->initial;
        if (field->unit == ZM_PIXELS || field->unit == ZM_SPEED || field->unit == ZM_ACCELERATION) {
            value = field->type == ZM_FIELD_INT ? zm_round(value * scale) : value * scale;
            value = fmin(fmax(value, field->min), field->max);
        }
        zm_field_set(field, owner, value);
    }
}

int zm_choice_index(const char *choices, const char *text) {
    zm_name wanted = zm_name_fold(text);
    for (int i = 0; *choices; i++) {
        char choice[64];
        int length = (int)strcspn(choices, ",");
        snprintf(choice, sizeof choice, "%.*s", length, choices);
        zm_name known = zm_name_fold(choice);
        if (zm_name_same_noun(&known, &wanted))
            return i;
        choices += length + (choices[length] == ',');
    }
    return -1;
}

bool zm_field_parse(const zm_field *field, void *owner, const char *text) {
    double number;
    bool flag;
    zm_color color;
    switch (field->type) {
    case ZM_FIELD_BOOL:
        return zm_parse_bool(text, &flag) && zm_field_set(field, owner, flag);
    case ZM_FIELD_CHOICE:
        return zm_field_set(field, owner, zm_choice_index(field->choices, text));
    case ZM_FIELD_COLOR:
        return zm_parse_color(text, &color) && zm_field_set(field, owner, color);
    case ZM_FIELD_TEXT:
        if (strlen(text) >= (size_t)field->max)
            return false;
        // strncpy clears the rest, which the hash sees.
        strncpy((char *)owner + field->offset, text, (size_t)field->max);
        return true;
    default:
        return zm_parse_number(text, &number) && zm_field_set(field, owner, number);
    }
}

bool zm_range_parse(zm_range *range, const char *text) {
    static const char *const dashes[] = {"..", "~", "to", "〜", "～", "–", "-"};
    const zm_field *field = range->field;
    double unused;
    if ((field->type != ZM_FIELD_INT && field->type != ZM_FIELD_FLOAT) ||
        zm_parse_number(text, &unused))
        return false;
    for (int i = 0; i < ZM_COUNT(dashes); i++) {
        const char *dash = *text ? strstr(text + 1, dashes[i]) : NULL;
        char first[64];
        snprintf(first, sizeof first, "%.*s", dash ? (int)(dash - text) : 0, text);
        double ends[2];
        if (!dash || !zm_parse_number(first, &ends[0]) ||
            !zm_parse_number(dash + strlen(dashes[i]), &ends[1]))
            continue;
        range->low = fmin(ends[0], ends[1]);
        range->high = fmax(ends[0], ends[1]);
        zm_field alone = *field;
        alone.offset = 0;
        return zm_field_set(&alone, &unused, range->low) &&
               zm_field_set(&alone, &unused, range->high);
    }
    return false;
}

void zm_range_draw(zm_range range, void *owner, zm_random *random) {
    double value = range.low;
    if (range.low < range.high && range.field->type == ZM_FIELD_INT)
        value = zm_random_int(random, (int32_t)range.low, (int32_t)range.high);
    else if (range.low < range.high)
        value += (range.high - range.low) * zm_random_bits(random) / UINT32_MAX;
    zm_field_set(range.field, owner, fmin(value, range.high));
}

zm_phrase zm_field_spell(const zm_field *field, double value) {
    zm_phrase phrase;
    const char *choice = field->choices;
    switch (field->type) {
    case ZM_FIELD_BOOL:
        return value != 0 ? (zm_phrase){"true"} : (zm_phrase){"false"};
    case ZM_FIELD_COLOR:
        snprintf(phrase.text, sizeof phrase.text, "#%08x", (zm_color)value);
        return phrase;
    case ZM_FIELD_CHOICE:
        for (int i = 0; i < (int)value; i++)
            choice = strchr(choice, ',') + 2;
        snprintf(phrase.text, sizeof phrase.text, "%.*s", (int)strcspn(choice, ","), choice);
        return phrase;
    default:
        snprintf(phrase.text, sizeof phrase.text, "%.7g", value);
        return phrase;
    }
}

zm_phrase zm_field_expectation(const zm_field *field) {
    zm_phrase phrase;
    switch (field->type) {
    case ZM_FIELD_BOOL:
        return (zm_phrase){"true or false"};
    case ZM_FIELD_LINK:
        return (zm_phrase){"an object in the map"};
    case ZM_FIELD_CLASS:
        return (zm_phrase){
            "the class of a thing that maps can place, other than terrain or the player"};
    case ZM_FIELD_CHANNEL:
        return (zm_phrase){"a name"};
    case ZM_FIELD_COLOR:
        return (zm_phrase){"a colour such as #3366cc"};
    case ZM_FIELD_CHOICE:
        snprintf(phrase.text, sizeof phrase.text, "one of: %s", field->choices);
        return phrase;
    case ZM_FIELD_TEXT:
        snprintf(phrase.text, sizeof phrase.text, "%s of at most %.0f bytes",
                 field->unit == ZM_BULLET_PATTERN ? "a sound BulletML file, or a pattern" : "text",
                 field->max - 1);
        return phrase;
    default:
        snprintf(phrase.text, sizeof phrase.text, "a %snumber from %.10g to %.10g",
                 field->type == ZM_FIELD_INT ? "whole " : "", field->min, field->max);
        return phrase;
    }
}
