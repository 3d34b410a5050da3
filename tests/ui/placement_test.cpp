#include "ui/placement.hpp"

#include <doctest/doctest.h>

namespace rally86 {

TEST_CASE("the picture fills the height, or with whole-number scaling the most that it can") {
    CHECK(picture_area({1920, 1080}, Scaling::fill) == Rect{118, 0, 1684, 1080});
    CHECK(picture_area({1366, 768}, Scaling::fill) == Rect{84, 0, 1198, 768});
    CHECK(picture_area({1280, 1024}, Scaling::fill) == Rect{0, 102, 1280, 820});
    CHECK(picture_area({936, 600}, Scaling::fill) == Rect{0, 0, 936, 600});
    CHECK(picture_area({1920, 1080}, Scaling::whole) == Rect{258, 90, 1404, 900});
    CHECK(picture_area({234, 300}, Scaling::whole) == Rect{0, 75, 234, 150});
}

TEST_CASE("a window is kept on the desktop, and a new one opens on the primary monitor") {
    const std::array<Rect, 2> monitors{{{1280, 0, 1920, 1080}, {0, 0, 1280, 720}}};
    CHECK(centred_window(monitors[0]) == Rect{1538, 90, 1404, 900});
    CHECK(kept_on_desktop({100, 50, 800, 500}, monitors) == Rect{100, 50, 800, 500});
    CHECK(kept_on_desktop({-300, 600, 800, 500}, monitors) == Rect{0, 220, 800, 500});
    CHECK(kept_on_desktop({5000, 0, 800, 500}, monitors) == Rect{1840, 290, 800, 500});
    CHECK(kept_on_desktop({1300, 0, 4000, 2000}, monitors) == monitors[0]);
}

} // namespace rally86
