#pragma once

#include "input/keyboard_layout.hpp"

namespace rally86 {

/// The key in the place that a browser's `KeyboardEvent.code` names, or `Key::none`.
Key key_with_code(std::string_view code);

/// Works out the layout from what the keys are seen to type, since not every browser tells it.
/// Until a key has been pressed, it is taken to be as on a US keyboard.
class LayoutLearner {
public:
    LayoutLearner() { reset(); }

    /// Notes what a key has typed with no modifier, and returns whether that is news.
    bool learn(Key place, char32_t character);
    const KeyboardLayout& layout() const { return layout_; }

private:
    void reset();

    KeyboardLayout layout_;
};

} // namespace rally86
