#include "plyscope/base/file.h"
#include "plyscope/render/raster.h"

#include <png.h>

/* A short write is left for the caller to find in ferror, so libpng never has to unwind. */
static void write_bytes(png_structp png, png_bytep bytes, size_t count) {
    fwrite(bytes, 1, count, png_get_io_ptr(png));
}

static void flush_nothing(png_structp png) {
    (void)png;
}

static void give_up(png_structp png, png_const_charp reason) {
    (void)png;
    (void)reason;
    out_of_memory();
}

void write_png(const Image *image, FILE *file) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    if (!info)
        out_of_memory();
    png_set_write_fn(png, file, write_bytes, flush_nothing);
    /* Flat colour packs well even at the quickest setting. */
    png_set_compression_level(png, 1);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    png_bytep row = allocate((size_t)image->width, 3);
    const uint32_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        for (png_bytep to = row; to < row + (size_t)image->width * 3; to += 3, pixel++) {
            to[0] = (png_byte)(*pixel >> 16);
            to[1] = (png_byte)(*pixel >> 8);
            to[2] = (png_byte)*pixel;
        }
        png_write_row(png, row);
    }
    free(row);
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
}

bool save_png(const Image *image, const char *path, Error *error) {
    Output output;
    if (!output_open(&output, path, error))
        return false;
    write_png(image, output.file);
    return output_finish(&output, error);
}
