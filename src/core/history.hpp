#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <utility>

namespace rally86 {

enum class HistoryStep : std::uint8_t { undo, redo };

/// A value with undo and redo.
template <typename T>
class History {
public:
    explicit History(T first) : states_{std::move(first)} {}

    const T& now() const { return states_[current_]; }

    /// Makes a state the current one, and forgets what could be redone.
    void push(T state) {
        states_.erase(states_.begin() + static_cast<std::ptrdiff_t>(current_) + 1, states_.end());
        states_.push_back(std::move(state));
        if (states_.size() > most_states) {
            states_.pop_front();
        }
        current_ = states_.size() - 1;
    }

    /// Changes the current state without adding a step.
    void amend(T state) { states_[current_] = std::move(state); }

    /// Takes a step, and says whether there was one to take.
    bool go(HistoryStep step) {
        const bool possible =
            step == HistoryStep::undo ? current_ > 0 : current_ + 1 < states_.size();
        if (possible) {
            current_ = step == HistoryStep::undo ? current_ - 1 : current_ + 1;
        }
        return possible;
    }

private:
    static constexpr std::size_t most_states = 1000;

    std::deque<T> states_;
    std::size_t current_ = 0;
};

} // namespace rally86
