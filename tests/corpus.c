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

TEST(every_aseprite_file_loads) {
    outcome check = shell("find '%s/aseprite' -name '*.ase*' -o -name '*.json' | while read -r f; "
                          "do zenmai check \"$f\" && echo; done | wc -l",
                          getenv("ZENMAI_CORPUS"));
    assert_string_equal(check.err, "");
    assert_true(strtol(check.out, NULL, 10) > 60);
}

static zm_sheet *corpus_sheet(const char *name, const char *extension, const char *layers) {
    char path[1024];
    snprintf(path, sizeof path, "%s/aseprite/%s.%s", getenv("ZENMAI_CORPUS"), name, extension);
    return present(zm_sheet_load(path, &(zm_sheet_def){.layers = layers}, NULL));
}

static void check_same_frame(const char *name, zm_sheet *ours, int frame, zm_sheet *theirs,
                             int their_frame) {
    zm_image *pictures[] = {present(zm_sheet_picture(ours, frame)),
                            present(zm_sheet_picture(theirs, their_frame))};
    if (image_difference(pictures[0], pictures[1]) > 3)
        fail_msg("frame %d of %s differs by %d", frame, name,
                 image_difference(pictures[0], pictures[1]));
    zm_image_destroy(pictures[0]);
    zm_image_destroy(pictures[1]);
}

TEST(aseprite_frames_match_their_upstream_pictures) {
    static const struct {
        const char *name, *suffix;
        int frame;
        const char *layers;
    } cases[] = {
        {"256_color_old_palette_chunk", ""},
        {"background", ""},
        {"basic-16x16", ""},
        {"big", ""},
        {"blend_addition", ""},
        {"blend_multiply", ""},
        {"blend_normal", ""},
        {"blend_saturation_bug", ""},
        {"grayscale", ""},
        {"indexed", "_01"},
        {"layers_and_tags", "_01"},
        {"layers_and_tags", "_02", 1},
        {"layers_and_tags", "_03", 2},
        {"layers_and_tags", "_04", 3},
        {"linked_cels", "_01"},
        {"linked_cels", "_02", 1},
        {"linked_cels", "_03", 2},
        {"tilemap", ""},
        {"tilemap_grayscale", ""},
        {"tilemap_indexed", ""},
        {"tilemap_multi", ""},
        {"transparency", "_01"},
        {"transparency", "_02", 1},
    };
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        char name[128];
        sprintf(name, "asefile/%s", cases[i].name);
        zm_sheet *ours = corpus_sheet(name, "aseprite", cases[i].layers);
        sprintf(name, "asefile/%s%s", cases[i].name, cases[i].suffix);
        zm_sheet *theirs = corpus_sheet(name, "png", NULL);
        check_same_frame(name, ours, cases[i].frame, theirs, 0);
        zm_sheet_destroy(ours);
        zm_sheet_destroy(theirs);
    }
}

TEST(aseprite_files_match_their_own_exports) {
    static const char *const names[] = {"excalibur-aseprite/example/beetle",
                                        "goaseprite/16x16Deliveryman",
                                        "peachy/countAndColours",
                                        "peachy/faces",
                                        "peachy/man",
                                        "peachy/sound",
                                        "peachy/spinner",
                                        "ggez/boonga"};
    for (int i = 0; i < ZM_COUNT(names); i++) {
        zm_sheet *source =
            corpus_sheet(names[i], strstr(names[i], "ggez") ? "ase" : "aseprite", NULL);
        zm_sheet *exported = corpus_sheet(names[i], "json", NULL);
        for (int frame = 0; frame < zm_sheet_frame_count(exported); frame++)
            check_same_frame(names[i], source, frame, exported, frame);
        for (int t = 0; t < 200; t++)
            assert_int_equal(zm_sheet_frame_at(source, NULL, t / 60.0),
                             zm_sheet_frame_at(exported, NULL, t / 60.0));
        zm_sheet_destroy(source);
        zm_sheet_destroy(exported);
    }
}

int main(void) {
    const char *corpus = getenv("ZENMAI_CORPUS");
    if (!corpus || !*corpus)
        return SKIPPED;
    RUN_TESTS(CASE(every_map_plays_and_looks_as_in_tiled_or_is_refused),
              CASE(real_levels_can_be_crossed_with_only_set_flags), CASE(every_aseprite_file_loads),
              CASE(aseprite_frames_match_their_upstream_pictures),
              CASE(aseprite_files_match_their_own_exports));
}
