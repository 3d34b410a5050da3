#include "games/editor/properties.hpp"

#include "core/text.hpp"
#include "games/editor/model/drawing.hpp"
#include "screen/widgets/text_entry.hpp"

namespace rally86 {

namespace {

constexpr int longest_description = 140;

/// Steps through the sceneries, and through leaving the choice to the game.
MenuItem scenery_item(std::optional<Scenery>& scenery) {
    constexpr auto named = all_of<Scenery>();
    std::vector<std::optional<Scenery>> choices(named.begin(), named.end());
    choices.emplace_back();
    return {.label = Message{"editor.scenery"},
            .value = scenery ? message_for("editor.scenery", *scenery)
                             : Message{"editor.scenery.automatic"},
            .adjust = [&scenery, choices](int step) { scenery = next_in(choices, scenery, step); }};
}

} // namespace

PropertiesScreen::PropertiesScreen(Context& context, Document& document)
    : MenuScreen(context, {.overlay = true}), document_(&document), rows_(document.draft.rows),
      size_(document.draft.size()) {}

MenuItem
PropertiesScreen::text_item(const Message& title, const std::string& value, int longest,
                            const std::function<void(TrackDraft&, const std::string&)>& assign) {
    constexpr int longest_shown = 24;
    const auto ask = [this, title, value, longest, assign] {
        const auto show = [this, assign, before = document_->draft](const std::string& typed) {
            document_->draft = before;
            assign(document_->draft, typed);
        };
        open<TextEntry>(TextEntry::Request{title, value, longest, show, show});
    };
    return {title, ask, Message::literal(value.empty() ? "…" : shorten(value, longest_shown))};
}

void PropertiesScreen::add_translated(MenuItems& entries, const std::string& label, int longest,
                                      std::string TrackDraft::* text,
                                      Translations TrackDraft::* translations) {
    // A track's own words are usually English, so in English the second row is for Russian.
    const Language& in_use = context().settings.language;
    const bool is_russian = contains(names("en", "ru"), without_region(in_use.code()));
    const std::string code = is_russian ? russian().code() : in_use.code();
    const Message translated =
        is_russian ? Message{label + "_ru"} : Message{label + "_in", Message{"language.name"}};
    const auto assign = [=](TrackDraft& draft, const std::string& typed) { draft.*text = typed; };
    const auto assign_translation = [=](TrackDraft& draft, const std::string& typed) {
        (draft.*translations)[code] = typed;
        if (typed.empty()) {
            (draft.*translations).erase(code);
        }
    };
    const TrackDraft& draft = document_->draft;
    entries.push_back(text_item(Message{label}, draft.*text, longest, assign));
    entries.push_back(text_item(translated, in_language("", draft.*translations, code), longest,
                                assign_translation));
}

MenuItems PropertiesScreen::items() {
    TrackDraft& draft = document_->draft;
    MenuItems entries;
    add_translated(entries, "editor.name", longest_track_name, &TrackDraft::name,
                   &TrackDraft::name_translations);
    add_translated(entries, "editor.description", longest_description, &TrackDraft::description,
                   &TrackDraft::description_translations);
    entries.push_back(
        text_item(Message{"editor.author"}, draft.author, longest_track_name,
                  [](TrackDraft& edited, const std::string& typed) { edited.author = typed; }));
    entries.push_back(set_apart(choice_item("editor.kind", draft.game)));
    if (draft.is_circuit()) {
        entries.push_back(number_item("setup.goal.track", draft.laps, goals));
        entries.push_back(choice_item("editor.direction", draft.direction));
    } else {
        entries.push_back(number_item("setup.goal.rally", draft.flags, goals));
        entries.push_back(number_item("editor.obstacles", draft.obstacles, obstacle_counts));
        entries.push_back(number_item("editor.obstacles_per_flag", draft.obstacles_per_flag,
                                      obstacles_per_flag_counts));
    }
    entries.push_back(set_apart(scenery_item(draft.looks.scenery)));
    entries.push_back(number_item("editor.columns", size_.width, {1, screen_size.width}));
    entries.push_back(number_item("editor.rows", size_.height, {1, screen_size.height}));
    return entries;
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
    canvas.panel({10, 4, 58, menu_size().height + 4}, text("editor.properties"));
    draw_menu(canvas);
}

} // namespace rally86
