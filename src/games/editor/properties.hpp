#pragma once

#include "games/editor/document.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// A track's name, kind, goal, direction and size, in a box over the editor.
class PropertiesScreen final : public MenuScreen {
public:
    PropertiesScreen(Context& context, Document& document);

    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    void leave() override;

private:
    MenuItems items() override;
    Rect menu_area() const override { return {17, 9, 44, 0}; }
    MenuItem text_item(std::string_view label, std::string& value);
    void apply_size();

    Document* document_;
    /// The map is resized from these, so that shrinking and growing again loses nothing.
    std::vector<std::u32string> rows_;
    Size size_;
};

} // namespace rally86
