// A volley's settings, and patterns as text.
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/field.h"
#include "base/parse.h"

#include "sim/bullets/store.h"

#define FIELD(name, member, type, unit, initial, min, max, choices, help)                          \
    {                                                                                              \
#name, offsetof(zm_shooter, volley) + offsetof(zm_volley, member), type, unit, initial,    \
            min, max, choices, help                                                                \
    }
#define SHAPE(name, type, unit, initial, min, max, help)                                           \
    FIELD(name, name, type, unit, initial, min, max, NULL, help)
#define BULLET(name, type, unit, initial, min, max, help)                                          \
    FIELD(name, bullet.name, type, unit, initial, min, max, NULL, help)

static const zm_field fields[] = {
    SHAPE(count, ZM_FIELD_INT, ZM_NO_UNIT, 4, 0, ZM_MAX_BULLETS,
          "Bullets in each volley; or the arms of a spiral, or the petals of a flower."),
    SHAPE(interval, ZM_FIELD_FLOAT, ZM_SECONDS, 0.4, 0, 1e30,
          "The time between volleys, which may be less than a tick. 0 is every tick."),
    BULLET(speed, ZM_FIELD_FLOAT, ZM_SPEED, 150, -ZM_FAR, ZM_FAR, "How fast its bullets set off."),
    SHAPE(rotate_speed, ZM_FIELD_FLOAT, ZM_DEGREES, 40, -ZM_FAR, ZM_FAR,
          "How far a ring, spiral or flower turns each second. Positive is clockwise."),
    SHAPE(radius, ZM_FIELD_FLOAT, ZM_PIXELS, 20, 0, ZM_FAR, "How far out they start."),
    SHAPE(angle, ZM_FIELD_FLOAT, ZM_DEGREES, 0, -ZM_FAR, ZM_FAR,
          "Turns the volley. 0 is to the right, and 90 is down."),
    SHAPE(aim, ZM_FIELD_BOOL, ZM_NO_UNIT, 0, 0, 1,
          "Whether `angle` is measured from the way to the nearest opponent."),
    SHAPE(spread, ZM_FIELD_FLOAT, ZM_DEGREES, 60, 0, 3600,
          "The whole width of a fan, wave or spray."),
    SHAPE(density, ZM_FIELD_INT, ZM_NO_UNIT, 8, 1, 100000, "Bullets in each arm or petal."),
    SHAPE(sway, ZM_FIELD_FLOAT, ZM_DEGREES, 40, -3600, 3600, "How far a wave swings to each side."),
    SHAPE(sway_time, ZM_FIELD_FLOAT, ZM_SECONDS, 3, 0, 3600, "How long it takes there and back."),
    BULLET(acceleration, ZM_FIELD_FLOAT, ZM_ACCELERATION, 0, -ZM_FAR, ZM_FAR,
           "Changes each bullet's speed."),
    BULLET(min_speed, ZM_FIELD_FLOAT, ZM_SPEED, 0, -ZM_FAR, ZM_FAR,
           "Where slowing and drag stop. Below 0, a bullet comes back."),
    BULLET(max_speed, ZM_FIELD_FLOAT, ZM_SPEED, ZM_FAR, 0, ZM_FAR, "Where speeding up stops."),
    BULLET(drag, ZM_FIELD_FLOAT, ZM_NO_UNIT, 0, 0, 1000,
           "It loses this many times its speed a second."),
    BULLET(gravity, ZM_FIELD_FLOAT, ZM_ACCELERATION, 0, -ZM_FAR, ZM_FAR, "Pulls it down."),
    BULLET(turn, ZM_FIELD_FLOAT, ZM_DEGREES, 0, -10800, 10800, "How far it curves each second."),
    BULLET(homing, ZM_FIELD_FLOAT, ZM_DEGREES, 0, 0, 10800,
           "The most that it turns each second towards the nearest opponent in view."),
    BULLET(wave, ZM_FIELD_FLOAT, ZM_PIXELS, 0, -10000, 10000, "How far it weaves to each side."),
    BULLET(wave_time, ZM_FIELD_FLOAT, ZM_SECONDS, 1, 0, 3600, "How long one weave takes."),
    BULLET(delay, ZM_FIELD_FLOAT, ZM_SECONDS, 0, 0, 3600,
           "How long it waits, harmless, before it sets off."),
    BULLET(lifetime, ZM_FIELD_FLOAT, ZM_SECONDS, 0, 0, ZM_FAR,
           "How long it flies. 0 is for ever, or a second before a `then`."),
    BULLET(bounces, ZM_FIELD_INT, ZM_NO_UNIT, 0, 0, UINT16_MAX,
           "How often it rebounds from walls and edges."),
    BULLET(damage, ZM_FIELD_FLOAT, ZM_NO_UNIT, 1, 0, ZM_FAR, "The health that a hit takes."),
    BULLET(pierce, ZM_FIELD_BOOL, ZM_NO_UNIT, 0, 0, 1,
           "Whether it goes on after a hit, and hits on every tick that it can."),
    BULLET(ghost, ZM_FIELD_BOOL, ZM_NO_UNIT, 0, 0, 1, "Whether it passes through walls."),
    BULLET(look, ZM_FIELD_TEXT, ZM_NO_UNIT, 0, 0, sizeof((zm_bullet_def){0}).look,
           "An animation of one of the `bullet` classes. By default, `orb`."),
    BULLET(tint, ZM_FIELD_COLOR, ZM_NO_UNIT, 0, 0, 0,
           "Multiplies all but its pure white. By default, built-in art has its team's colour."),
    BULLET(size, ZM_FIELD_FLOAT, ZM_NO_UNIT, 1, 0.125, 32, "Multiplies its picture's size."),
    BULLET(hit_radius, ZM_FIELD_FLOAT, ZM_PIXELS, 0, 0, 4096,
           "0 is three eighths of its picture's shorter side."),
    BULLET(glow, ZM_FIELD_BOOL, ZM_NO_UNIT, 0, 0, 1,
           "Whether its light is added to what is behind it."),
    FIELD(
        rotates, bullet.rotates, ZM_FIELD_CHOICE, ZM_NO_UNIT, ZM_ROTATES_AUTO, 0, 0,
        "auto, always, never",
        "Whether its picture turns to its heading. With `auto`, one that is wider than tall does."),
    SHAPE(rank, ZM_FIELD_FLOAT, ZM_NO_UNIT, 0.5, 0, 1, "BulletML's $rank."),
    SHAPE(pace, ZM_FIELD_FLOAT, ZM_PIXELS, 1, 0, 1000,
          "How far BulletML's speed of 1 goes in a tick."),
};

const zm_type zm_volley_type = {
    .name = "volley",
    .help = "What every volley of a pattern has. It is not itself a class.",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(zm_shooter),
    .fields = ZM_FIELDS(fields),
    .takes_ranges = true,
};

zm_volley zm_volley_defaults(const zm_stage *stage) {
    zm_shooter shooter = {0};
    zm_fields_reset(zm_volley_type.fields, &shooter, stage->scale);
    shooter.volley.radius = shooter.volley.rotate_speed = 0;
    return shooter.volley;
}

static const char shapes[] = "ring, fan, aimed, wave, spray, line, spiral, flower";

typedef struct reader {
    const zm_stage *stage;
    const zm_volley *base;
    zm_random *random;
    zm_phrase *why;
    zm_shooter now;
    bool has_shape, is_empty;
} reader;

#define REFUSE(r, ...) (snprintf((r)->why->text, sizeof(r)->why->text, __VA_ARGS__), false)

static bool read_setting(reader *r, const char *key, const char *value) {
    const zm_field *field = zm_fields_find(zm_volley_type.fields, key);
    if (!field) {
        zm_nearest nearest = zm_nearest_to(key);
        zm_fields_offer(zm_volley_type.fields, &nearest);
        if (!value && !zm_nearest_is_slip(&nearest))
            return REFUSE(r, "\"%.40s\" is not one of the shapes: %s", key, shapes);
        return REFUSE(r, "a volley has no setting \"%.40s\"; the nearest is \"%s\"", key,
                      nearest.best);
    }
    zm_range range = {field};
    if (value && zm_range_parse(&range, value))
        zm_range_draw(range, &r->now, r->random);
    else if (!zm_field_parse(field, &r->now, value ? value : "true"))
        return REFUSE(r, "\"%s=\" must be followed by %.300s", field->name,
                      zm_field_expectation(field).text);
    return true;
}

static bool finish_volley(reader *r, zm_pattern *pattern) {
    zm_nearest nearest = zm_nearest_to(r->now.volley.bullet.look);
    if (*r->now.volley.bullet.look &&
        !zm_look_find(r->stage, r->now.volley.bullet.look, &(zm_style){0}, NULL) &&
        !zm_look_find(r->stage, r->now.volley.bullet.look, &(zm_style){0}, &nearest))
        return REFUSE(r, "there is no look \"%s\"; the nearest is \"%s\"",
                      r->now.volley.bullet.look, nearest.best ? nearest.best : "none");
    if (pattern->count == ZM_PATTERN_VOLLEYS)
        return REFUSE(r, "a pattern may have %d volleys", ZM_PATTERN_VOLLEYS);
    pattern->volleys[pattern->count++] = r->now.volley;
    return true;
}

// A nested volley keeps the bullets of the one before. One that follows keeps their speed and
// looks.
static void begin_volley(reader *r, int32_t join) {
    zm_bullet_def before = r->now.volley.bullet;
    zm_volley *v = &r->now.volley;
    *v = join == ZM_BESIDE ? *r->base : zm_volley_defaults(r->stage);
    v->join = join;
    r->has_shape = false;
    if (join == ZM_EACH_OF) {
        v->bullet = before;
    } else if (join == ZM_AFTER) {
        size_t looks = offsetof(zm_bullet_def, damage);
        memcpy((char *)&v->bullet + looks, (char *)&before + looks, sizeof before - looks);
        v->bullet.speed = before.speed;
    }
}

static bool read_word(reader *r, zm_pattern *pattern, char *word, const char *value) {
    int join =
        value ? -1
              : (strcmp(word, "+") == 0
                     ? ZM_BESIDE
                     : (strcmp(word, ">") == 0 ? ZM_EACH_OF
                                               : (zm_name_equal(word, "then") ? ZM_AFTER : -1)));
    int shape = value || join >= 0
                    ? -1
                    : zm_choice_index(shapes, zm_name_equal(word, "random") ? "spray" : word);
    r->is_empty = join >= 0;
    if (join >= 0 && r->now.volley.shape == ZM_BULLETML)
        return REFUSE(r, "BulletML cannot be joined to another volley; use a second emitter");
    if (join >= 0) {
        if (!finish_volley(r, pattern))
            return false;
        begin_volley(r, join);
    } else if (shape < 0) {
        return read_setting(r, word, value);
    } else if (r->has_shape) {
        return REFUSE(r, "+, > or then must come before \"%s\"", word);
    } else {
        r->now.volley.shape = shape;
        r->has_shape = true;
    }
    return true;
}

static const char *after_gaps(const char *text) {
    static const char wide_space[] = "\xe3\x80\x80";
    while (*text && (strchr(" \t\r\n,", *text) || strncmp(text, wide_space, 3) == 0))
        text += *text == *wide_space ? 3 : 1;
    return text;
}

// Copies a word or a value, and returns what follows it.
static const char *take_word(const char *text, char word[ZM_PATTERN_TEXT], bool is_value) {
    size_t length = *text != '\0';
    if (is_value || !strchr("+>", *text))
        while (text[length] && after_gaps(text + length) == text + length &&
               !strchr("+>=", text[length]))
            length++;
    snprintf(word, ZM_PATTERN_TEXT, "%.*s", (int)length, text);
    return after_gaps(text + length);
}

static bool name_file(reader *r, const char *text, size_t length) {
    for (int32_t i = 0; i < r->stage->pattern_files.count; i++) {
        const char *name = r->stage->pattern_files.items[i].name;
        if (strlen(name) == length && strncmp(name, text, length) == 0)
            r->now.volley.file = i + 1;
    }
    r->now.volley.shape = ZM_BULLETML;
    r->has_shape = true;
    return r->now.volley.file > 0 || REFUSE(r,
                                            "\"%.*s\" was not loaded with the stage; name it in a "
                                            "map, a setting or a field of the type \"pattern\"",
                                            (int)(length < 200 ? length : 200), text);
}

size_t zm_pattern_file_length(const char *text) {
    for (const char *dot = text; (dot = strchr(dot, '.')); dot++) {
        size_t length = strcspn(dot, " ");
        if ((length == 4 && strncasecmp(dot, ".xml", 4) == 0) ||
            (length == 9 && strncasecmp(dot, ".bulletml", 9) == 0))
            return (size_t)(dot - text) + length;
    }
    return 0;
}

bool zm_pattern_parse(const zm_stage *stage, zm_pattern *pattern, const char *text,
                      const zm_volley *base, zm_random *random, zm_phrase *why) {
    reader r = {stage, base, random, why, .now.volley = *base};
    pattern->count = 0;
    size_t file_length = zm_pattern_file_length(text);
    bool ok = file_length == 0 || name_file(&r, text, file_length);
    for (text = after_gaps(text + file_length); ok && *text;) {
        char word[ZM_PATTERN_TEXT];
        char value[ZM_PATTERN_TEXT];
        text = take_word(text, word, false);
        bool has_value = *text == '=';
        text = has_value ? take_word(after_gaps(text + 1), value, true) : text;
        ok = read_word(&r, pattern, word, has_value ? value : NULL);
        if (ok && !*text && r.is_empty)
            ok = REFUSE(&r, "a volley must follow \"%.20s\"", word);
    }
    ok = ok && finish_volley(&r, pattern);
    pattern->count = ok ? pattern->count : 0;
    return ok;
}
