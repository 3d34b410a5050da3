#pragma once

#include "app/catalog.hpp"
#include "files/formats/track_file.hpp"
#include "games/editor/model/viewport.hpp"
#include "support/session.hpp"

namespace rally86 {

inline void edit(Session& session, const Path& file) {
    session.context().open(catalog_entry("editor")->open(session.context(), {.load = file}));
    session.wait(1);
}

inline Path user_file(const Session& session, const char* name) {
    return session.sandbox().folders().user_tracks() / to_path(name);
}

/// The editor on a file that holds a draft, with a clipboard.
class Editing : public Session {
public:
    explicit Editing(const TrackDraft& draft, const Language& language = english())
        : Session(language), file_(sandbox().write("map.json", track_text(draft))),
          origin_(Viewport{}.origin(draft.size())) {
        context().clipboard = {[this] { return clipboard; },
                               [this](const std::string& text) { clipboard = text; }};
        edit(*this, file_);
    }

    std::string clipboard;

    /// Saves the map, and reads it back.
    TrackDraft saved() {
        press(ctrl(Key::s));
        return sure(load_track(file_).draft);
    }

    // These take cells of a map that does not scroll.
    void point_at(Point cell) { send({MouseSignal{MouseAction::move, origin_ + cell}}); }
    void click_on(Point cell) { click(origin_ + cell); }
    void right_click_on(Point cell) {
        send({MouseSignal{MouseAction::right_down, origin_ + cell},
              MouseSignal{MouseAction::right_up, origin_ + cell}});
    }
    void drag(Point from, Point to) {
        send({MouseSignal{MouseAction::left_down, origin_ + from}});
        send({MouseSignal{MouseAction::left_up, origin_ + to}});
    }
    Cell drawn_at(Point cell) { return canvas()[origin_ + cell]; }

    /// Takes a tool, or with `column` 1 or 2 a cell or decor, from the palette.
    void take(std::string_view name, int column = 0) {
        press(Key::tab);
        for (; column > 0; --column) {
            press(Key::right);
        }
        choose(name);
    }

private:
    Path file_;
    Point origin_;
};

} // namespace rally86
