#include "games/racing/mods/pack_sharing.hpp"

#include "core/text.hpp"
#include "files/file_name.hpp"
#include "games/racing/mods/mod.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

namespace {

/// Such as "grand-tour-1-2.zip". A zip of a pack with no name has its folder inside.
Path zip_name_for(const Mod& mod) {
    return file_name_for(to_utf8(mod.name) + ' ' + mod.pack.value().version)
        .replace_extension(".zip");
}

void save_zip(const Path& name, std::string_view bytes, Context& context) {
    const Path path = context.store.folders().shared() / name;
    if (!context.store.write(path, bytes)) {
        return;
    }
    const auto copy_path = [path, &context] {
        context.clipboard.write(to_utf8(path));
        context.notices.show_now(Message{"share.path_copied"});
    };
    context.open(std::make_shared<Dialog>(
        context, Message{"share.saved.title"},
        MenuItems{{Message{"share.copy_path"}, copy_path}, {Message{"menu.back"}, [] {}}},
        Message{"share.saved", shown(path)}));
}

MenuItem zip_item(const Mod& mod, Context& context) {
    const auto send = [mod, &context] {
        try {
            const std::string bytes = zip_of(mod, context.zip_codec);
            context.file_exchange ? context.file_exchange->download(zip_name_for(mod), bytes)
                                  : save_zip(zip_name_for(mod), bytes, context);
        } catch (const Failure& failure) {
            context.refuse(failure.message());
        }
    };
    return {Message{context.fitting_key("share.zip")}, send};
}

MenuItem delete_item(const Path& folder, Context& context) {
    const auto remove = [folder, &context] {
        if (std::error_code error; std::filesystem::remove_all(folder, error) == 0 || error) {
            context.refuse("store.cannot_remove", shown(folder));
        }
    };
    return {Message{"share.delete_pack"}, [remove, &context] {
                confirm(context, Message{"share.delete_pack.question"}, "replays.delete.yes",
                        remove);
            }};
}

} // namespace

std::shared_ptr<Screen> pack_sharing_menu(const Path& folder, Context& context) {
    constexpr int longest_reason = 300;
    const Mod mod = read_mod(folder, context);
    const Problem* error = first_error(mod.problems);
    MenuItems items;
    if (error == nullptr) {
        items.push_back(zip_item(mod, context));
    }
    if (const Path own = context.store.folders().user_tracks();
        context.file_exchange && lies_in(folder.parent_path(), own)) {
        items.push_back(delete_item(folder, context));
    }
    items.push_back({Message{"menu.back"}, [] {}});
    Message body =
        error != nullptr
            ? Message{"share.broken_pack", shorten(context.text(error->in_full()), longest_reason)}
            : Message{"share.pack"};
    if (const Problems oversights = oversights_in(mod); !oversights.empty()) {
        body = Message{"install.paragraphs", body, oversights.front().message};
    }
    return std::make_shared<Dialog>(
        context, Message::literal(shorten(title_of(mod, context.settings.language), 40)),
        std::move(items), body);
}

} // namespace rally86
