#pragma once

#include "games/editor/model/piece_text.hpp"
#include "games/editor/view/editor_view.hpp"
#include "screen/launch.hpp"
#include "screen/widgets/undo.hpp"

namespace rally86 {

/// Opens a race on a track, which comes back to the editor when it ends.
using TestDrive =
    std::function<std::shared_ptr<Screen>(Context&, const SharedTrack&, Company, FinishListener)>;

/// The track editor: keys, mouse and gamepad on a map.
class EditorScreen final : public Screen {
public:
    /// A file that is no track is imported. Without a file, it takes up the last unsaved work or a
    /// blank map. Throws a `Failure` if the file cannot be edited.
    EditorScreen(Context& context, const std::optional<Path>& file, TestDrive test_drive);

    Shortcuts shortcuts() override;
    bool take(const Press& press) override;
    void point(const MouseSignal& mouse) override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"editor"}; }
    void interrupt() override { end_stroke(); }
    void autosave() override { document_.keep_draft(); }
    void leave() override { document_.flush_draft(); }

private:
    /// A use of a tool that has begun and not yet ended.
    struct Stroke {
        Point from;
        Use use = Use::draw;
        /// A mouse button began it, so letting that go may end it.
        bool by_mouse = false;
    };

    /// What was last copied. The clipboard has only its cells, and not its decor or labels.
    struct Copied {
        std::string text;
        Clipping clipping;
    };

    // The table of keys, in editor_keys.cpp.
    void add_main_keys(Shortcuts& table);
    void add_selection_keys(Shortcuts& table);
    void add_other_keys(Shortcuts& table);
    /// The step of an arrow, or of all the arrows that are held if it comes from holding them.
    Point step_for(Point arrow) const;

    // Drawing, in editor_screen.cpp.
    void move_to(Point cell);
    void widen(int step);
    void press_tool(Use use = Use::draw);
    void release_tool();
    /// Ends a stroke without finishing a line or a box. A floating piece stays where it is.
    void end_stroke();
    /// The same, but a floating piece goes back.
    void cancel();
    void apply(Point from);
    void type(char32_t character);
    void erase();
    void ask_for_label();
    HistoryStepper stepper();

    // The mouse, in editor_mouse.cpp.
    /// Moves the cursor after the pointer, and says whether that is on the map.
    bool move_to_pointer(Point at);
    void press_button(Use use, Point at, bool on_map);
    void click_outside_map(Point at);

    // Selecting and rearranging, in editor_rearranging.cpp.
    void open_rearranging_menu();
    void press_selection_tool();
    void extend_selection(Point step);
    void select_all();
    void copy();
    void cut();
    void paste();
    void paste_track(TrackDraft track);
    void delete_selection();
    void mirror(Mirror sides);
    /// Moves the selection, or the whole map if there is none.
    void shift(Point step);

    // Test drives, in editor_trials.cpp.
    /// The map as a track. If it has errors, tells the player so and returns null.
    SharedTrack testable_track();
    void drive(Company company);
    /// Offers to keep a finished test drive as the author's run, unless there is a better one.
    void offer_run(const Replay& run);
    void let_computer_drive();

    // Files and menus, in editor_files.cpp.
    /// Opens a track, or imports any other file. Throws a `Failure` if it can do neither.
    static Document document_for(const Path& file, Context& context);
    void open_menu();
    void open_palette();
    void open_new_menu();
    /// Opens a picture whose path has been copied, or else a box with the string `advice`.
    void ask_for_picture(std::string_view advice);
    /// Opens the file whose path is on the clipboard, and returns whether there is one.
    bool open_copied_file();
    /// Replaces the map with another, once any unsaved work has been dealt with.
    void open_instead(const std::function<Document()>& load);
    void open_file_list();
    void open_properties();
    void replace_document(Document document);
    /// Puts the cursor on a document that has just been opened, and tells of unsaved work.
    void show_document();
    void centre_on_map();
    void save(const Callback& then = [] {});
    void save_as();
    void report_saved();
    /// Runs a save, after asking if it would drop the author's run.
    void before_saving(const Callback& write);
    /// Runs an action that drops the track, after asking about any unsaved changes.
    void before_dropping(const Callback& action);

    Document document_;
    TestDrive test_drive_;
    EditorState state_;
    EditorView view_;
    std::optional<Stroke> stroke_;
    std::optional<Copied> copied_;
    /// The step of all the direction keys that are held, which a repeat follows.
    Point held_step_;
    bool repeating_ = false;
};

} // namespace rally86
