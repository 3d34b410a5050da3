#include "files/store/window_place.hpp"

#include "core/range.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

constexpr Range window_sides{100, 30'000};
constexpr Range desktop_places{-30'000, 30'000};

Path window_place_path(const Store& store) {
    return store.folders().config / "window.json";
}

bool is_plausible(Rect place) {
    return desktop_places.contains(place.x) && desktop_places.contains(place.y) &&
           window_sides.contains(place.width) && window_sides.contains(place.height);
}

} // namespace

std::optional<Rect> load_window_place(Store& store) {
    Rect place;
    store.read(window_place_path(store), [&](const Json& document) {
        const auto number = [&](const char* key) {
            constexpr double too_far = 1e6;
            return static_cast<int>(std::clamp(document.value(key, 0.0), -too_far, too_far));
        };
        place = {number("x"), number("y"), number("width"), number("height")};
    });
    return is_plausible(place) ? std::optional{place} : std::nullopt;
}

void save_window_place(Store& store, Rect place) {
    if (is_plausible(place)) {
        store.update(window_place_path(store), [place](Json& document) {
            document.update(
                {{"x", place.x}, {"y", place.y}, {"width", place.width}, {"height", place.height}});
        });
    }
}

} // namespace rally86
