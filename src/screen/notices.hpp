#pragma once

#include "core/message.hpp"
#include "ui/canvas.hpp"
#include "ui/strings.hpp"

#include <deque>

namespace rally86 {

/// Messages that show for a few seconds over whatever screen is up, one after another.
class Notices {
public:
    /// Puts a message in the queue, unless it is there already.
    void add(Message message);
    /// Shows a message at once in place of all others: the answer to what the player just did.
    void show_now(Message message);

    bool empty() const { return queue_.empty(); }

    void tick(const Language& language);
    /// Draws the first of the queue over the bottom rows.
    void draw(Canvas& canvas, const Language& language) const;

private:
    std::deque<Message> queue_;
    /// How long the first has been showing.
    Ticks age_ = 0;
};

} // namespace rally86
