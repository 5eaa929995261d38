#include "plyscope/render/raster.h"

#include "lettering.h"
#include "shapes.h"

bool image_resize(Image *image, int width, int height, Error *error) {
    if (image->pixels && image->width == width && image->height == height)
        return true;
    image_release(image);
    *image = (Image){width, height, malloc((size_t)width * (size_t)height * sizeof(uint32_t))};
    return image->pixels ||
           FAIL_SYSTEM(error, "out of memory for a picture of %d×%d", width, height);
}

void image_release(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

void render_pixels(Typesetter *typesetter, const Canvas *canvas, Image *image) {
    const double scale = image->width / canvas->width;
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)image->pixels, CAIRO_FORMAT_RGB24,
                                            image->width, image->height, image->width * 4);
    cairo_t *cairo = cairo_create(surface);
    set_color(cairo, canvas->theme->page);
    cairo_paint(cairo);
    Box visible = {0, 0, canvas->width, canvas->height};
    for (size_t i = 0; i < canvas->items.count; i++) {
        const Item *item = &canvas->items.items[i];
        if (!shows_within(item, &visible))
            continue;
        if (item->kind == ITEM_TEXT) {
            set_color(cairo, item->paint.fill);
            typesetter_paint(typesetter, cairo, item->font, item->size * scale,
                             (Point){item->box.x * scale, item_baseline(item) * scale},
                             item_text(canvas, item));
        } else if (!paint_sprite(typesetter_sprites(typesetter), cairo, canvas, item, scale)) {
            paint_shape(cairo, canvas, item, scale, true);
        }
    }
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}
