#pragma once

#include "net/host.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

/// A caller's names, for a sentence.
Message names_of_caller(const Caller& caller);

/// Asks the host whether to let a caller in. It closes by itself if the caller gives up.
class KnockDialog final : public Dialog {
public:
    KnockDialog(Context& context, Host& host, const Caller& caller, std::function<void()> admit);

    Shortcuts shortcuts() override;
    bool take(const Press& /*press*/) override { return !is_ready(); }
    void update(const Input& input) override;

private:
    /// It opens unasked, so a press that was meant for the lobby must not answer it.
    bool is_ready() const { return age_ >= ticks_per_second / 2; }

    Host& host_;
    Ticket ticket_;
    Ticks age_ = 0;
};

} // namespace rally86
