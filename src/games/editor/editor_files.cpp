#include "games/editor/editor_screen.hpp"
#include "games/editor/open_screen.hpp"
#include "games/editor/palette.hpp"
#include "games/editor/properties.hpp"
#include "screen/widgets/dialog.hpp"
#include "track/generator.hpp"

namespace rally86 {

void EditorScreen::open_menu() {
    lift();
    document_.keep_draft();
    MenuItems items{keyed_item("editor.tools", Key::tab, [this] { open<PaletteScreen>(tools_); }),
                    keyed_item("editor.properties", ctrl(Key::p), [this] { open_properties(); }),
                    keyed_item("editor.test_drive", Key::f5, [this] { drive(); })};
    add_undo_items(items, context(), stepper());
    items.insert(items.end(),
                 {set_apart(keyed_item("editor.save", ctrl(Key::s), [this] { save(); })),
                  keyed_item("editor.open", ctrl(Key::o), [this] { open_file_list(); }),
                  keyed_item("editor.new", ctrl(Key::n), [this] { open_new_menu(); }),
                  set_apart({Message{"menu.help"}, [this] { context().wants_help = true; }}),
                  {Message{"editor.leave"}, [this] { before_dropping([this] { close(); }); }}});
    open<Dialog>(Message{"game.editor"}, std::move(items));
}

void EditorScreen::open_new_menu() {
    const auto begin = [this](const TrackDraft& fresh) {
        before_dropping([this, fresh] { adopt({context().store, fresh}); });
    };
    lift();
    open<Dialog>(
        Message{"editor.new"},
        numbered({{Message{"editor.new.circuit"}, [begin] { begin(blank_draft(Game::track)); }},
                  {Message{"editor.new.arena"}, [begin] { begin(blank_draft(Game::rally)); }},
                  {Message{"map.random"},
                   [this, begin] { begin(generate_circuit(context().fresh_seed())->draft); }}}));
}

void EditorScreen::open_file_list() {
    lift();
    open<OpenScreen>([this](const OpenScreen::Choice& choice) {
        before_dropping([this, choice] {
            try {
                const auto* waiting = std::get_if<WaitingDraft>(&choice);
                adopt(waiting != nullptr
                          ? Document::resume(context().store, *waiting)
                          : Document::open(context().store, std::get<SharedEntry>(choice)->path()));
            } catch (const Failure& failure) {
                context().notify(failure.message());
            }
        });
    });
}

void EditorScreen::open_properties() {
    lift();
    open<PropertiesScreen>(document_);
}

void EditorScreen::adopt(Document document) {
    document_ = std::move(document);
    show_document();
}

void EditorScreen::show_document() {
    const Size size = document_.draft.size();
    cursor_ = {size.width / 2, size.height / 2};
    if (document_.restored()) {
        const auto others = waiting_drafts(context().store).size();
        context().notify(
            Message{others == 0 ? "editor.restored" : "editor.restored_one_of", others});
    }
}

void EditorScreen::save(const std::function<void()>& then) {
    lift();
    const auto write = [this, then] {
        if (document_.save()) {
            context().play(Cue::choose);
            context().notices.show_now(Message{"editor.saved", shown(document_.file())});
            then();
        }
    };
    if (document_.changed_on_disk()) {
        confirm(context(), Message{"editor.changed_on_disk"}, "editor.overwrite", write);
    } else {
        write();
    }
}

void EditorScreen::before_dropping(const std::function<void()>& action) {
    if (!document_.changed()) {
        document_.keep_draft();
        action();
        return;
    }
    open<Dialog>(Message{"editor.unsaved"},
                 numbered({{Message{"editor.save"}, [this, action] { save(action); }},
                           {Message{"editor.discard"},
                            [this, action] {
                                document_.discard();
                                action();
                            }},
                           {Message{"editor.keep_editing"}, [] {}},
                           {Message{"editor.keep_draft"}, [this, action] {
                                if (document_.put_away()) {
                                    action();
                                }
                            }}}));
}

} // namespace rally86
