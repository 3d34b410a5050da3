#pragma once

#include "screen/screen.hpp"

namespace rally86 {

/// Who made the games that these are after.
class CreditsScreen final : public Screen {
public:
    explicit CreditsScreen(Context& context) : Screen(context) {}

    Shortcuts shortcuts() override;
    void draw(Canvas& canvas) const override;
};

} // namespace rally86
