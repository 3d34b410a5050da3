#include "games/racing/mods/install_offer.hpp"

#include "core/text.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

namespace {

constexpr int longest_quoted_name = 50;

std::string short_title(const Mod& mod, const Context& context) {
    return shorten(title_of(mod, context.settings.language), longest_quoted_name);
}

std::string author_of(const Mod& mod) {
    if (mod.pack) {
        return mod.pack->author;
    }
    return mod.track ? mod.track->draft.author : "";
}

/// Such as "Grand Tour 1.2 is a pack of 3 races. Its author is Anna."
Message introduction_of(const Mod& mod, const Context& context) {
    const Message what{message_for("install.what", mod.kind).text(), short_title(mod, context),
                       mod.pack ? mod.pack->races.size() : 0};
    const std::string author = author_of(mod);
    return is_worth_naming(author)
               ? Message{"install.by", what, shorten(author, longest_quoted_name)}
               : what;
}

Message offer_text(const Mod& mod, const Destination& destination, Context& context) {
    Message text = introduction_of(mod, context);
    if (destination.finds != Destination::Finds::nothing) {
        const std::string old = shorten(destination.old_version, longest_quoted_name);
        text = Message{"install.paragraphs", text,
                       old.empty() ? Message{"install.replaces"}
                                   : Message{"install.replaces_version", old}};
    }
    const std::optional<Message> news = news_of_save(mod, destination, context);
    return news ? Message{"install.paragraphs", text, *news} : text;
}

} // namespace

std::shared_ptr<Screen> install_offer(const Mod& mod, Context& context,
                                      InstallListener on_installed) {
    const auto accept = [mod, &context, on_installed = std::move(on_installed)] {
        try {
            context.tracks.refresh(); // The folders may have changed while the box was up.
            const Destination destination = destination_of(mod, context);
            install_and_tell(mod, destination, context);
            on_installed(destination.path);
        } catch (const Failure& failure) {
            context.refuse(failure.message());
        }
    };
    const Destination destination = destination_of(mod, context);
    const Message action = action_at(destination);
    return std::make_shared<Dialog>(
        context, Message{action.text() + ".title"},
        MenuItems{{action, accept}, {Message{"install.not_now"}, [] {}}},
        offer_text(mod, destination, context));
}

void install_and_tell(const Mod& mod, const Destination& destination, Context& context) {
    const bool has_backup = install_mod(mod, destination, context).has_value();
    context.tracks.refresh();
    context.notices.show_now(
        Message{has_backup ? "install.updated" : "install.done", short_title(mod, context)});
}

} // namespace rally86
