// Small levels drawn in text, and built from tiles, polygons or a bitmask, either way round.
#ifndef TEST_SUPPORT_SCENE_H
#define TEST_SUPPORT_SCENE_H

#include "test.h"

enum { TILE = 16 };
enum {
    LEFT = ZM_BUTTON_LEFT,
    RIGHT = ZM_BUTTON_RIGHT,
    UP = ZM_BUTTON_UP,
    DOWN = ZM_BUTTON_DOWN,
    JUMP = ZM_BUTTON_JUMP,
    DASH = ZM_BUTTON_DASH,
    USE = ZM_BUTTON_USE,
    UNDO = ZM_BUTTON_UNDO,
};

typedef enum terrain_kind { TILES, POLYGONS, BITMASK, TERRAIN_KINDS } terrain_kind;

// An object. With no size it is a point.
typedef struct thing {
    const char *class_name, *name;
    zm_box box;
    const char *properties; // name=value, separated by spaces.
} thing;

#define THINGS(...)                                                                                \
    .things = (const thing[]) {                                                                    \
        __VA_ARGS__, {                                                                             \
            0                                                                                      \
        }                                                                                          \
    }

// The legend is in scene.c. A test speaks as if nothing were mirrored.
typedef struct scene_def {
    const char *rows;     // Each ends with a newline.
    zm_point start;       // The player's foot.
    const char *settings; // section.key=value, separated by spaces.
    const char *objects;  // More TMX objects. These are not mirrored.
    zm_types own_types;
    const thing *things; // Ends with a NULL class.
    int variant;         // From 0 to VARIANTS: the terrain, the mirroring and the sub-pixel start.
} scene_def;

enum { VARIANTS = TERRAIN_KINDS * 2 * 3 };

#define EACH_VARIANT(variant) for (int variant = 0; (variant) < VARIANTS; (variant)++)

typedef struct scene {
    zm_level *level;
    zm_stage *stage;
    zm_world *world;
    zm_entity *player;
    bool mirrored;
    int32_t width;
} scene;

// Rows with nothing in them but a floor along the last. Good until the next call.
const char *hall(int width, int height);

// Also leaves the map in scene.tmx.
scene open_scene(scene_def def);
void close_scene(scene *s);

// Steps once, and checks that the player is not inside anything solid.
void tick(scene *s, uint32_t buttons);
void hold(scene *s, uint32_t buttons, int ticks);

// How many times an event happened on the last tick.
int happened(const scene *s, const char *event);

// Holds buttons, and returns how many times the event happened meanwhile.
int count_while(scene *s, uint32_t buttons, int ticks, const char *event);

// Holds buttons until an event, which must come, and returns how many ticks that took.
int hold_until(scene *s, uint32_t buttons, const char *event);

// Holds buttons, and returns the least height that the player's feet reached.
int32_t highest_while(scene *s, uint32_t buttons, int ticks);

zm_entity *named(const scene *s, const char *name);
bool is_solid_at(const scene *s, int32_t x, int32_t y);

int32_t left_of(const scene *s, const zm_entity *entity);
int32_t feet_of(const zm_entity *entity);
float speed_of(const scene *s, const zm_entity *entity);
const char *state_of(const scene *s);

// A body that keeps trying to move at one velocity, in pixels a tick.
extern const zm_type probe_type;
zm_entity *launch_probe(scene *s, zm_box box, zm_vec velocity);

#endif
