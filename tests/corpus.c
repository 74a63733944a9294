// Real users' maps. Set ZENMAI_CORPUS to the folder that holds tiled/INDEX.tsv.
#include "support/test.h"

static void check_map(const char *corpus, const char *map, const char *orientation,
                      bool has_picture) {
    char path[1024];
    snprintf(path, sizeof path, "%s/tiled/%s", corpus, map);
    outcome run = shell("printf '40 right jump\\n40 left\\n' | zenmai run '%s' --inputs - "
                        "--check-rollback --screenshot shot.png",
                        path);
    if (run.status != (strcmp(orientation, "orthogonal") != 0))
        fail_msg("%s: %s", map, run.err);
    if (run.status != 0) {
        assert_contains(run.err, path);
        assert_contains(run.err, orientation);
    }
    // Tiled 1.8 ignores this map's tint for its want of a #, and later versions do not.
    if (!has_picture || strcmp(map, "rs-tiled/tiled_image_layers.tmx") == 0)
        return;
    snprintf(path, sizeof path, "'%s/tiled/%s' --no-objects", corpus, map);
    zm_image *ours = rendered(path);
    snprintf(path, sizeof path, "%s/tiled/%s.ref.png", corpus, map);
    zm_image *tiled = present(zm_image_load(path, NULL));
    if (image_difference(ours, tiled) > 3)
        fail_msg("%s differs by %d", map, image_difference(ours, tiled));
    zm_image_destroy(ours);
    zm_image_destroy(tiled);
}

TEST(every_map_plays_and_looks_as_in_tiled_or_is_refused) {
    const char *corpus = present(getenv("ZENMAI_CORPUS"));
    char line[1024];
    snprintf(line, sizeof line, "%s/tiled/INDEX.tsv", corpus);
    FILE *index = present(fopen(line, "r"));
    int count = 0;
    while (fgets(line, sizeof line, index)) {
        char map[256];
        char orientation[32];
        char picture[8];
        assert_int_equal(sscanf(line, "%255[^\t] %31s %7s", map, orientation, picture), 3);
        if (count++ > 0)
            check_map(corpus, map, orientation, strcmp(picture, "yes") == 0);
    }
    fclose(index);
    assert_true(count > 100);
}

TEST(real_levels_can_be_crossed_with_only_set_flags) {
    static const struct {
        const char *map, *flags, *inputs, *event;
    } levels[] = {
        {"melonjs-platformer/map/map1.tmx",
         "--set alias.platform=one_way --set alias.me.Trigger=goal --set world.unit=70",
         "12 right\n36 right jump\n6 right\n6 right jump\n102 right\n", "\"goal\""},
        {"bevy_ecs_tiled/demo_platformer/demo.tmx", "--set 'alias.Player spawn=player'",
         "30\n120 right\n30\n", "\"x\":1552,\"y\":528"},
        {"arcade/arcade/resources/assets/tiled_maps/map_with_ladders.json",
         "--set alias.Platforms=solid", "75 right\n15\n", "\"x\":1399,\"y\":1424"},
    };
    for (int i = 0; i < ZM_COUNT(levels); i++) {
        write_file("run.inputs", "%s", levels[i].inputs);
        outcome run = shell("zenmai run '%s/tiled/%s' %s --inputs run.inputs --trace trace && ! "
                            "grep -q '\"die\"' trace && tail -n 1 trace",
                            getenv("ZENMAI_CORPUS"), levels[i].map, levels[i].flags);
        assert_contains(run.out, levels[i].event);
    }
}

int main(void) {
    const char *corpus = getenv("ZENMAI_CORPUS");
    if (!corpus || !*corpus)
        return SKIPPED;
    RUN_TESTS(CASE(every_map_plays_and_looks_as_in_tiled_or_is_refused),
              CASE(real_levels_can_be_crossed_with_only_set_flags));
}
