// Real LDtk projects. Set ZENMAI_CORPUS to the folder that holds ldtk/.
#include "support/ldtk.h"

static const char *sample(const char *name) {
    return text("'%s/ldtk/ldtk-samples/%s.ldtk'", getenv("ZENMAI_CORPUS"), name);
}

TEST(every_project_plays_and_is_drawn) {
    outcome all =
        shell("find '%s/ldtk' -name '*.ldtk' | while read -r f; do zenmai render \"$f\" -o "
              "map.png && zenmai run \"$f\" --ticks 30 --check-rollback --screenshot "
              "shot.png && echo || exit; done 2>errors >passed || cat errors; wc -l <passed",
              getenv("ZENMAI_CORPUS"));
    if (strtol(all.out, NULL, 10) < 29)
        fail_msg("%s", all.out);
}

typedef struct thumbnail {
    const char *name;
    double x, y, zoom; // The part of the first level that it shows.
    double allowed;    // The mean difference of a channel, for the editor's grid, labels and blur.
} thumbnail;

static double mean_difference(const zm_image *map, const zm_image *thumb, thumbnail view) {
    double sum = 0;
    for (int y = 0; y < thumb->height; y++) {
        for (int x = 0; x < thumb->width; x++) {
            zm_color ours =
                pixel_of(map, zm_min(map->width - 1, (int)(view.x + (x + 0.5) / view.zoom)),
                         zm_min(map->height - 1, (int)(view.y + (y + 0.5) / view.zoom)));
            for (int shift = 0; shift < 24; shift += 8)
                sum +=
                    abs((int)(ours >> shift & 255) - (int)(pixel_of(thumb, x, y) >> shift & 255));
        }
    }
    return sum / 3 / thumb->width / thumb->height;
}

// The other thumbnails are collages, parts of the editor, or of art that has since been replaced.
TEST(levels_look_like_their_thumbnails) {
    static const thumbnail views[] = {
        {"AutoLayers_1_basic", 18, 52.5, 4.799, 11},
        {"AutoLayers_2_stamps", 33.25, 97.5, 4.819, 14},
        {"AutoLayers_3_Mosaic", 52, 34.5, 3.357, 5},
        {"AutoLayers_4_Assistant", 144, 0, 1, 3},
        {"AutoLayers_5_Advanced", 26.25, 49.25, 5.988, 5},
        {"AutoLayers_7_Biomes", 0, 0, 1, 0.1},
        {"Entities", 262.75, 290.75, 6.21, 23},
        {"Typical_2D_platformer_example", 342.75, 179, 4.913, 12},
    };
    for (int i = 0; i < ZM_COUNT(views); i++) {
        zm_image *map = rendered(sample(views[i].name));
        zm_image *thumb = present(zm_image_load(
            text("%s/ldtk/ldtk-samples/thumbs/%s.png", getenv("ZENMAI_CORPUS"), views[i].name),
            NULL));
        assert_between(mean_difference(map, thumb, views[i]), 0, views[i].allowed);
        zm_image_destroy(map);
        zm_image_destroy(thumb);
    }
}

#define TO_THE_TOWER                                                                               \
    "40 right\n30 right jump\n10 right\n30 right jump\n30 right\n20 right jump\n60 right\n"

TEST(the_samples_are_played_from_room_to_room_with_no_flags) {
    static const char *const runs[][4] = {
        {"Typical_2D_platformer_example", "62 right\n30\n200 down\n30 right", "\"x\":387,\"y\":498",
         "\"camera\":{\"x\":160,\"y\":376}"},
        {"Typical_2D_platformer_example", TO_THE_TOWER "15 right jump\n10\n150 up",
         "\"x\":706,\"y\":-30", "\"y\":-216}"},
        {"Typical_2D_platformer_example",
         TO_THE_TOWER "20 right jump\n20 right\n20 right jump\n90 right", "\"x\":932,\"y\":146",
         "\"camera\":{\"x\":768,"},
        {"WorldMap_GridVania_layout", "45 right\n120", "\"x\":395,\"y\":498", "\"y\":378}"},
        {"WorldMap_GridVania_layout", "30 right\n30 right jump\n120 right", "\"x\":670,\"y\":194",
         "\"camera\":{\"x\":519,"},
        {"WorldMap_GridVania_layout", "40 left\n30 left jump\n160 left", "\"x\":-241,\"y\":242",
         "\"camera\":{\"x\":-454,"},
    };
    for (int i = 0; i < ZM_COUNT(runs); i++) {
        outcome run = played(sample(runs[i][0]), runs[i][1]);
        assert_contains(run.out, runs[i][2]);
        assert_contains(run.out, runs[i][3]);
        assert_null(strstr(run.out, "\"die\""));
    }
}

int main(void) {
    const char *corpus = getenv("ZENMAI_CORPUS");
    if (!corpus || !*corpus)
        return SKIPPED;
    RUN_TESTS(CASE(every_project_plays_and_is_drawn), CASE(levels_look_like_their_thumbnails),
              CASE(the_samples_are_played_from_room_to_room_with_no_flags));
}
