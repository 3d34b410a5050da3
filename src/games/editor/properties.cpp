#include "games/editor/properties.hpp"

#include "core/text.hpp"
#include "games/editor/drawing.hpp"
#include "screen/widgets/text_entry.hpp"

namespace rally86 {

PropertiesScreen::PropertiesScreen(Context& context, Document& document)
    : MenuScreen(context, {.overlay = true}), document_(&document), rows_(document.draft.rows),
      size_(document.draft.size()) {}

MenuItem PropertiesScreen::text_item(std::string_view label, std::string& value) {
    constexpr int longest = 40;
    const auto ask = [this, label, &value] {
        const auto assign = [&value](const std::string& typed) { value = typed; };
        open<TextEntry>(TextEntry::Request{Message{label}, value, longest, assign, assign});
    };
    return {Message{label}, ask, Message::literal(value.empty() ? "…" : shorten(value, 20))};
}

MenuItems PropertiesScreen::items() {
    TrackDraft& draft = document_->draft;
    MenuItems entries{text_item("editor.name", draft.name),

                      text_item("editor.author", draft.author),
                      set_apart(choice_item("editor.kind", draft.game))};
    if (draft.game == Game::track) {
        entries.push_back(number_item("setup.goal.track", draft.laps, goals));
        entries.push_back(choice_item("editor.direction", draft.direction));
    } else {
        entries.push_back(number_item("setup.goal.rally", draft.flags, goals));
        entries.push_back(number_item("editor.obstacles", draft.obstacles, obstacle_counts));
        entries.push_back(number_item("editor.obstacles_per_flag", draft.obstacles_per_flag,
                                      obstacles_per_flag_counts));
    }
    entries.push_back(
        set_apart(number_item("editor.columns", size_.width, {1, screen_size.width})));
    entries.push_back(number_item("editor.rows", size_.height, {1, screen_size.height}));
    return entries;
}

void PropertiesScreen::update(const Input& input) {
    MenuScreen::update(input);
    apply_size();
}

void PropertiesScreen::apply_size() {
    if (TrackDraft& draft = document_->draft; draft.size() != size_) {
        draft.rows = rows_;
        resize(draft, size_);
    }
}

void PropertiesScreen::leave() {
    apply_size();
    document_->commit();
    document_->keep_draft();
}

void PropertiesScreen::draw(Canvas& canvas) const {
    canvas.panel({14, 7, 50, menu_size().height + 4}, text("editor.properties"));
    draw_menu(canvas);
}

} // namespace rally86
