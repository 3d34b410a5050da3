#pragma once

#include "games/editor/model/document.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

inline constexpr int longest_track_name = 40;

/// A track's name, description, kind, goal, scenery and size, in a box over the editor.
class PropertiesScreen final : public MenuScreen {
public:
    PropertiesScreen(Context& context, Document& document);

    void update(const Input& /*input*/) override { apply_size(); }
    void draw(Canvas& canvas) const override;
    void leave() override;

private:
    MenuItems items() override;
    Rect menu_area() const override { return {13, 6, 52, 0}; }
    /// `assign` puts a new text into the draft as it was when the typing began.
    MenuItem text_item(const Message& title, const std::string& value, int longest,
                       const std::function<void(TrackDraft&, const std::string&)>& assign);
    /// The two items for a text and its translation into the language in use.
    void add_translated(MenuItems& entries, const std::string& label, int longest,
                        std::string TrackDraft::* text, Translations TrackDraft::* translations);
    void apply_size();

    Document* document_;
    /// The map is resized from these, so that shrinking and growing again loses nothing.
    std::vector<std::u32string> rows_;
    Size size_;
};

} // namespace rally86
