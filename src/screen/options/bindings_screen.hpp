#pragma once

#include "screen/screen.hpp"

namespace rally86 {

/// A table of every control's keys and button, for both players, in which any can be changed.
class BindingsScreen final : public Screen {
public:
    explicit BindingsScreen(Context& context) : Screen(context) {}

    Shortcuts shortcuts() override;
    bool take(const Press& press) override;
    void point(const MouseSignal& mouse) override;
    void update(const Input& /*input*/) override { waiting_ = std::max(waiting_ - 1, 0); }
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"controls"}; }

private:
    void begin_waiting();
    Message label_at(BindingPlace place) const;

    Point cursor_;
    /// Above 0 while it waits for the new key. It gives up by itself.
    Ticks waiting_ = 0;
};

} // namespace rally86
