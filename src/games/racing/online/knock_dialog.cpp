#include "games/racing/online/knock_dialog.hpp"

namespace rally86 {

Message names_of_caller(const Caller& caller) {
    std::optional<Message> all;
    for (const std::string& name : caller.names) {
        const Message one = name.empty() ? Message{"host.nameless"} : Message::literal(name);
        all = all ? Message{"device.pair", *all, one} : one;
    }
    return all.value();
}

KnockDialog::KnockDialog(Context& context, Host& host, const Caller& caller,
                         std::function<void()> admit)
    : SuddenDialog(
          context, Message{"host.knock.title"},
          {{Message{"host.admit"}, std::move(admit)},
           {Message{"host.refuse"}, [&host, ticket = caller.ticket] { host.refuse(ticket); }}},
          Message{"host.knock", names_of_caller(caller), ip_text(caller.from.ip)}),
      host_(host), ticket_(caller.ticket) {
    context.play(Cue::checkpoint);
}

// Going back refuses, or the question would only be asked again.
Shortcuts KnockDialog::shortcuts() {
    Shortcuts table = SuddenDialog::shortcuts();
    table.back().run = [this, back = table.back().run] {
        host_.refuse(ticket_);
        back();
    };
    return table;
}

void KnockDialog::update(const Input& input) {
    const std::vector<Caller> callers = host_.callers();
    if (std::ranges::find(callers, ticket_, &Caller::ticket) == callers.end()) {
        close();
    } else {
        SuddenDialog::update(input);
    }
}

} // namespace rally86
