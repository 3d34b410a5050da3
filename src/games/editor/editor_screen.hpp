#pragma once

#include "games/editor/editor_view.hpp"
#include "screen/widgets/undo.hpp"

namespace rally86 {

/// Opens a race on a track, which comes back to the editor when it ends.
using TestDrive = std::function<std::shared_ptr<Screen>(Context&, const SharedTrack&)>;

/// The track editor: keys, mouse and gamepad on a map.
class EditorScreen final : public Screen {
public:
    /// Without a file, it takes up the last unsaved work or a blank map. Throws a `Failure` if the
    /// file cannot be edited.
    EditorScreen(Context& context, const std::optional<Path>& file, TestDrive test_drive);

    Shortcuts shortcuts() override;
    bool take(const Press& press) override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"editor"}; }
    void interrupt() override { lift(); }
    void autosave() override { document_.keep_draft(); }
    void leave() override { document_.put_away(); }
    bool shows_key_row() const override {
        return EditorView::row_is_free(bottom_row.y, document_.draft, cursor_);
    }

private:
    /// A tool that is down.
    struct Stroke {
        Point from;
        /// The right mouse button draws walls.
        bool erases = false;
    };

    // Drawing, in editor_screen.cpp.
    void move_to(Point cell);
    void press_tool(bool erases = false);
    void release_tool();
    /// Ends a stroke without finishing a line or a box.
    void lift();
    void apply(Point from);
    void type(char32_t character);
    void point(const MouseSignal& mouse);
    void ask_for_label();
    HistoryStepper stepper();
    void drive();

    // Files and menus, in editor_files.cpp.
    void open_menu();
    void open_new_menu();
    void open_file_list();
    void open_properties();
    void adopt(Document document);
    /// Puts the cursor on a document that has just been opened, and tells of unsaved work.
    void show_document();
    void save(const std::function<void()>& then = [] {});
    /// Runs an action that drops the track, after asking about any unsaved changes.
    void before_dropping(const std::function<void()>& action);

    Document document_;
    TestDrive test_drive_;
    Toolbox tools_;
    EditorView view_;
    Point cursor_;
    std::optional<Stroke> stroke_;
    /// The step of all the direction keys that are held, which a repeat follows.
    Point held_step_;
    bool repeating_ = false;
};

} // namespace rally86
