#pragma once

#include "screen/screen.hpp"

namespace rally86 {

/// One page that explains another screen and lists its keys.
class HelpScreen final : public Screen {
public:
    HelpScreen(Context& context, Help help, const Shortcuts& keys);

    Shortcuts shortcuts() override;
    void draw(Canvas& canvas) const override;

private:
    Help help_;
    std::vector<KeyHint> keys_;
};

/// Two lines that say which keys drive each car, as they are bound now.
Message driving_keys(const Context& context);

/// The room for a help page's picture.
inline constexpr Size help_picture_size{24, 9};

} // namespace rally86
