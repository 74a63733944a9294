// Writes the built-in font's table as C, from the M+ bitmap fonts in a folder.
// Usage: font_table FOLDER OUTPUT
#include <ft2build.h>
#include FT_FREETYPE_H
#include <iconv.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "draw/glyphs.h"

enum { CODE_COUNT = 0x10000 };

typedef struct source {
    const char *file;
    const char *encoding; // iconv's name for it.
    unsigned high_bits;   // Turns the font's own codes into that encoding.
} source;

// The first to have a character wins. Windows maps a few symbols, such as the wave dash, to other
// code points than the standard does, so both mappings are read.
static const source sources[] = {
    {"mplus_h12r.pcf.gz", "ISO-8859-1", 0},         {"mplus_h12r-euro.pcf.gz", "ISO-8859-15", 0},
    {"mplus_j12r.pcf.gz", "EUC-JP", 0x8080},        {"mplus_j12r.pcf.gz", "EUC-JP-MS", 0x8080},
    {"mplus_h12r-jisx0201.pcf.gz", "SHIFT_JIS", 0},
};

// 0 if it has no code point in the table's range.
static unsigned to_unicode(iconv_t converter, unsigned long code) {
    char bytes[2] = {(char)(code >> 8), (char)code};
    size_t in_left = code > 255 ? 2 : 1;
    char *in = bytes + 2 - in_left;
    unsigned char unit[2] = {0};
    char *out = (char *)unit;
    size_t out_left = sizeof unit;
    iconv(converter, &in, &in_left, &out, &out_left);
    return (unsigned)unit[0] << 8 | unit[1];
}

static zm_glyph copy_glyph(FT_GlyphSlot slot, unsigned code) {
    zm_glyph glyph = {.code = (uint16_t)code, .advance = (uint16_t)(slot->advance.x / 64)};
    for (int y = 0; y < (int)slot->bitmap.rows; y++) {
        for (int x = 0; x < (int)slot->bitmap.width; x++) {
            int row = ZM_GLYPH_BASELINE - slot->bitmap_top + y;
            int column = slot->bitmap_left + x;
            bool set = slot->bitmap.buffer[y * slot->bitmap.pitch + x / 8] >> (7 - x % 8) & 1;
            if (set && row >= 0 && row < ZM_GLYPH_HEIGHT && column >= 0 && column < ZM_GLYPH_WIDTH)
                glyph.rows[row] |= (uint16_t)(1u << column);
        }
    }
    return glyph;
}

static bool read_font(FT_Library library, const char *folder, source from, zm_glyph *glyphs) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, from.file);
    FT_Face face;
    iconv_t converter = iconv_open("UCS-2BE", from.encoding);
    if ((intptr_t)converter == -1 || FT_New_Face(library, path, 0, &face) ||
        FT_Set_Charmap(face, face->charmaps[0])) {
        fprintf(stderr, "cannot read %s as %s\n", path, from.encoding);
        return false;
    }
    FT_UInt index;
    for (FT_ULong own = FT_Get_First_Char(face, &index); index;
         own = FT_Get_Next_Char(face, own, &index)) {
        unsigned code = to_unicode(converter, own | from.high_bits);
        if (code >= ' ' && !glyphs[code].code && FT_Load_Glyph(face, index, FT_LOAD_DEFAULT) == 0)
            glyphs[code] = copy_glyph(face->glyph, code);
    }
    iconv_close(converter);
    return true;
}

static bool write_table(const char *path, const zm_glyph *glyphs) {
    FILE *out = fopen(path, "w");
    if (!out)
        return false;
    int count = 0;
    fputs("#include \"draw/glyphs.h\"\nconst zm_glyph zm_glyphs[] = {\n", out);
    for (int code = 0; code < CODE_COUNT; code++) {
        if (!glyphs[code].code)
            continue;
        fprintf(out, "{%d,%d,{", code, glyphs[code].advance);
        for (int row = 0; row < ZM_GLYPH_HEIGHT; row++)
            fprintf(out, "%d,", glyphs[code].rows[row]);
        fputs("}},\n", out);
        count++;
    }
    fprintf(out, "};\nconst int zm_glyph_count = %d;\n", count);
    return fclose(out) == 0;
}

int main(int argc, char **argv) {
    FT_Library library;
    if (argc != 3 || FT_Init_FreeType(&library))
        return 2;
    zm_glyph *glyphs = calloc(CODE_COUNT, sizeof *glyphs);
    bool ok = glyphs != NULL;
    for (size_t i = 0; ok && i < sizeof sources / sizeof *sources; i++)
        ok = read_font(library, argv[1], sources[i], glyphs);
    ok = ok && write_table(argv[2], glyphs);
    free(glyphs);
    FT_Done_FreeType(library);
    return !ok;
}
