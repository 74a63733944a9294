// Writing PNG. The chunks are framed here because stb's writer copies the picture twice and
// compresses several times more slowly than libdeflate.
#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/file.h"
#include "zenmai/image.h"

static void put_big_endian(uint8_t *out, uint32_t value) {
    for (int i = 0; i < 4; i++)
        out[i] = (uint8_t)(value >> (24 - 8 * i));
}

static void write_chunk(FILE *file, const char *type, const uint8_t *data, size_t size) {
    uint8_t length[4];
    uint8_t check[4];
    put_big_endian(length, (uint32_t)size);
    put_big_endian(check, libdeflate_crc32(libdeflate_crc32(0, type, 4), data, size));
    fwrite(length, 1, 4, file);
    fwrite(type, 1, 4, file);
    fwrite(data, 1, size, file);
    fwrite(check, 1, 4, file);
}

static uint32_t straight_rgba(zm_color color) {
    uint32_t alpha = color >> 24;
    uint32_t rgba = color & 0xff000000u;
    for (int i = 0; i < 3; i++) {
        uint32_t value = ((color >> (16 - 8 * i) & 255) * 255 + alpha / 2) / alpha;
        rgba |= (value < 255 ? value : 255) << 8 * i;
    }
    return rgba;
}

// Each row starts with its filter. None suits maps best: their repeats are found as they are.
static void fill_rows(const zm_image *image, uint8_t *out) {
    const zm_color *in = image->pixels;
    for (int32_t y = 0; y < image->height; y++) {
        out++;
        for (int32_t x = 0; x < image->width; x++, in++, out += 4) {
            if (*in >> 24 == 0)
                continue;
            uint32_t rgba = *in >> 24 == 255
                                ? (*in & 0xff00ff00u) | (*in >> 16 & 255) | (*in & 255) << 16
                                : straight_rgba(*in);
            memcpy(out, &rgba, 4);
        }
    }
}

static zm_bytes compress_rows(const zm_image *image) {
    size_t size = ((size_t)image->width * 4 + 1) * (size_t)image->height;
    struct libdeflate_compressor *deflater = libdeflate_alloc_compressor(2);
    size_t bound = deflater ? libdeflate_zlib_compress_bound(deflater, size) : 1;
    uint8_t *rows = calloc(size, 1);
    zm_bytes packed = {malloc(bound), 0};
    if (deflater && rows && packed.data) {
        fill_rows(image, rows);
        packed.size = libdeflate_zlib_compress(deflater, rows, size, packed.data, bound);
    }
    libdeflate_free_compressor(deflater);
    free(rows);
    return packed;
}

bool zm_image_save(const zm_image *image, const char *path, zm_report *report) {
    zm_bytes packed = compress_rows(image);
    FILE *file = packed.size || zm_fail_memory(report) ? zm_file_create(path, report) : NULL;
    if (file) {
        uint8_t header[13] = {[8] = 8, [9] = 6}; // Eight bits each of red, green, blue and alpha.
        put_big_endian(header, (uint32_t)image->width);
        put_big_endian(header + 4, (uint32_t)image->height);
        fputs("\x89PNG\r\n\x1a\n", file);
        write_chunk(file, "IHDR", header, sizeof header);
        write_chunk(file, "IDAT", (const uint8_t *)packed.data, packed.size);
        write_chunk(file, "IEND", header, 0);
    }
    free(packed.data);
    return file && zm_file_finish(file, path, report);
}
