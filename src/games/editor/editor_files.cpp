#include "files/share/pasted_paths.hpp"
#include "games/editor/editor_screen.hpp"
#include "games/editor/open_screen.hpp"
#include "games/editor/palette.hpp"
#include "games/editor/properties.hpp"
#include "scenery/site.hpp"
#include "screen/shipped_texts.hpp"
#include "screen/widgets/dialog.hpp"
#include "screen/widgets/sharing.hpp"
#include "screen/widgets/text_entry.hpp"
#include "track/generate/generator.hpp"

namespace rally86 {

namespace {

/// Converts a drawing, a picture or a tape, and tells the player. Throws a `Failure` if it cannot.
TrackDraft imported_draft(const Path& file, Context& context) {
    TrackReading reading = import_file(file, context.decode_picture);
    if (const Problem* error = first_error(reading.problems)) {
        throw Failure{"place.file", shown(file), error->in_full()};
    }
    context.notify("editor.imported", shown(file.filename()));
    for (const Problem& problem : reading.problems) {
        context.notify(problem.in_full());
    }
    TrackDraft& draft = reading.draft.value();
    // Left to the game, the scenery would change when the start is placed.
    draft.looks.scenery = scenery_of(draft);
    return draft;
}

} // namespace

Document EditorScreen::document_for(const Path& file, Context& context) {
    return kind_of_file(file) == FileKind::to_import
               ? Document::unsaved(context.store, imported_draft(file, context))
               : Document::open(context.store, file);
}

void EditorScreen::open_menu() {
    end_stroke();
    document_.keep_draft();
    MenuItems items{keyed_item("editor.tools", Key::tab, [this] { open_palette(); }),
                    keyed_item("editor.properties", ctrl(Key::p), [this] { open_properties(); }),
                    keyed_item("editor.test_drive", Key::f5, [this] { drive(Company::alone); })};
    add_undo_items(items, context(), stepper());
    items.insert(items.end(),
                 {set_apart(keyed_item("editor.save", ctrl(Key::s), [this] { save(); })),
                  keyed_item("editor.save_as", ctrl_shift(Key::s), [this] { save_as(); }),
                  keyed_item("editor.open", ctrl(Key::o), [this] { open_file_list(); }),
                  keyed_item("editor.new", Key::f9, [this] { open_new_menu(); })});
    std::ranges::move(sharing_items(document_.draft, context()), std::back_inserter(items));
    items.insert(items.end(),
                 {set_apart({Message{"editor.rearrange"}, [this] { open_rearranging_menu(); }}),
                  keyed_item("editor.race_rival", {Key::f5, {.shift = true}},
                             [this] { drive(Company::with_rival); }),
                  keyed_item("editor.computer_drives", Key::f6, [this] { let_computer_drive(); }),
                  set_apart({Message{"menu.help"}, [this] { context().wants_help = true; }}),
                  {Message{"editor.leave"}, [this] { before_dropping([this] { close(); }); }}});
    open<Dialog>(Message{"game.editor"}, std::move(items));
}

void EditorScreen::open_palette() {
    end_stroke();
    state_.hovered.reset();
    open<PaletteScreen>(state_.tools);
}

void EditorScreen::open_new_menu() {
    const auto begin = [this](const TrackDraft& fresh) {
        before_dropping([this, fresh] { replace_document({context().store, fresh}); });
    };
    const auto blank = [begin](Game game) { return [begin, game] { begin(blank_draft(game)); }; };
    const auto circuit = [this, begin] { begin(generate_map(context().fresh_seed())->draft); };
    const auto with_features = [this, begin](Game game) {
        return [this, begin, game] {
            begin(generate_map(context().fresh_seed(), {.game = game, .features = true})->draft);
        };
    };
    end_stroke();
    open<Dialog>(Message{"editor.new"},
                 numbered({{Message{"editor.new.circuit"}, blank(Game::track)},
                           {Message{"editor.new.arena"}, blank(Game::rally)},
                           {Message{"map.random"}, circuit},
                           {Message{"editor.new.with_features"}, with_features(Game::track)},
                           {Message{"editor.new.random_arena"}, with_features(Game::rally)},
                           {Message{"editor.new.from_picture"},
                            [this] { ask_for_picture("editor.new.copy_path"); }}}));
}

void EditorScreen::ask_for_picture(std::string_view advice) {
    if (context().file_exchange) {
        context().file_exchange->choose_files();
    } else if (!open_copied_file()) {
        const auto try_again = [this] { ask_for_picture("editor.new.no_path"); };
        open<Dialog>(Message{"editor.new.from_picture"},
                     MenuItems{keyed_item("editor.paste", ctrl(Key::v), try_again),
                               {Message{"menu.back"}, [] {}}},
                     Message{advice});
    }
}

bool EditorScreen::open_copied_file() {
    const std::vector<Path> files = pasted_paths(context().clipboard.read());
    if (files.empty() || context().file_exchange) {
        return false;
    }
    const Path& file = files.front();
    if (kind_of_file(file) != FileKind::to_import) {
        open_instead([this, file] { return Document::open(context().store, file); });
        return true;
    }
    // A picture that cannot be used must not cost the map that is open.
    try {
        open_instead([this, draft = imported_draft(file, context())] {
            return Document::unsaved(context().store, draft);
        });
    } catch (const Failure& failure) {
        open<Dialog>(Message{"files.refused"}, MenuItems{{Message{"menu.back"}, [] {}}},
                     failure.message());
    }
    return true;
}

void EditorScreen::open_instead(const std::function<Document()>& load) {
    before_dropping([this, load] {
        try {
            replace_document(load());
        } catch (const Failure& failure) {
            context().notify(failure.message());
        }
    });
}

void EditorScreen::open_file_list() {
    end_stroke();
    open<OpenScreen>([this](const OpenScreen::Choice& choice) {
        open_instead([this, choice] {
            const auto* waiting = std::get_if<WaitingDraft>(&choice);
            return waiting != nullptr
                       ? Document::resume(context().store, *waiting)
                       : document_for(std::get<SharedEntry>(choice)->path(), context());
        });
    });
}

void EditorScreen::open_properties() {
    end_stroke();
    state_.selection.clear();
    open<PropertiesScreen>(document_);
}

void EditorScreen::replace_document(Document document) {
    document_ = std::move(document);
    show_document();
}

void EditorScreen::centre_on_map() {
    const Size size = document_.draft.size();
    state_.cursor = {size.width / 2, size.height / 2};
    state_.selection.clear();
    state_.viewport.centre(size);
}

void EditorScreen::show_document() {
    centre_on_map();
    if (document_.restored()) {
        const auto others = waiting_drafts(context().store).size();
        context().notify(others == 0 ? "editor.restored" : "editor.restored_one_of", others);
    }
}

void EditorScreen::save(const Callback& then) {
    end_stroke();
    const auto write = [this, then] {
        before_saving([this, then] {
            if (document_.save()) {
                report_saved();
                then();
            }
        });
    };
    if (document_.changed_on_disk()) {
        confirm(context(), Message{"editor.changed_on_disk"}, "editor.overwrite", write);
    } else {
        write();
    }
}

void EditorScreen::save_as() {
    end_stroke();
    const TrackDraft& draft = document_.draft;
    const std::string offered =
        translate(draft.name, draft.name_translations, context().settings.language);
    const auto write = [this, offered](const std::string& typed) {
        // Taking the name as it is offered makes a plain copy, in any language.
        const std::string name = typed == offered ? document_.draft.name : typed;
        if (document_.save_as(name, context().settings.language.code())) {
            report_saved();
        }
    };
    before_saving([this, offered, write] {
        open<TextEntry>(
            TextEntry::Request{Message{"editor.save_as.name"}, offered, longest_track_name, write});
    });
}

void EditorScreen::before_saving(const Callback& write) {
    if (document_.saving_drops_run()) {
        confirm(context(), Message{"editor.run.outdated"}, "editor.run.save_without", write);
    } else {
        write();
    }
}

void EditorScreen::report_saved() {
    context().play(Cue::choose);
    const Path& file = document_.file();
    context().notices.show_now(
        Message{"editor.saved", shown(context().file_exchange ? file.filename() : file)});
}

void EditorScreen::before_dropping(const Callback& action) {
    if (!document_.changed()) {
        document_.keep_draft();
        action();
        return;
    }
    const auto discard = [this, action] {
        document_.discard();
        action();
    };
    const auto keep = [this, action] {
        if (document_.flush_draft()) {
            action();
        }
    };
    open<Dialog>(Message{"editor.unsaved"},
                 numbered({{Message{"editor.save"}, [this, action] { save(action); }},
                           {Message{"editor.discard"}, discard},
                           {Message{"editor.keep_editing"}, [] {}},
                           {Message{"editor.keep_draft"}, keep}}));
}

} // namespace rally86
