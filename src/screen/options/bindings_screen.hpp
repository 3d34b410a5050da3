#pragma once

#include "screen/screen.hpp"

namespace rally86 {

/// A table of every control's keys and button, for every seat, in which any can be changed.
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
    /// The time left to press the new key, or 0 if none is being asked for.
    Ticks waiting_ = 0;
};

} // namespace rally86
