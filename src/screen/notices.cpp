#include "screen/notices.hpp"

#include "core/text.hpp"

namespace rally86 {

namespace {

std::string notice_text(const Message& notice, const Language& language) {
    constexpr int most_rows = 5;
    return shorten(translate(notice, language), most_rows * screen_size.width);
}

} // namespace

void Notices::add(Message message) {
    if (!contains(queue_, message)) {
        queue_.push_back(std::move(message));
    }
}

void Notices::show_now(Message message) {
    queue_ = {std::move(message)};
    age_ = 0;
}

void Notices::tick(const Language& language) {
    constexpr Ticks time_for_a_letter = 5;
    constexpr std::size_t most_waiting = 4;
    if (queue_.empty()) {
        return;
    }
    const Ticks reading_time = width_of(notice_text(queue_.front(), language)) * time_for_a_letter;
    const Ticks spare_time = queue_.size() == 1 ? ticks_per_second : 0;
    if (++age_ >= reading_time + spare_time || queue_.size() > most_waiting) {
        queue_.pop_front();
        age_ = 0;
    }
}

void Notices::draw(Canvas& canvas, const Language& language) const {
    if (queue_.empty()) {
        return;
    }
    const std::string text = notice_text(queue_.front(), language);
    const int rows = count_of(wrap_text(text, screen_size.width - 2));
    const Rect area{0, screen_size.height - rows, screen_size.width, rows};
    canvas.fill(area, Colour::text);
    canvas.write_lines(area.inset(1, 0), text, {Colour::background}, Align::centre);
}

} // namespace rally86
