#pragma once

#include "web/page.hpp"

#include <emscripten/bind.h>

namespace rally86 {

// Each adds methods to the class that the shell knows as `Game`.

void bind_input(const emscripten::class_<Page>& game);
void bind_output(const emscripten::class_<Page>& game);

} // namespace rally86
