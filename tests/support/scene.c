#include "scene.h"

typedef struct legend {
    char symbol, mirror; // `mirror` is set where flipping the shape is not enough.
    const char *class_name, *property;
    int corner_count;
    zm_point corners[4];
} legend;

#define SQUARE                                                                                     \
    4, {                                                                                           \
        {0, 0}, {16, 0}, {16, 16}, {                                                               \
            0, 16                                                                                  \
        }                                                                                          \
    }
#define RISING                                                                                     \
    3, {                                                                                           \
        {0, 16}, {16, 0}, {                                                                        \
            16, 16                                                                                 \
        }                                                                                          \
    }
#define FALLING                                                                                    \
    3, {                                                                                           \
        {0, 0}, {16, 16}, {                                                                        \
            0, 16                                                                                  \
        }                                                                                          \
    }

static const legend legends[] = {
    {'#', 0, "solid", "", SQUARE},
    {'/', 0, "solid", "", RISING},
    {'`', 0, "solid", "", FALLING},
    {'a', 0, "solid", "", 3, {{0, 16}, {16, 8}, {16, 16}}}, // The two halves of a 1:2 rise.
    {'b', 0, "solid", "", 4, {{0, 8}, {16, 0}, {16, 16}, {0, 16}}},
    {'s', 0, "solid", "", 3, {{8, 16}, {16, 0}, {16, 16}}}, // And of a 2:1 rise, upper first.
    {'t', 0, "solid", "", 4, {{0, 16}, {8, 0}, {16, 0}, {16, 16}}},
    {'7', 0, "solid", "", 3, {{0, 0}, {16, 0}, {16, 16}}}, // A ceiling that slopes down.
    {'_', 0, "solid", "", 4, {{0, 13}, {16, 13}, {16, 16}, {0, 16}}},
    {'-', 0, "one_way", "", SQUARE},
    {'r', 0, "one_way", "", RISING},
    {'l', 0, "one_way", "", FALLING},
    {'>', '<', "one_way", "<property name='pass' value='right'/>", SQUARE},
    {'<', '>', "one_way", "<property name='pass' value='left'/>", SQUARE},
    {'v', 0, "one_way", "<property name='pass' value='down'/>", SQUARE},
    {'H', 0, "ladder", "", SQUARE},
    {'^', 0, "spikes", "", SQUARE},
    {'|', 0, "spikes", "", 4, {{8, 0}, {9, 0}, {9, 16}, {8, 16}}},
    {'x', 0, "kill", "", SQUARE},
    {'G', 0, "goal", "", SQUARE},
    {'C', 0, "checkpoint", "", SQUARE},
    {'o', 0, "coin", "", SQUARE},
    {'~', 0, "water", "", SQUARE},
    {'i', 0, "ice", "", SQUARE},
    {')', '(', "conveyor", "", SQUARE},
    {'(', ')', "conveyor", "<property name='speed' value='-60'/>", SQUARE},
    {'B', 0, "breakable", "", SQUARE},
    {'d', 0, "diggable", "", SQUARE},
    {'c', 0, "climbable", "", SQUARE},
    {'=', 0, "rope", "", SQUARE},
    {'$', 0, "crate", "", SQUARE},
    {'T', 0, "target", "", SQUARE},
    {'W', 0, "warp", "", SQUARE},
    {'w', 0, "warp_path", "", SQUARE},
    {'S', 0, "block_switch", "", SQUARE},
    {'p', 0, "block_path", "", SQUARE},
    {'J', 0, "spring", "", SQUARE},
    {'F', 0, "falling_floor", "", SQUARE},
    {'!', 0, "switch", "", SQUARE},
    {'D', 0, "door", "", SQUARE},
    {'k', 0, "key", "", SQUARE},
    {'L', 0, "lock", "", SQUARE},
    {'1', 0, "walker", "", SQUARE},
    {'2', 0, "hopper", "", SQUARE},
    {'3', 0, "flyer", "", SQUARE},
    {'4', 0, "chaser", "", SQUARE},
    {'5', 0, "spawner", "", SQUARE},
};

typedef struct sheet {
    const char *rows;
    int width, height;
    bool mirrored;
    terrain_kind kind;
} sheet;

static const legend *legend_of(char symbol) {
    for (int i = 0; i < ZM_COUNT(legends); i++)
        if (legends[i].symbol == symbol)
            return &legends[i];
    return NULL;
}

// What is in a cell of the map as it is written, if it is made of that kind of terrain.
static const legend *cell_of(const sheet *s, int cell, terrain_kind kind) {
    int x = cell % s->width;
    const legend *found =
        legend_of(s->rows[cell / s->width * (s->width + 1) + (s->mirrored ? s->width - 1 - x : x)]);
    if (!found)
        return NULL;
    bool in_bitmask = s->kind == BITMASK && strcmp(found->class_name, "solid") == 0;
    if (kind != (s->kind == BITMASK && !in_bitmask ? TILES : s->kind))
        return NULL;
    return s->mirrored && found->mirror ? legend_of(found->mirror) : found;
}

static void write_polygon(FILE *file, const legend *shape, bool mirrored) {
    fputs("<polygon points='", file);
    for (int i = 0; i < shape->corner_count; i++)
        fprintf(file, "%d,%d ", mirrored ? TILE - shape->corners[i].x : shape->corners[i].x,
                shape->corners[i].y);
    fputs("'/>", file);
}

static void write_tiles(FILE *file, const sheet *s) {
    fputs("<tileset firstgid='1' tilewidth='16' tileheight='16'>\n", file);
    for (int i = 0; i < ZM_COUNT(legends); i++) {
        fprintf(file, "<tile id='%d' type='%s'><properties>%s</properties><objectgroup><object>", i,
                legends[i].class_name, legends[i].property);
        write_polygon(file, &legends[i], false);
        fputs("</object></objectgroup></tile>\n", file);
    }
    fputs("</tileset><layer name='cells'><data encoding='csv'>", file);
    for (int i = 0; i < s->width * s->height; i++) {
        const legend *shape = cell_of(s, i, TILES);
        fprintf(file, "%u,",
                shape ? (unsigned)(shape - legends + 1) | (unsigned)s->mirrored << 31 : 0);
    }
    fputs("</data></layer>\n", file);
}

static void write_polygons(FILE *file, const sheet *s) {
    for (int i = 0; i < s->width * s->height; i++) {
        const legend *shape = cell_of(s, i, POLYGONS);
        if (!shape)
            continue;
        fprintf(file, "<object type='%s' x='%d' y='%d'><properties>%s</properties>",
                shape->class_name, i % s->width * TILE, i / s->width * TILE, shape->property);
        write_polygon(file, shape, s->mirrored);
        fputs("</object>\n", file);
    }
}

// By the signs of cross products, which is not how the engine does it.
static bool covers(const legend *shape, int x, int y) {
    for (int i = 0; i < shape->corner_count; i++) {
        zm_point a = shape->corners[i];
        zm_point b = shape->corners[(i + 1) % shape->corner_count];
        if ((b.x - a.x) * (2 * (y - a.y) + 1) < (b.y - a.y) * (2 * (x - a.x) + 1))
            return false;
    }
    return true;
}

static void write_bitmask(FILE *file, const sheet *s) {
    zm_image *image = present(zm_image_create(s->width * TILE, s->height * TILE));
    for (int i = 0; i < s->width * s->height; i++) {
        const legend *shape = cell_of(s, i, BITMASK);
        zm_color *corner =
            image->pixels + (ptrdiff_t)(i / s->width * image->width + i % s->width) * TILE;
        for (int p = 0; shape && p < TILE * TILE; p++)
            if (covers(shape, s->mirrored ? TILE - 1 - p % TILE : p % TILE, p / TILE))
                corner[p / TILE * image->width + p % TILE] = ZM_WHITE;
    }
    assert_true(zm_image_save(image, "scene.png", NULL));
    zm_image_destroy(image);
    fputs("<imagelayer name='solid'><image source='scene.png'/></imagelayer>\n", file);
}

static void write_thing(FILE *file, const sheet *s, const thing *t) {
    zm_box box = t->box;
    fprintf(file, "<object type='%s' name='%s' x='%d' y='%d' width='%d' height='%d'><properties>",
            t->class_name, t->name, s->mirrored ? s->width * TILE - box.x - box.w : box.x, box.y,
            box.w, box.h);
    char name[64];
    char value[64];
    const char *text = t->properties;
    for (int used; text && sscanf(text, " %63[^=]=%63s%n", name, value, &used) == 2; text += used)
        fprintf(file, "<property name='%s' value='%s'/>", name, value);
    fputs("</properties></object>\n", file);
}

static void write_map(const sheet *s, const scene_def *def) {
    FILE *file = present(fopen("scene.tmx", "w"));
    fprintf(
        file,
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'>\n",
        s->width, s->height);
    write_tiles(file, s);
    if (s->kind == BITMASK)
        write_bitmask(file, s);
    fputs("<objectgroup name='things'>\n", file);
    write_polygons(file, s);
    for (const thing *t = def->things; t && t->class_name; t++)
        write_thing(file, s, t);
    if (def->start.y)
        fprintf(file, "<object type='player' x='%d' y='%d'><point/></object>\n",
                s->mirrored ? s->width * TILE - def->start.x : def->start.x, def->start.y);
    fprintf(file, "%s</objectgroup></map>\n", def->objects ? def->objects : "");
    assert_int_equal(fclose(file), 0);
}

static zm_settings *parse_settings(const char *text) {
    zm_settings *settings = present(zm_settings_create());
    char one[128];
    for (int used; text && sscanf(text, "%127s%n", one, &used) == 1; text += used)
        assert_true(zm_settings_set(settings, one, NULL));
    return settings;
}

scene open_scene(scene_def def) {
    int width = (int)strcspn(def.rows, "\n");
    sheet drawn = {def.rows, width, (int)strlen(def.rows) / (width + 1),
                   def.variant / TERRAIN_KINDS % 2, (terrain_kind)(def.variant % TERRAIN_KINDS)};
    assert_int_equal(strlen(def.rows), drawn.height * (width + 1));
    write_map(&drawn, &def);

    const zm_type *own[8] = {&probe_type};
    for (int i = 0; i < def.own_types.count; i++)
        own[i + 1] = def.own_types.items[i];
    zm_report report = {0};
    zm_settings *settings = parse_settings(def.settings);
    scene s = {.level = zm_level_load("scene.tmx", &report),
               .mirrored = drawn.mirrored,
               .width = width * TILE};
    if (s.level)
        s.stage = zm_stage_create(
            s.level, &(zm_stage_def){zm_kit_types(), {own, def.own_types.count + 1}, settings},
            &report);
    zm_settings_destroy(settings);
    if (report.totals[ZM_ERROR] + report.totals[ZM_FLAW] > 0)
        fail_msg("%s", report.problems[report.count - 1].message);
    zm_report_clear(&report);
    s.world = present(zm_world_create(s.stage, 0));
    s.player = present(zm_world_player(s.world, 0));
    s.player->facing = s.mirrored ? -1 : 1;
    static const float sub_pixels[] = {0, 0.45f, -0.3f};
    s.player->remainder.x = sub_pixels[def.variant / (TERRAIN_KINDS * 2)] * (float)s.player->facing;
    return s;
}

const char *hall(int width, int height) {
    static char rows[1 << 14];
    char *at = rows;
    for (int y = 0; y < height; y++, at += width + 1) {
        memset(at, y + 1 < height ? '.' : '#', (size_t)width);
        at[width] = '\n';
    }
    *at = '\0';
    return rows;
}

void close_scene(scene *s) {
    zm_world_destroy(s->world);
    zm_stage_destroy(s->stage);
    zm_level_destroy(s->level);
}

void tick(scene *s, uint32_t buttons) {
    if (s->mirrored && !(buttons & LEFT) != !(buttons & RIGHT))
        buttons ^= LEFT | RIGHT;
    zm_world_step(s->world, &(zm_input){.buttons = buttons}, 1);
    if (!(s->player->flags & ZM_ENTITY_DEAD))
        assert_null(zm_world_overlap(s->world, s->player->box, ZM_SOLID, s->player).type);
}

void hold(scene *s, uint32_t buttons, int ticks) {
    for (int i = 0; i < ticks; i++)
        tick(s, buttons);
}

int happened(const scene *s, const char *event) {
    int count;
    const zm_event *events = zm_world_events(s->world, &count);
    int found = 0;
    for (int i = 0; i < count; i++)
        found += strcmp(events[i].name, event) == 0;
    return found;
}

int count_while(scene *s, uint32_t buttons, int ticks, const char *event) {
    int count = 0;
    for (int i = 0; i < ticks; i++) {
        tick(s, buttons);
        count += happened(s, event);
    }
    return count;
}

int hold_until(scene *s, uint32_t buttons, const char *event) {
    for (int ticks = 1; ticks <= 20000; ticks++)
        if (count_while(s, buttons, 1, event))
            return ticks;
    fail_msg("no %s event came", event);
    return 0;
}

int32_t highest_while(scene *s, uint32_t buttons, int ticks) {
    int32_t highest = feet_of(s->player);
    for (int i = 0; i < ticks; i++) {
        tick(s, buttons);
        highest = zm_min(highest, feet_of(s->player));
    }
    return highest;
}

zm_entity *named(const scene *s, const char *name) {
    return present(zm_entity_find(s->world, name));
}

bool is_solid_at(const scene *s, int32_t x, int32_t y) {
    return zm_world_overlap(s->world, (zm_box){s->mirrored ? s->width - 1 - x : x, y, 1, 1},
                            ZM_SOLID, NULL)
               .type != NULL;
}

int32_t left_of(const scene *s, const zm_entity *entity) {
    return s->mirrored ? s->width - entity->box.x - entity->box.w : entity->box.x;
}

int32_t feet_of(const zm_entity *entity) {
    return entity->box.y + entity->box.h;
}

float speed_of(const scene *s, const zm_entity *entity) {
    return s->mirrored ? -entity->velocity.x : entity->velocity.x;
}

const char *state_of(const scene *s) {
    return zm_state_of(s->world, s->player)->name;
}

typedef struct probe {
    zm_entity entity;
    zm_vec velocity;
} probe;

static void update_probe(zm_world *world, zm_entity *self) {
    self->velocity = ((probe *)self)->velocity;
    zm_body_move(world, self);
}

const zm_type probe_type = {.name = "probe", .size = sizeof(probe), .update = update_probe};

zm_entity *launch_probe(scene *s, zm_box box, zm_vec velocity) {
    probe *p = present(zm_entity_spawn(s->world, &probe_type, (zm_point){0, 0}));
    p->entity.box = box;
    p->entity.hp = 1000;
    zm_body_teleport(s->world, &p->entity,
                     (zm_point){s->mirrored ? s->width - box.x - box.w : box.x, box.y});
    p->entity.remainder = s->player->remainder;
    p->velocity = (zm_vec){(s->mirrored ? -velocity.x : velocity.x) * ZM_TICK_RATE,
                           velocity.y * ZM_TICK_RATE};
    return &p->entity;
}
