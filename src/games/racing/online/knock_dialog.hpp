#pragma once

#include "net/host.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

/// A caller's names, for a sentence.
Message names_of_caller(const Caller& caller);

/// Asks the host whether to let a caller in. It closes by itself if the caller gives up.
class KnockDialog final : public SuddenDialog {
public:
    KnockDialog(Context& context, Host& host, const Caller& caller, std::function<void()> admit);

    Shortcuts shortcuts() override;
    void update(const Input& input) override;

private:
    Host& host_;
    Ticket ticket_;
};

} // namespace rally86
