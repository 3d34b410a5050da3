#pragma once

#include <cstddef>
#include <deque>
#include <utility>

namespace rally86 {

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

    // Each says whether there was a step to take.
    bool undo() { return current_ > 0 && go_to(current_ - 1); }
    bool redo() { return current_ + 1 < states_.size() && go_to(current_ + 1); }

private:
    static constexpr std::size_t most_states = 1000;

    bool go_to(std::size_t index) {
        current_ = index;
        return true;
    }

    std::deque<T> states_;
    std::size_t current_ = 0;
};

} // namespace rally86
