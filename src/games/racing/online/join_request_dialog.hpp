#pragma once

#include "net/host.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

/// The names in a join request, for a sentence.
Message names_in(const JoinRequest& request);

/// Asks the host whether to let a caller in. It closes by itself if the caller gives up.
class JoinRequestDialog final : public SuddenDialog {
public:
    JoinRequestDialog(Context& context, Host& host, const JoinRequest& request,
                      std::function<void()> admit);

    void update(const Input& input) override;

private:
    void go_back() override;

    Host& host_;
    Ticket ticket_;
};

} // namespace rally86
