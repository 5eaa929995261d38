/* Divides a node's width on the map among its children, and finds the range of the frame's node. */
#include "shares.h"

void plant_map_root(Scene *scene, const Moment *moment) {
    scene_plant(scene, moment, 0);
    scene->nodes[0].left = 0;
    scene->nodes[0].right = 1;
}

double map_share_of(const Moment *moment, const SceneNode *parent, SceneChild child, size_t count) {
    if (!moment->presenter->grows)
        return 1 / (double)count;
    if (child.visit == NO_FRAME)
        return 0;
    return samples_at(moment->trace, child.visit, moment->now).visits /
           fmax(parent->visit.samples.visits, 1);
}

void add_map_children(Scene *scene, const Moment *moment, size_t parent, MapRange within,
                      double least_width) {
    const SceneNode *above = &scene->nodes[parent];
    const double width = above->right - above->left;
    SceneChildren children = {0};
    scene_list_children(moment, above, &children);
    double left = above->left;
    for (size_t i = 0; i < children.count; i++) {
        const double right =
            fmin(left + width * map_share_of(moment, above, children.items[i], children.count),
                 above->right);
        const bool is_wide_enough = right > left && right - left >= least_width;
        const bool is_within = right > within.left && left <= within.right;
        if (is_wide_enough && is_within && scene->count < MOST_SCENE_NODES) {
            SceneNode *node = scene_add_child(scene, moment, parent, children.items[i]);
            node->left = left;
            node->right = right;
        }
        left = right;
    }
    RELEASE(children);
}

MapRange map_range_of_frame(const Moment *moment) {
    MapRange place = WHOLE_MAP;
    SceneChildren children = {0};
    for (size_t depth = 0; depth < moment->depth; depth++) {
        const SceneNode parent = {moment->states[depth], .depth = depth, .standing = NODE_ACTIVE,
                                  .visit = moment->visits[depth]};
        const double width = place.right - place.left;
        scene_list_children(moment, &parent, &children);
        place.right = place.left;
        for (size_t i = 0; i < children.count; i++) {
            place.left = place.right;
            place.right += width * map_share_of(moment, &parent, children.items[i], children.count);
            if (children.items[i].move == moment->states[depth + 1].last)
                break;
        }
    }
    RELEASE(children);
    return place;
}
