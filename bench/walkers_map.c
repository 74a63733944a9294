// The walkers' map, written as a user's would be.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "walkers.h"

static void write_layer(FILE *file, int (*tile_at)(int x, int y)) {
    fputs("<layer name='solid'><data encoding='csv'>", file);
    for (int i = 0; i < MAP_WIDTH * MAP_HEIGHT; i++)
        fprintf(file, "%d,", tile_at(i % MAP_WIDTH, i / MAP_WIDTH));
    fputs("</data></layer>", file);
}

static int block_at(int x, int y) {
    return is_solid(x, y);
}

static const char *const slopes[] = {"0,16 16,0 16,16",     "0,0 16,16 0,16",
                                     "0,16 16,8 16,16",     "0,8 16,0 16,16 0,16",
                                     "0,0 16,8 16,16 0,16", "0,8 16,16 0,16"};

static int slope_at(int x, int y) {
    static const int tiles[] = {0, 2, 3, 0, 4, 5, 6, 7};
    return y % 16 == 14 ? tiles[x % 8] : 0;
}

// Every storey shows the same picture of a row of hills.
static void write_bitmask(FILE *file, const char *path) {
    zm_image *image = need(zm_image_create(MAP_WIDTH * TILE, TILE));
    for (int x = 0; x < image->width; x++) {
        zm_vec hill[HILL_POINTS];
        hill_points(x / (4 * TILE), hill);
        float from_peak = zm_clamp((float)x + 0.5f - hill[1].x, -64, 64);
        float depth = from_peak * (float)zm_sign(from_peak) * (hill[2].y - hill[1].y) /
                      (hill[2].x - hill[1].x);
        for (int y = 0; y < TILE; y++)
            image->pixels[y * image->width + x] = (float)y + 0.5f >= depth ? ZM_WHITE : 0;
    }
    zm_image_save(image, path, NULL);
    zm_image_destroy(image);
    for (int y = 14; y < MAP_HEIGHT; y += 16)
        fprintf(file, "<imagelayer name='solid' offsety='%d'><image source='%s'/></imagelayer>",
                y * TILE, path);
}

static void write_polygons(FILE *file, scene s) {
    fputs("<objectgroup name='solid'>", file);
    for (int i = 0; i < hill_count(s); i++) {
        zm_vec p[HILL_POINTS];
        hill_points(i, p);
        fprintf(file, "<object><polygon points='%g,%g %g,%g %g,%g'/></object>", p[0].x, p[0].y,
                p[1].x, p[1].y, p[2].x, p[2].y);
    }
    fputs("</objectgroup>", file);
}

static void write_enemies(FILE *file, scene s) {
    fputs("<objectgroup name='walker'><properties><property name='always_awake' "
          "value='true'/></properties>",
          file);
    for (int i = 0; i < s.count; i++)
        fprintf(file,
                "<object x='%d' y='%d' width='%d' height='%d'><properties><property name='facing' "
                "value='%s'/></properties></object>\n",
                start_of(s, i).x, start_of(s, i).y, BODY_WIDTH, BODY_HEIGHT,
                first_facing(i) > 0 ? "right" : "left");
    fputs("</objectgroup>", file);
}

map_files write_walkers_map(scene s) {
    map_files files = {"/tmp/zenmai-bench-XXXXXX"};
    FILE *file = need(fdopen(mkstemp(files.map), "w"));
    snprintf(files.picture, sizeof files.picture, "%s.png", files.map);
    fprintf(file,
            "<map width='%d' height='%d' tilewidth='16' tileheight='16'><tileset firstgid='1' "
            "tilewidth='16' tileheight='16'><tile id='0'/>",
            MAP_WIDTH, MAP_HEIGHT);
    for (int i = 0; i < ZM_COUNT(slopes); i++)
        fprintf(file,
                "<tile id='%d'><objectgroup><object><polygon "
                "points='%s'/></object></objectgroup></tile>",
                i + 1, slopes[i]);
    fputs("</tileset>", file);
    write_layer(file, block_at);
    if (s.hilly == SLOPE_TILES)
        write_layer(file, slope_at);
    if (s.hilly == BITMASK)
        write_bitmask(file, files.picture);
    if (s.hilly == POLYGONS)
        write_polygons(file, s);
    if (s.are_enemies)
        write_enemies(file, s);
    fputs("</map>", file);
    fclose(file);
    return files;
}

zm_level *walkers_level(scene s) {
    map_files files = write_walkers_map(s);
    zm_level *level = zm_level_load(files.map, NULL);
    unlink(files.map);
    unlink(files.picture);
    return need(level);
}
