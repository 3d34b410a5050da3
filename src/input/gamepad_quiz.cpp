#include "input/gamepad_quiz.hpp"

#include <fmt/format.h>

namespace rally86 {

GamepadQuiz::GamepadQuiz(const RawControls& at_start) : held_(at_start) {
    std::ranges::copy_if(at_start, std::back_inserter(resting_axes_),
                         [](RawControl control) { return control.kind == RawControl::Kind::axis; });
}

GamepadQuiz::Reply GamepadQuiz::update(const RawControls& held) {
    const RawControls before = std::exchange(held_, held);
    if (last_pressed_ && !contains(held, *last_pressed_)) {
        last_pressed_.reset();
    }
    const auto pressed = std::ranges::find_if(held, [&](RawControl control) {
        return !contains(before, control) && !contains(resting_axes_, control);
    });
    if (last_pressed_ || pressed == held.end() || answers_.size() == questions.size()) {
        return Reply::none;
    }
    last_pressed_ = *pressed;
    if (!contains(answers_, last_pressed_)) {
        answers_.push_back(last_pressed_);
        return Reply::answered;
    }
    if (last_pressed_ == answers_.front()) {
        answers_.emplace_back();
        return Reply::skipped;
    }
    return Reply::in_use;
}

std::string GamepadQuiz::source_of(RawControl control) const {
    const auto [kind, number, value] = control;
    if (kind != RawControl::Kind::axis) {
        return kind == RawControl::Kind::button ? fmt::format("b{}", number)
                                                : fmt::format("h{}.{}", number, value);
    }
    // A trigger travels the whole axis, which "~" turns round. Anything else travels half of it.
    const bool whole_axis = contains(resting_axes_, RawControl{kind, number, -value});
    return whole_axis ? fmt::format("a{}{}", number, value < 0 ? "~" : "")
                      : fmt::format("{}a{}", value < 0 ? '-' : '+', number);
}

std::string GamepadQuiz::fields() const {
    std::string text;
    RawControls taken = resting_axes_;
    for (std::size_t index = 0; index < answers_.size(); ++index) {
        if (const auto& control = answers_[index]) {
            text += fmt::format("{}:{},", questions[index].field, source_of(*control));
            taken.push_back(*control);
        }
    }
    // The left stick is nearly always the first two axes, so it is not asked for.
    const bool stick_is_free = std::ranges::none_of(taken, [](RawControl control) {
        return control.kind == RawControl::Kind::axis && control.number < 2;
    });
    return stick_is_free ? text + "leftx:a0,lefty:a1," : text;
}

} // namespace rally86
