#pragma once

#include "input/gamepad.hpp"

#include <optional>

namespace rally86 {

/// Finds out how a gamepad is wired, by asking for its buttons one at a time.
class GamepadQuiz {
public:
    struct Question {
        Key position;
        /// Its name in an SDL mapping.
        std::string_view field;
    };

    static constexpr auto questions =
        std::to_array<Question>({{Key::gamepad_south, "a"},
                                 {Key::gamepad_east, "b"},
                                 {Key::gamepad_west, "x"},
                                 {Key::gamepad_north, "y"},
                                 {Key::gamepad_up, "dpup"},
                                 {Key::gamepad_down, "dpdown"},
                                 {Key::gamepad_left, "dpleft"},
                                 {Key::gamepad_right, "dpright"},
                                 {Key::gamepad_start, "start"},
                                 {Key::gamepad_select, "back"},
                                 {Key::left_shoulder, "leftshoulder"},
                                 {Key::right_shoulder, "rightshoulder"},
                                 {Key::left_trigger, "lefttrigger"},
                                 {Key::right_trigger, "righttrigger"}});

    enum class Reply : std::uint8_t { none, answered, skipped, in_use };

    /// Takes what the gamepad reports at the start. An axis that is at an end then rests there, as
    /// a trigger does.
    explicit GamepadQuiz(const RawControls& at_start);

    /// Takes what the gamepad reports now. The first answer, pressed again, skips a question.
    Reply update(const RawControls& held);

    /// One for each question that has been asked. A skipped one has no control.
    const std::vector<std::optional<RawControl>>& answers() const { return answers_; }
    /// True once the last answer has been let go.
    bool done() const { return answers_.size() == questions.size() && !last_pressed_; }
    /// The fields of an SDL mapping, such as "a:b0,b:b1,".
    std::string fields() const;

private:
    std::string source_of(RawControl control) const;

    RawControls resting_axes_;
    RawControls held_;
    /// While it is held nothing else counts, since a trigger may be a button and an axis at once.
    std::optional<RawControl> last_pressed_;
    std::vector<std::optional<RawControl>> answers_;
};

} // namespace rally86
