#pragma once

#include "screen/context.hpp"

#include <emscripten/val.h>

namespace rally86 {

/// What the page's shell does for the game. It is `Shell` in web/src/game.ts.
class Shell {
public:
    explicit Shell(emscripten::val shell) : shell_(std::move(shell)) {}

    Clipboard clipboard() const;
    FileExchange file_exchange() const;
    void rumble(Rumble wanted) const;

private:
    emscripten::val shell_;
};

/// A JavaScript array that shows some of the game's memory. It is valid until the next call into
/// the game.
template <typename T>
emscripten::val view_of(std::span<const T> values) {
    return emscripten::val{emscripten::typed_memory_view(values.size(), values.data())};
}

} // namespace rally86
