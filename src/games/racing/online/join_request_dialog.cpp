#include "games/racing/online/join_request_dialog.hpp"

namespace rally86 {

Message names_in(const JoinRequest& request) {
    std::optional<Message> all;
    for (const std::string& name : request.names) {
        const Message one = name.empty() ? Message{"host.nameless"} : Message::literal(name);
        all = all ? Message{"device.pair", *all, one} : one;
    }
    return all.value();
}

JoinRequestDialog::JoinRequestDialog(Context& context, Host& host, const JoinRequest& request,
                                     std::function<void()> admit)
    : SuddenDialog(
          context, Message{"host.knock.title"},
          {{Message{"host.admit"}, std::move(admit)},
           {Message{"host.refuse"}, [&host, ticket = request.ticket] { host.refuse(ticket); }}},
          Message{"host.knock", names_in(request), ip_text(request.from.ip)}),
      host_(host), ticket_(request.ticket) {
    context.play(Cue::checkpoint);
}

// Going back refuses, or the question would only be asked again.
void JoinRequestDialog::go_back() {
    host_.refuse(ticket_);
    SuddenDialog::go_back();
}

void JoinRequestDialog::update(const Input& input) {
    const std::vector<JoinRequest> requests = host_.requests();
    if (std::ranges::find(requests, ticket_, &JoinRequest::ticket) == requests.end()) {
        close();
    } else {
        SuddenDialog::update(input);
    }
}

} // namespace rally86
