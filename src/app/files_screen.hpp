#pragma once

#include "screen/widgets/menu.hpp"

namespace rally86 {

/// The menu of the context's `FileExchange`.
class FilesScreen final : public MenuScreen {
public:
    explicit FilesScreen(Context& context) : MenuScreen(context) {}

    void draw(Canvas& canvas) const override;

private:
    MenuItems items() override;
    Rect menu_area() const override;
};

} // namespace rally86
